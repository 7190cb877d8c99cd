/* Commands for backups, and the backups that are made around every other command. */

#include "cli/mt-cli.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "store/backup/mt-make-backup.h"
#include "store/backup/mt-restore.h"
#include "workspace/mt-workspace-backups.h"

static gboolean
is_damage (const GError *error)
{
  return g_error_matches (error, MT_ERROR, MT_ERROR_DAMAGED);
}

static MtBackup *
back_up (MtCli *cli, MtBackupReason reason, GError **error)
{
  MtBackup *backup = NULL;

  g_clear_error (error);
  backup = mt_backups_make (mt_workspace_get_path (cli->workspace), reason, NULL, error);
  if (is_damage (*error))
    mt_workspace_note_damage (cli->workspace);
  return backup;
}

gboolean
mt_cli_start_backups (MtCli *cli)
{
  g_autoptr (MtBackup) backup = NULL;

  if (mt_workspace_wants_daily_backup (cli->workspace))
    backup = back_up (cli, MT_BACKUP_DAILY, &cli->backup_error);
  if (is_damage (cli->backup_error))
    cli->error = g_steal_pointer (&cli->backup_error);
  return cli->error == NULL;
}

static void
offer_backup (MtCli *cli)
{
  g_autofree char *path = mt_cli_get_path (cli);
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (MtBackup) backup = mt_restore_find_latest_good (path);
  g_autofree char *time = backup != NULL ? mt_backup_format_time (backup) : NULL;

  g_clear_error (&cli->error);
  if (backup != NULL)
    g_set_error (&cli->error, MT_ERROR, MT_ERROR_DAMAGED,
                 _ ("%s is damaged. “restore-backup” sets it aside untouched and brings back the "
                    "latest good backup, of %s."),
                 shown, time);
  else
    g_set_error (&cli->error, MT_ERROR, MT_ERROR_DAMAGED,
                 _ ("%s is damaged and has no good backup. It was left untouched. Move it away to "
                    "start afresh, or give “restore-backup” a copy of your own."),
                 shown);
}

void
mt_cli_finish_backups (MtCli *cli)
{
  g_autoptr (MtBackup) backup = NULL;

  if (cli->workspace != NULL && mt_workspace_take_session_end (cli->workspace))
    backup = back_up (cli, MT_BACKUP_SESSION, &cli->backup_error);
  if (cli->backup_error != NULL)
    {
      mt_reply_add_text (cli->reply, "backup-error", cli->backup_error->message);
      mt_reply_say (cli->reply, _ ("No backup was made. %s"), cli->backup_error->message);
      g_clear_error (&cli->backup_error);
    }
  if (is_damage (cli->error))
    offer_backup (cli);
}

static void
add_path (MtCli *cli, const char *key, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  mt_reply_add_text (cli->reply, key, shown);
}

static void
show_backup (MtCli *cli, const char *key, const MtBackup *backup)
{
  g_autofree char *time = mt_backup_format_time (backup);
  g_auto (GStrv) campaigns = mt_restore_list_campaigns (backup->path);

  mt_reply_open_object (cli->reply, key);
  add_path (cli, "file", backup->path);
  mt_reply_add_number (cli->reply, "time", g_date_time_to_unix (backup->time));
  mt_reply_add_text (cli->reply, "reason", mt_backup_get_reason_id (backup));
  mt_reply_open_list (cli->reply, "campaigns");
  for (gsize i = 0; campaigns != NULL && campaigns[i] != NULL; i++)
    mt_reply_add_text (cli->reply, NULL, campaigns[i]);
  mt_reply_close (cli->reply);
  mt_reply_close (cli->reply);
  mt_reply_say (cli->reply, "%s · %s · %s", time, mt_backup_get_reason_label (backup),
                backup->path);
}

static void
run_list (MtCli *cli)
{
  g_autofree char *path = mt_cli_get_path (cli);
  g_autoptr (GPtrArray) backups = mt_backups_list (path);

  mt_reply_open_list (cli->reply, "backups");
  MT_EACH (const MtBackup, backup, backups)
    show_backup (cli, NULL, backup);
  mt_reply_close (cli->reply);
  if (backups->len == 0)
    mt_reply_say (cli->reply, "%s", _ ("There is no backup yet."));
}

static void
run_backup (MtCli *cli)
{
  g_autoptr (MtBackup) backup = back_up (cli, MT_BACKUP_MANUAL, &cli->error);

  if (backup != NULL)
    show_backup (cli, "backup", backup);
}

static void
run_restore (MtCli *cli)
{
  g_autofree char *path = mt_cli_get_path (cli);
  const char *file = mt_cli_get_word (cli, 0);
  g_autoptr (MtBackup) latest = file == NULL ? mt_restore_find_latest_good (path) : NULL;
  g_auto (MtReplaced) replaced = { NULL };

  if (latest != NULL)
    file = latest->path;
  if (file == NULL)
    mt_cli_fail (cli, _ ("There is no good backup to restore."));
  if (file == NULL || !mt_restore (path, file, &replaced, &cli->error))
    return;

  add_path (cli, "restored", file);
  add_path (cli, "replaced", replaced.path);
  mt_reply_add_flag (cli->reply, "damaged", replaced.is_damaged);
  mt_reply_say (cli->reply,
                replaced.is_damaged ? _ ("Restored %s. The damaged database is now %s.")
                                    : _ ("Restored %s. What it replaced is backed up as %s."),
                file, replaced.path);
}

/* Listing and restoring use no workspace, as they must work when the database cannot be opened. */
const MtCliCommand mt_cli_backup_commands[] = {
  { "backup", "", 0, 0, MT_NEEDS_TABLE, run_backup },
  { "backups", "", 0, 0, MT_NEEDS_NOTHING, run_list },
  { "restore-backup", "[FILE]", 0, 1, MT_NEEDS_NOTHING, run_restore },
  { NULL },
};
