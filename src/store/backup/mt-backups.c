#include "store/backup/mt-backups.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mt-each.h"
#include "store/database/mt-database.h"

#define MAX_NUMBER 999999999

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

/* NULL unless @name is STAMP-NUMBER-REASON.db, or STAMP-REASON.db as from Mettle 0.1. Other files
 * in the folder are the user's. */
static MtBackup *
read_name (const char *folder, const char *name)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^(.+?)(?:-(\\d{1,9}))?-([a-z]+)\\.db$", name,
                                               G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
  g_autoptr (GDateTime) time =
      g_strv_length (parts) > 3 ? g_date_time_new_from_iso8601 (parts[1], NULL) : NULL;

  for (MtBackupReason reason = 0; reason < MT_N_BACKUP_REASONS && time != NULL; reason++)
    {
      GDateTime *local =
          g_str_equal (parts[3], reasons[reason].id) ? g_date_time_to_local (time) : NULL;

      if (local != NULL)
        return g_memdup2 (&(MtBackup){ g_build_filename (folder, name, NULL), local, reason,
                                       (int) g_ascii_strtoll (parts[2], NULL, 10) },
                          sizeof (MtBackup));
    }
  return NULL;
}

/* Time decides only among backups without a number. One from the future had a wrong clock, and
 * counts as old. */
static int
compare_last_made_first (gconstpointer first, gconstpointer second, gpointer now)
{
  const MtBackup *a = *(MtBackup *const *) first;
  const MtBackup *b = *(MtBackup *const *) second;
  const gboolean is_a_ahead = g_date_time_compare (a->time, now) > 0;
  const gboolean is_b_ahead = g_date_time_compare (b->time, now) > 0;

  if (a->number != b->number)
    return b->number - a->number;
  return is_a_ahead != is_b_ahead ? is_a_ahead - is_b_ahead : strcmp (b->path, a->path);
}

GPtrArray *
mt_backups_list (const char *database)
{
  g_autofree char *folder = mt_backups_get_folder (database);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  GPtrArray *backups = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_backup_free);
  const char *name = NULL;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      MtBackup *backup = read_name (folder, name);

      if (backup != NULL)
        g_ptr_array_add (backups, backup);
    }
  g_ptr_array_sort_with_data (backups, compare_last_made_first, now);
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
    if (backup->reason == MT_BACKUP_DAILY)
      return g_date_time_compare (backup->time, now) <= 0
             && g_date_time_get_year (backup->time) == g_date_time_get_year (now)
             && g_date_time_get_day_of_year (backup->time) == g_date_time_get_day_of_year (now);
  return FALSE;
}

void
mt_backups_rotate (const char *database)
{
  g_autoptr (GPtrArray) backups = mt_backups_list (database);
  int later[MT_N_BACKUP_REASONS] = { 0 };

  MT_EACH (const MtBackup, backup, backups)
    {
      const gboolean is_protected = backup->reason == MT_BACKUP_RESTORE
                                    && later[MT_BACKUP_DAILY] < reasons[MT_BACKUP_DAILY].kept;

      if (later[backup->reason]++ >= reasons[backup->reason].kept && !is_protected)
        g_unlink (backup->path);
    }
}

MtBackup *
mt_backups_name_next (const char *database, const char *folder, MtBackupReason reason)
{
  g_autoptr (GPtrArray) backups = mt_backups_list (database);
  const int last = backups->len > 0 ? ((const MtBackup *) backups->pdata[0])->number : 0;
  g_autofree char *stamp = mt_backups_new_stamp ();
  g_autofree char *name =
      g_strdup_printf ("%s-%d-%s.db", stamp, MIN (last + 1, MAX_NUMBER), reasons[reason].id);

  return read_name (folder, name);
}
