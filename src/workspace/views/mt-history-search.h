/* Walking the history of the open campaign, the newest entry first. */

#pragma once

#include "workspace/mt-workspace.h"
#include "workspace/views/mt-visibility.h"

typedef struct
{
  const char *text; /* words that an entry must all hold, in any letter case; may be NULL */
  int character;    /* whom it must concern, or MT_NOBODY */
} MtHistoryFilter;

/* Called for each entry. Returns whether to continue. */
typedef gboolean (*MtHistoryFunc) (const MtHistoryEntry *entry, gpointer data);

/* Calls @visit for each entry that has an id below @before and passes @filter, which may be
 * NULL. */
gboolean mt_history_walk (MtWorkspace *workspace, const MtHistoryFilter *filter, gint64 before,
                          MtHistoryFunc visit, gpointer data, GError **error);
/* The working of the campaign's latest roll as it was made, in the user's language; NULL if it has
 * none. */
char *mt_history_describe_latest_working (MtWorkspace *workspace);
/* Whether the event is a roll, or a change to one. */
gboolean mt_event_throws_dice (const MtEvent *event);
/* Up to @count of the latest visible rolls in words, the newest first; for the caller. */
GStrv mt_history_describe_recent_rolls (MtWorkspace *workspace, const MtVisibility *visibility,
                                        guint count);
gboolean mt_history_filter_passes (const MtHistoryFilter *filter, const MtEvent *event,
                                   const MtGame *game);
