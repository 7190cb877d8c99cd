#include "store/database/mt-open-database.h"

#include "base/mt-error.h"
#include "store/backup/mt-backups.h"
#include "store/backup/mt-make-backup.h"
#include "store/database/mt-schema.h"
#include "store/database/mt-wal.h"

/* Returns the new version. */
static gint64
back_up_and_migrate (MtDatabase *database)
{
  g_autoptr (MtBackup) backup = NULL;
  GError *error = NULL;
  gint64 version = 0;

  /* Another process may have been quicker, so the version is read again under the lock. */
  mt_database_begin_writing (database);
  version = mt_schema_read_version (database);
  if (version > 0 && mt_schema_has_version (version + 1) && mt_database_is_well (database))
    backup = mt_backups_make (mt_database_get_path (database), MT_BACKUP_MIGRATION, NULL, &error);
  if (error != NULL)
    mt_database_fail (database, error);
  mt_schema_migrate (database);
  return mt_schema_read_version (database);
}

/* Marks a damaged database as such. What can still be read of it stays readable. */
static void
look_for_damage (MtDatabase *database)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MtDatabase) copy = mt_schema_copy_checked (database, NULL, &error);

  if (g_error_matches (error, MT_ERROR, MT_ERROR_DAMAGED))
    mt_database_note_damage (database);
}

static MtDatabase *
open_and_adopt (const char *path, gboolean may_create, MtPatience patience, GError **error)
{
  gint64 version = 0;
  g_autoptr (MtDatabase) database =
      mt_schema_open_checked (path, may_create, patience, &version, error);

  if (database == NULL)
    return NULL;

  /* A damaged file keeps its log apart, since the log may be what is wrong. */
  if (version != 0 && !mt_database_is_read_only (database) && mt_database_peek (database).has_wal)
    look_for_damage (database);
  mt_wal_convert (database);

  /* EXTRA also syncs the journal's deletion, without which a power cut would undo the commit.
   * A large change that spilled into the file early would lock readers out until its end. */
  mt_database_run_script (
      database, "PRAGMA synchronous = EXTRA; PRAGMA cache_spill = OFF; PRAGMA foreign_keys = ON");
  if (mt_schema_has_version (version + 1))
    version = back_up_and_migrate (database);
  if (!mt_database_end (database, error))
    return NULL;

  mt_database_adopt (database, version);
  return g_steal_pointer (&database);
}

MtDatabase *
mt_open_database (const char *path, GError **error)
{
  return open_and_adopt (path, TRUE, MT_PATIENCE_FULL, error);
}

MtDatabase *
mt_reopen_database (const MtDatabase *earlier, GError **error)
{
  MtDatabase *database = open_and_adopt (mt_database_get_path (earlier), FALSE,
                                         mt_database_get_patience (earlier), error);

  if (database != NULL && mt_database_is_damaged (earlier))
    look_for_damage (database);
  return database;
}
