/* Restores a backup. These functions open the files by their paths, so they may run in any thread.
 * A workspace that has the database open notices a restore as it notices another process's
 * change. */

#pragma once

#include "store/backup/mt-backups.h"

/* The newest backup that is sound and that this Mettle can read, or NULL. */
MtBackup *mt_restore_find_latest_good (const char *database);

/* The names of the campaigns in a backup, the last opened first; NULL if it cannot be read. */
GStrv mt_restore_list_campaigns (const char *backup);

/* Where what a restore replaced is now. */
typedef struct
{
  char *path;
  gboolean is_damaged;
} MtReplaced;

void mt_replaced_clear (MtReplaced *replaced);

/* Gives @database the content of the file @backup. A sound database is backed up first and a
 * damaged one set aside; another program's or a newer Mettle's is refused. A fault of @backup's is
 * MT_ERROR_INPUT. */
gboolean mt_restore (const char *database, const char *backup, MtReplaced *replaced,
                     GError **error);

/* Renames a damaged database and its log or journal, with every byte as it is. Returns the new
 * path. */
char *mt_restore_set_aside (const char *database, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MtReplaced, mt_replaced_clear)
