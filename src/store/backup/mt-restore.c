#include "store/backup/mt-restore.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "store/backup/mt-make-backup.h"
#include "store/backup/mt-snapshot.h"
#include "store/database/mt-open-database.h"
#include "store/database/mt-schema.h"
#include "store/rows/mt-campaign-list.h"

/* How often a restore starts again because someone has stored a command meanwhile. */
#define MAX_ATTEMPTS 5

MtBackup *
mt_restore_find_latest_good (const char *database)
{
  g_autoptr (GPtrArray) backups = mt_backups_list (database);

  for (guint i = 0; i < backups->len; i++)
    if (mt_schema_verify (((const MtBackup *) backups->pdata[i])->path, NULL, NULL))
      return g_ptr_array_steal_index (backups, i);
  return NULL;
}

GStrv
mt_restore_list_campaigns (const char *backup)
{
  g_autoptr (MtDatabase) database = mt_schema_inspect (backup, NULL);
  g_autoptr (GPtrArray) entries = database != NULL ? mt_campaign_list_read (database) : NULL;
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  if (entries == NULL || !mt_database_end (database, NULL))
    return NULL;
  MT_EACH (const MtCampaignListEntry, entry, entries)
    if (!entry->deleted)
      g_strv_builder_add (names, entry->name);
  return g_strv_builder_end (names);
}

void
mt_replaced_clear (MtReplaced *replaced)
{
  g_clear_pointer (&replaced->path, g_free);
}

/* A side file that is missing counts as renamed. */
static gboolean
rename_side_file (const char *from, const char *to, const char *ending)
{
  g_autofree char *old_name = g_strconcat (from, ending, NULL);
  g_autofree char *new_name = g_strconcat (to, ending, NULL);

  return g_rename (old_name, new_name) == 0 || errno == ENOENT;
}

char *
mt_restore_set_aside (const char *database, GError **error)
{
  g_autofree char *path = mt_database_resolve_path (database);
  g_autofree char *stamp = mt_backups_new_stamp ();
  g_autofree char *aside = g_strconcat (path, "-damaged-", stamp, NULL);
  g_autofree char *index = g_strconcat (path, "-shm", NULL);
  g_autofree char *shown = g_filename_display_name (path);

  /* A log or journal goes first: SQLite deletes one that it finds without its file. */
  if (!rename_side_file (path, aside, "-wal") || !rename_side_file (path, aside, "-journal")
      || g_rename (path, aside) != 0)
    {
      const char *cause = g_strerror (errno);

      rename_side_file (aside, path, "-wal");
      rename_side_file (aside, path, "-journal");
      g_set_error (error, MT_ERROR, MT_ERROR_STORAGE, _ ("%s cannot be set aside: %s."), shown,
                   cause);
      return NULL;
    }
  g_unlink (index);
  return g_steal_pointer (&aside);
}

/* A copy of @backup in memory and in today's format, so that an open window never meets older
 * tables, and so that rotation cannot take the backup away in the middle. */
static MtDatabase *
load_backup (const char *backup, GError **error)
{
  GError *fault = NULL;
  g_autoptr (MtDatabase) copy = mt_schema_load (backup, NULL, &fault);

  if (copy == NULL)
    {
      fault->code = MT_ERROR_INPUT;
      g_propagate_error (error, fault);
      return NULL;
    }

  mt_database_run_script (copy, "PRAGMA foreign_keys = ON");
  mt_database_begin_writing (copy);
  mt_schema_migrate (copy);
  return mt_database_end (copy, error) ? g_steal_pointer (&copy) : NULL;
}

/* A number that moves when the connection finds another's commit. Reading it runs no statement. */
static unsigned
get_data_version (MtDatabase *database)
{
  unsigned version = 0;

  sqlite3_file_control (mt_database_get_handle (database), "main", SQLITE_FCNTL_DATA_VERSION,
                        &version);
  return version;
}

/* Backs @target up and writes @source over it in one transaction. Returns the backup. With NULL
 * and no failure of @target's, a commit came between the two, and @target is unchanged. */
static MtBackup *
try_to_overwrite (MtDatabase *target, MtDatabase *source)
{
  g_autoptr (MtBackup) kept = NULL;
  sqlite3_backup *copying = NULL;
  GError *failure = NULL;
  unsigned backed_up = 0;
  gboolean is_backed_up = FALSE;

  mt_database_ask (target, "PRAGMA data_version");
  backed_up = get_data_version (target);
  kept = mt_backups_make (mt_database_get_path (target), MT_BACKUP_RESTORE, NULL, &failure);
  if (kept == NULL)
    {
      if (g_error_matches (failure, MT_ERROR, MT_ERROR_DAMAGED))
        mt_database_note_damage (target);
      mt_database_fail (target, failure);
      return NULL;
    }

  /* A step of no pages takes the lock. */
  copying = sqlite3_backup_init (mt_database_get_handle (target), "main",
                                 mt_database_get_handle (source), "main");
  is_backed_up =
      mt_database_check (target, copying != NULL ? sqlite3_backup_step (copying, 0) : SQLITE_NOMEM)
      && get_data_version (target) == backed_up;
  if (is_backed_up)
    mt_database_check (target, sqlite3_backup_step (copying, -1));
  sqlite3_backup_finish (copying);
  return is_backed_up ? g_steal_pointer (&kept) : NULL;
}

static gboolean
overwrite (const char *path, MtDatabase *source, MtReplaced *replaced, GError **error)
{
  g_autoptr (MtDatabase) target = mt_open_database (path, error);
  g_autoptr (MtBackup) kept = NULL;

  if (target == NULL)
    return FALSE;

  for (int i = 0; i < MAX_ATTEMPTS && kept == NULL && mt_database_is_well (target); i++)
    kept = try_to_overwrite (target, source);
  if (kept == NULL)
    mt_database_check (target, SQLITE_BUSY);
  if (!mt_database_end (target, error) || kept == NULL)
    return FALSE;
  replaced->path = g_strdup (kept->path);
  return TRUE;
}

gboolean
mt_restore (const char *database, const char *backup, MtReplaced *replaced, GError **error)
{
  g_autofree char *path = mt_database_resolve_path (database);
  g_autofree char *prefix = g_strconcat (path, "-partial-", NULL);
  g_autoptr (MtDatabase) source = load_backup (backup, error);
  g_autoptr (MtSnapshot) snapshot = NULL;
  g_autoptr (GError) failure = NULL;

  if (source == NULL)
    return FALSE;
  if (overwrite (path, source, replaced, &failure))
    return TRUE;
  if (!g_error_matches (failure, MT_ERROR, MT_ERROR_DAMAGED))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  snapshot = mt_snapshot_take (source, prefix, NULL, error);
  if (snapshot == NULL)
    return FALSE;
  *replaced = (MtReplaced){ mt_restore_set_aside (path, error), TRUE };
  return replaced->path != NULL && mt_snapshot_install (snapshot, path, error);
}
