#include "store/mt-restore.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "store/mt-schema.h"
#include "store/mt-shelf.h"
#include "store/mt-snapshot.h"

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
  g_autoptr (GPtrArray) entries = database != NULL ? mt_shelf_list (database) : NULL;
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  if (entries == NULL || !mt_database_end (database, NULL))
    return NULL;
  MT_EACH (const MtShelfEntry, entry, entries)
    if (!entry->deleted)
      g_strv_builder_add (names, entry->name);
  return g_strv_builder_end (names);
}

void
mt_replaced_clear (MtReplaced *replaced)
{
  g_clear_pointer (&replaced->path, g_free);
}

char *
mt_restore_set_aside (const char *database, GError **error)
{
  g_autofree char *path = mt_database_resolve_path (database);
  g_autofree char *stamp = mt_backups_new_stamp ();
  g_autofree char *aside = g_strconcat (path, "-damaged-", stamp, NULL);
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autofree char *log_aside = g_strconcat (aside, "-wal", NULL);
  g_autofree char *index = g_strconcat (path, "-shm", NULL);
  g_autofree char *shown = g_filename_display_name (path);

  /* The log goes first: SQLite deletes one that it finds without its file. */
  if ((g_rename (log, log_aside) != 0 && errno != ENOENT) || g_rename (path, aside) != 0)
    {
      const char *cause = g_strerror (errno);

      g_rename (log_aside, log);
      g_set_error (error, MT_ERROR, MT_ERROR_STORAGE, _ ("%s cannot be set aside: %s."), shown,
                   cause);
      return NULL;
    }
  g_unlink (index);
  return g_steal_pointer (&aside);
}

/* A copy of @backup in today's format, so that an open window never meets older tables, and so
 * that rotation cannot take the backup away in the middle. */
static MtSnapshot *
stage (const char *path, const char *backup, GError **error)
{
  g_autofree char *prefix = g_strconcat (path, "-partial-", NULL);
  g_autoptr (MtSnapshot) snapshot = NULL;
  g_autoptr (MtDatabase) copy = NULL;
  GError *fault = NULL;

  if (!mt_schema_verify (backup, NULL, &fault))
    {
      fault->code = MT_ERROR_INPUT;
      g_propagate_error (error, fault);
      return NULL;
    }

  snapshot = mt_snapshot_take (backup, prefix, NULL, error);
  copy = snapshot != NULL ? mt_database_open_existing (snapshot, error) : NULL;
  if (copy == NULL)
    return NULL;
  mt_database_run_script (copy, "PRAGMA foreign_keys = ON");
  mt_database_begin_writing (copy);
  mt_schema_migrate (copy);
  return mt_database_end (copy, error) ? g_steal_pointer (&snapshot) : NULL;
}

/* Writes @source over the database at @path in one transaction. */
static gboolean
overwrite (const char *path, MtDatabase *source, MtReplaced *replaced, GError **error)
{
  g_autoptr (MtDatabase) target = mt_schema_open (path, error);
  g_autoptr (MtBackup) kept = NULL;
  sqlite3_backup *copying = NULL;
  GError *failure = NULL;

  if (target == NULL)
    return FALSE;

  /* A step of no pages takes the lock, so that nothing is stored between the two copies. */
  copying = sqlite3_backup_init (mt_database_get_handle (target), "main",
                                 mt_database_get_handle (source), "main");
  if (mt_database_check (target, copying != NULL ? sqlite3_backup_step (copying, 0) : SQLITE_NOMEM))
    kept = mt_backups_make (path, MT_BACKUP_RESTORE, NULL, &failure);
  if (kept != NULL)
    mt_database_check (target, sqlite3_backup_step (copying, -1));
  sqlite3_backup_finish (copying);

  if (g_error_matches (failure, MT_ERROR, MT_ERROR_DAMAGED))
    mt_database_check (target, SQLITE_CORRUPT);
  if (failure != NULL)
    mt_database_fail (target, failure);
  if (!mt_database_end (target, error) || kept == NULL)
    return FALSE;
  replaced->path = g_strdup (kept->path);
  return TRUE;
}

gboolean
mt_restore (const char *database, const char *backup, MtReplaced *replaced, GError **error)
{
  g_autofree char *path = mt_database_resolve_path (database);
  g_autoptr (MtSnapshot) snapshot = stage (path, backup, error);
  g_autoptr (MtDatabase) source =
      snapshot != NULL ? mt_database_open_existing (snapshot, error) : NULL;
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

  g_clear_pointer (&source, mt_database_close);
  *replaced = (MtReplaced){ mt_restore_set_aside (path, error), TRUE };
  return replaced->path != NULL && mt_snapshot_install (snapshot, path, error);
}
