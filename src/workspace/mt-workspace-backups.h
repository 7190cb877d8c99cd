/* When a table's database wants a backup. Making it is left to the front end, which knows whether
 * it can afford to wait: see store/mt-backups.h. */

#pragma once

#include "workspace/mt-workspace.h"

/* Whether there are campaigns, on a disk that can be written, and no backup of today. */
gboolean mt_workspace_wants_daily_backup (MtWorkspace *self);

/* Whether a game session has ended since this was last asked. */
gboolean mt_workspace_take_session_end (MtWorkspace *self);

/* Whether damage has been found. The table then stores nothing, and reads what it still can. */
gboolean mt_workspace_is_damaged (MtWorkspace *self);

/* Tells the table of damage that a check or a backup has found. */
void mt_workspace_note_damage (MtWorkspace *self);
