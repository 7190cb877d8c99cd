/* Decides when a workspace's database needs a backup. The front end makes the backup with
 * store/backup/mt-backups.h, as only it knows whether it can wait. */

#pragma once

#include "workspace/mt-workspace.h"

/* Whether there are campaigns, on a disk that can be written, and no backup of today. */
gboolean mt_workspace_wants_daily_backup (MtWorkspace *self);

/* Whether a game session has ended since this was last asked. */
gboolean mt_workspace_take_session_end (MtWorkspace *self);

/* Whether damage has been found. The workspace then stores nothing, and reads what it still can. */
gboolean mt_workspace_is_damaged (MtWorkspace *self);

/* Tells the workspace of damage that a check or a backup has found. */
void mt_workspace_note_damage (MtWorkspace *self);
