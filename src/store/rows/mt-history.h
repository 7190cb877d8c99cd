/* The history: a step for each command, and its events. Undone steps stay, marked. */

#pragma once

#include "campaign/mt-change.h"
#include "store/database/mt-database.h"

typedef struct
{
  gint64 id;
  gint64 step;
  gint64 time; /* seconds since 1970 */
  gboolean undone;
  MtEvent *event;
} MtHistoryEntry;

/* Returns the new step. */
gint64 mt_history_append (MtDatabase *database, const MtChange *change);

/* Up to @limit entries with ids below @before, the newest first, as MtHistoryEntry. */
GPtrArray *mt_history_read (MtDatabase *database, int campaign, gint64 before, int limit);

/* The latest step that is not undone and has an event of one of the @count @kinds, with its
 * @time; or 0. */
gint64 mt_history_find_latest (MtDatabase *database, int campaign, const MtEventKind *kinds,
                               gsize count, gint64 *time);

/* The time and content of the campaign's first event, which tell it from a campaign with the same
 * id in another database; NULL without a history. For the caller. */
char *mt_history_read_origin (MtDatabase *database, int campaign);

/* The events of one step, in order, as MtEvent. */
GPtrArray *mt_history_read_step (MtDatabase *database, gint64 step);

/* Strikes out a step that the next step is about to replace. */
void mt_history_withdraw (MtDatabase *database, gint64 step);
