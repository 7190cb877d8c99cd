/* The words for events, and the names under which their kinds are stored. */

#pragma once

#include "campaign/mt-event.h"

/* The name under which a kind is stored. */
const char *mt_event_kind_to_name (MtEventKind kind);

MtEventKind mt_event_kind_from_name (const char *name);

/* Whether the event deserves a notice. An event that repeats what the user can see or has just
 * typed does not. */
gboolean mt_event_is_news (const MtEvent *event);

char *mt_event_describe (const MtEvent *event, const MtGame *game);
