/* Makes a backup of a database. */

#pragma once

#include "store/backup/mt-backups.h"

/* Checks the database and copies it. Only then do the oldest backups go, so a
 * damaged database, which gives MT_ERROR_DAMAGED, never pushes out a good copy. */
MtBackup *mt_backups_make (const char *database, MtBackupReason reason, GCancellable *cancellable,
                           GError **error);
