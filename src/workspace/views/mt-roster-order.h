/* Which of the roster's characters a list shows, in what order, and under which headings. An @order
 * is "players", "name", "points", "tag" or "added". */

#pragma once

#include "workspace/views/mt-roster.h"

/* @showing is "all", "players", "npcs" or "archive". @wanted is looked for in the name, the concept
 * and the tags. */
gboolean mt_roster_item_is_shown (MtRosterItem *self, const char *showing, const char *wanted);

int mt_roster_item_compare (MtRosterItem *self, MtRosterItem *other, const char *order,
                            const MtGame *game);

/* The heading between @above, which may be NULL, and @self; for the caller. NULL for none. */
char *mt_roster_item_get_heading (MtRosterItem *self, MtRosterItem *above, const char *order);
