#include "store/backup/mt-make-backup.h"

#include "store/backup/mt-snapshot.h"
#include "store/database/mt-schema.h"

MtBackup *
mt_backups_make (const char *database, MtBackupReason reason, GCancellable *cancellable,
                 GError **error)
{
  g_autofree char *folder = mt_backups_get_folder (database);
  g_autofree char *prefix = g_build_filename (folder, "partial-", NULL);
  g_autoptr (MtDatabase) checked = mt_schema_load (database, cancellable, error);
  g_autoptr (MtSnapshot) snapshot =
      checked != NULL ? mt_snapshot_take (checked, prefix, cancellable, error) : NULL;
  g_autoptr (MtBackup) backup =
      snapshot != NULL ? mt_backups_name_next (database, folder, reason) : NULL;

  if (backup == NULL || !mt_snapshot_install (snapshot, backup->path, error))
    return NULL;
  mt_backups_rotate (database);
  return g_steal_pointer (&backup);
}
