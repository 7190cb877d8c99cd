#include "store/mt-backups.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mt-each.h"
#include "store/mt-schema.h"
#include "store/mt-snapshot.h"

/* Each reason rotates by itself, so that one busy evening cannot push out last week. */
static const struct
{
  const char *id;
  const char *label;
  int kept;
} reasons[MT_N_BACKUP_REASONS] = {
  [MT_BACKUP_DAILY] = { "daily", N_ ("Daily"), 7 },
  [MT_BACKUP_SESSION] = { "session", N_ ("End of a game session"), 10 },
  [MT_BACKUP_MIGRATION] = { "migration", N_ ("Before an upgrade"), 3 },
  [MT_BACKUP_RESTORE] = { "restore", N_ ("Before a restore"), 5 },
  [MT_BACKUP_MANUAL] = { "manual", N_ ("On request"), 5 },
};

void
mt_backup_free (MtBackup *backup)
{
  g_free (backup->path);
  g_date_time_unref (backup->time);
  g_free (backup);
}

const char *
mt_backup_get_reason_id (const MtBackup *backup)
{
  return reasons[backup->reason].id;
}

const char *
mt_backup_get_reason_label (const MtBackup *backup)
{
  return _ (reasons[backup->reason].label);
}

char *
mt_backup_format_time (const MtBackup *backup)
{
  /* Translators: when a backup was made, as a format for g_date_time_format(). */
  return g_date_time_format (backup->time, _ ("%-d %B %Y, %H:%M"));
}

char *
mt_backups_new_stamp (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  return g_date_time_format (now, "%Y-%m-%dT%H%M%S.%fZ");
}

char *
mt_backups_get_folder (const char *database)
{
  g_autofree char *path = mt_database_resolve_path (database);

  return g_strconcat (path, "-backups", NULL);
}

/* NULL unless @name is STAMP-REASON.db. Other files in the folder are the user's. */
static MtBackup *
read_name (const char *folder, const char *name)
{
  const char *dash = strrchr (name, '-');
  g_autofree char *stamp = dash != NULL ? g_strndup (name, dash - name) : NULL;
  g_autoptr (GDateTime) time = stamp != NULL ? g_date_time_new_from_iso8601 (stamp, NULL) : NULL;

  for (MtBackupReason reason = 0; reason < MT_N_BACKUP_REASONS && time != NULL; reason++)
    {
      g_autofree char *ending = g_strconcat ("-", reasons[reason].id, ".db", NULL);
      GDateTime *local = g_str_equal (dash, ending) ? g_date_time_to_local (time) : NULL;

      if (local != NULL)
        return g_memdup2 (&(MtBackup){ g_build_filename (folder, name, NULL), local, reason },
                          sizeof (MtBackup));
    }
  return NULL;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(MtBackup *const *) b)->path, (*(MtBackup *const *) a)->path);
}

GPtrArray *
mt_backups_list (const char *database)
{
  g_autofree char *folder = mt_backups_get_folder (database);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  GPtrArray *backups = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_backup_free);
  const char *name = NULL;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      MtBackup *backup = read_name (folder, name);

      if (backup != NULL)
        g_ptr_array_add (backups, backup);
    }
  g_ptr_array_sort (backups, compare_newest_first);
  return backups;
}

gboolean
mt_backups_exist (const char *database)
{
  g_autoptr (GPtrArray) backups = mt_backups_list (database);

  return backups->len > 0;
}

gboolean
mt_backups_have_todays (const char *database)
{
  g_autoptr (GPtrArray) backups = mt_backups_list (database);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  MT_EACH (const MtBackup, backup, backups)
    if (backup->reason == MT_BACKUP_DAILY
        && g_date_time_get_year (backup->time) == g_date_time_get_year (now)
        && g_date_time_get_day_of_year (backup->time) == g_date_time_get_day_of_year (now))
      return TRUE;
  return FALSE;
}

/* The @latest stays even if the clock has been set back, and it seems the oldest. */
static void
rotate (const char *database, const MtBackup *latest)
{
  g_autoptr (GPtrArray) backups = mt_backups_list (database);
  int kept = 1;

  MT_EACH (const MtBackup, backup, backups)
    if (backup->reason == latest->reason && !g_str_equal (backup->path, latest->path))
      {
        if (++kept > reasons[latest->reason].kept)
          g_unlink (backup->path);
      }
}

MtBackup *
mt_backups_make (const char *database, MtBackupReason reason, GCancellable *cancellable,
                 GError **error)
{
  g_autofree char *folder = mt_backups_get_folder (database);
  g_autofree char *prefix = g_build_filename (folder, "partial-", NULL);
  g_autofree char *stamp = mt_backups_new_stamp ();
  g_autofree char *name = g_strconcat (stamp, "-", reasons[reason].id, ".db", NULL);
  g_autoptr (MtBackup) backup = read_name (folder, name);
  g_autoptr (MtDatabase) checked = mt_schema_load (database, cancellable, error);
  g_autoptr (MtSnapshot) snapshot =
      checked != NULL ? mt_snapshot_take (checked, prefix, cancellable, error) : NULL;

  if (snapshot == NULL || !mt_snapshot_install (snapshot, backup->path, error))
    return NULL;
  rotate (database, backup);
  return g_steal_pointer (&backup);
}
