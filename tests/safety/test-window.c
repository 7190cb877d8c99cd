/* Backups, damage, a full disk, signals and mettle-cli, as the window shows them. */

#define _POSIX_C_SOURCE 200809L

#include <glib/gstdio.h>
#include <signal.h>

#include "store/backup/mt-backups.h"
#include "store/backup/mt-make-backup.h"
#include "support/mt-test-disk.h"
#include "support/mt-test-files.h"
#include "window/driver/mt-ui.h"

#define DAMAGED "The Campaigns Are Damaged"

static char *
get_database (void)
{
  return mt_ui_get_path ("table.db");
}

static void
run_cli (const char *line)
{
  g_autofree char *path = get_database ();
  g_autofree char *command =
      g_strdup_printf ("'%s' --db '%s' %s", g_getenv ("METTLE_CLI"), path, line);
  g_autofree char *output = NULL;
  int status = 0;

  g_assert_true (g_spawn_command_line_sync (command, &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static gboolean
has_backup (gpointer reason)
{
  g_autofree char *path = get_database ();
  g_autoptr (GPtrArray) backups = mt_backups_list (path);

  for (guint i = 0; i < backups->len; i++)
    if (((const MtBackup *) backups->pdata[i])->reason == (guint) GPOINTER_TO_INT (reason))
      return TRUE;
  return FALSE;
}

static void
expect_backup (MtBackupReason reason)
{
  mt_ui_wait (has_backup, GINT_TO_POINTER (reason), "a backup");
}

/* Ida is in the latest backup, and Joe is not. */
static void
play_past_a_backup (void)
{
  mt_ui_create_campaign (MT_UI_WOD, MT_UI_AWKWARD_NAME);
  mt_ui_add_character ("Ida");
  run_cli ("backup");
  mt_ui_add_character ("Joe");
}

static void
test_the_day_and_a_game_session_are_backed_up (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_restart ();
  expect_backup (MT_BACKUP_DAILY);
  g_assert_false (has_backup (GINT_TO_POINTER (MT_BACKUP_SESSION)));

  /* Closing at once does not cut it short. */
  gtk_widget_activate_action (mt_ui_get_window (), "win.end-unit", "s", "session");
  mt_ui_restart ();
  g_assert_true (has_backup (GINT_TO_POINTER (MT_BACKUP_SESSION)));
}

static void
restore_first (const char *subtitle)
{
  mt_ui_choose ("Main Menu", "Restore a Backup…");
  mt_ui_expect_in (mt_ui_dialog ("Restore a Backup"), subtitle);
  mt_ui_press ("Restore");
  mt_ui_expect_toast ("Restored the backup of *. What it replaced is now a backup.");
}

static void
test_a_restore_can_be_taken_back (void)
{
  play_past_a_backup ();
  restore_first ("On request · " MT_UI_AWKWARD_NAME);
  mt_ui_expect_roster ("Ida");
  restore_first ("Before a restore · *");
  mt_ui_expect_roster ("Ida", "Joe");
}

static void
test_a_backup_is_made_on_request (void)
{
  mt_ui_choose ("Main Menu", "Restore a Backup…");
  mt_ui_expect ("There is no backup yet.");
  mt_ui_expect_sensitive ("Restore", FALSE);
  mt_ui_press ("Back Up Now");
  mt_ui_expect ("On request · No campaigns");
  mt_ui_expect_sensitive ("Restore", TRUE);
}

static void
delete_database (void)
{
  g_autofree char *path = get_database ();

  g_assert_no_errno (g_remove (path));
}

static void
test_a_deleted_database_points_at_its_backups (void)
{
  play_past_a_backup ();
  mt_ui_restart_after (delete_database);
  mt_ui_expect ("Welcome to Mettle");
  mt_ui_press ("Show Backups");
  mt_ui_press ("Restore");
  mt_ui_expect_toast ("Restored *");
  mt_ui_expect_roster ("Ida");
}

static void
spoil_roster (void)
{
  g_autofree char *path = get_database ();

  mt_test_spoil_table (path, "characters");
}

static void
test_damage_at_the_start_offers_the_latest_good_backup (void)
{
  g_autofree char *path = get_database ();
  g_autoptr (MtBackup) spoilt = NULL;

  play_past_a_backup ();
  spoilt = mt_backups_make (path, MT_BACKUP_SESSION, NULL, NULL);
  mt_test_spoil_table (spoilt->path, "events");
  mt_ui_restart_after (spoil_roster);
  mt_ui_expect (DAMAGED);
  mt_ui_expect ("End of a game session · Cannot be read");
  g_signal_emit_by_name (mt_ui_control ("Restore"), "clicked");

  mt_ui_expect_main_window ();
  mt_ui_expect_toast ("Restored *. The damaged file is kept as “table.db-damaged-*”.");
  mt_ui_expect_roster ("Ida");
}

static void
spoil_roster_and_lose_backups (void)
{
  g_autofree char *folder = mt_ui_get_path ("table.db-backups");

  spoil_roster ();
  if (g_file_test (folder, G_FILE_TEST_EXISTS))
    mt_test_empty_folder (folder);
}

static void
test_damage_without_a_backup_offers_a_fresh_start (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_restart_after (spoil_roster_and_lose_backups);
  mt_ui_expect ("*there is no good backup*");
  mt_ui_expect_sensitive ("Restore", FALSE);
  g_signal_emit_by_name (mt_ui_control ("Start Afresh"), "clicked");

  mt_ui_expect_main_window ();
  mt_ui_expect ("Welcome to Mettle");
  mt_ui_expect_toast ("The damaged file is kept as *");
}

static void
spoil_history (void)
{
  g_autofree char *path = get_database ();

  mt_test_spoil_table (path, "events_by_step");
}

static void
test_hidden_damage_is_found_after_the_start (void)
{
  play_past_a_backup ();
  mt_ui_restart_after (spoil_history);
  mt_ui_dialog (DAMAGED);
  mt_ui_dismiss ();
  mt_ui_press ("Undo");
  mt_ui_expect_toast ("*table.db is damaged.");
  mt_ui_expect_roster ("Ida", "Joe");

  mt_ui_choose ("Main Menu", "Restore a Backup…");
  mt_ui_dialog (DAMAGED);
  mt_ui_press ("Restore");
  mt_ui_expect_toast ("Restored *. The damaged file is kept as *");
  mt_ui_add_character ("Kim");
  mt_ui_restart ();
  mt_ui_expect_roster ("Ida", "Kim");
}

static void
write_a_note_instead (void)
{
  g_autofree char *path = get_database ();

  g_assert_true (g_file_set_contents (path, "Buy dice", -1, NULL));
}

static void
test_a_foreign_file_is_only_refused (void)
{
  mt_ui_restart_after (write_a_note_instead);
  mt_ui_expect ("*table.db is not a Mettle database.");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Start Afresh");
  delete_database ();
  g_signal_emit_by_name (mt_ui_control ("Try Again"), "clicked");
  mt_ui_expect_main_window ();
  mt_ui_expect ("Welcome to Mettle");
}

static void
test_a_full_disk_shows_no_change (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_test_disk_fail_after (0, MT_DISK_FILLS);
  mt_ui_press ("Power");
  mt_ui_expect_toast ("The disk is full, so nothing was changed.*");
  mt_ui_expect_points ("Ines Okafor", "Willpower 5 of 6");
  mt_ui_press ("Edit");
  mt_ui_enter ("Strength", "5");
  mt_ui_expect_field ("Strength", "2");

  g_assert_true (mt_test_disk_heal ());
  mt_ui_press ("Power");
  mt_ui_expect_points ("Ines Okafor", "Willpower 4 of 6");
}

static void
test_the_window_follows_the_command_line (void)
{
  run_cli ("new-campaign First --game wod");
  run_cli ("add Ida resolve=3 composure=3");
  mt_ui_expect_points ("Ida", "Willpower 6 of 6");

  /* The window acts before it has had a chance to look. */
  run_cli ("set Ida willpower=3");
  mt_ui_press ("Power");
  mt_ui_expect_points ("Ida", "Willpower 2 of 6");

  run_cli ("backup");
  run_cli ("add Joe");
  mt_ui_expect_roster ("Ida", "Joe");
  run_cli ("restore-backup");
  mt_ui_expect_roster ("Ida");
  run_cli ("delete-campaign First");
  mt_ui_expect ("Welcome to Mettle");
}

static void
test_a_backup_is_moved_over_the_open_file (void)
{
  g_autofree char *path = get_database ();
  g_autoptr (GPtrArray) backups = NULL;

  play_past_a_backup ();
  backups = mt_backups_list (path);
  g_assert_no_errno (g_rename (((const MtBackup *) backups->pdata[0])->path, path));
  mt_ui_add_character ("Kim");
  mt_ui_expect_roster ("Ida", "Kim");
  mt_ui_restart ();
  mt_ui_expect_roster ("Ida", "Kim");
}

static gboolean
has_no_window (gpointer unused)
{
  return gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ())) == NULL;
}

/* The driver closes its window at the end of a test, so the window is held until then. */
static void
quit_by_signal (int number)
{
  GtkWidget *window = g_object_ref (mt_ui_get_window ());

  g_assert_no_errno (raise (number));
  mt_ui_wait (has_no_window, NULL, "the window to close");
  g_idle_add_once (g_object_unref, window);
}

static void
test_a_signal_stores_what_is_being_typed (gconstpointer number)
{
  g_autoptr (MtWorkspace) reader = NULL;

  mt_ui_open_example (MT_UI_WOD);
  mt_ui_keys ("m");
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (mt_ui_field ("*"))),
                            "Last words", -1);
  quit_by_signal (GPOINTER_TO_INT (number));
  reader = mt_ui_read_database ();
  g_assert_cmpstr (mt_texts_get (mt_workspace_get_campaign (reader)->texts, MT_CAMPAIGN_NOTES), ==,
                   "Last words");
}

static void
test_a_signal_lets_a_restore_finish (void)
{
  g_autoptr (MtWorkspace) reader = NULL;

  play_past_a_backup ();
  mt_ui_restart_after (spoil_roster);
  g_signal_emit_by_name (mt_ui_control ("Restore"), "clicked");
  quit_by_signal (SIGTERM);
  reader = mt_ui_read_database ();
  g_assert_nonnull (mt_campaign_find_character (mt_workspace_get_campaign (reader), "Ida"));
}

static void
add_signal_test (const char *path, int number)
{
  /* Whatever started the tests may have had the signal ignored. */
  g_assert_true (signal (number, SIG_DFL) != SIG_ERR);
  mt_ui_add_with_data (path, test_a_signal_stores_what_is_being_typed, GINT_TO_POINTER (number));
}

static void
note_uris (GSimpleAction *action, GVariant *uris, GStrv *noted)
{
  *noted = g_variant_dup_strv (uris, NULL);
}

static void
test_opened_files_go_to_the_running_window (void)
{
  static const char *const uris[] = { "file:///a%20b.csv", "file:///c.json", NULL };
  g_autoptr (GFile) first = g_file_new_for_uri (uris[0]);
  g_autoptr (GFile) second = g_file_new_for_uri (uris[1]);
  g_autoptr (GSimpleAction) action = g_simple_action_new ("import-files", G_VARIANT_TYPE ("as"));
  g_auto (GStrv) noted = NULL;

  g_signal_connect (action, "activate", G_CALLBACK (note_uris), &noted);
  g_action_map_add_action (G_ACTION_MAP (mt_ui_get_window ()), G_ACTION (action));
  g_application_open (g_application_get_default (), (GFile *[]){ first, second }, 2, "");
  g_assert_cmpstrv (noted, uris);
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_test_disk_install ();
  mt_ui_add ("/safety/the-day-and-a-game-session-are-backed-up",
             test_the_day_and_a_game_session_are_backed_up);
  mt_ui_add ("/safety/a-restore-can-be-taken-back", test_a_restore_can_be_taken_back);
  mt_ui_add ("/safety/a-backup-is-made-on-request", test_a_backup_is_made_on_request);
  mt_ui_add ("/safety/a-deleted-database-points-at-its-backups",
             test_a_deleted_database_points_at_its_backups);
  mt_ui_add ("/safety/damage-at-the-start-offers-the-latest-good-backup",
             test_damage_at_the_start_offers_the_latest_good_backup);
  mt_ui_add ("/safety/damage-without-a-backup-offers-a-fresh-start",
             test_damage_without_a_backup_offers_a_fresh_start);
  mt_ui_add ("/safety/hidden-damage-is-found-after-the-start",
             test_hidden_damage_is_found_after_the_start);
  mt_ui_add ("/safety/a-foreign-file-is-only-refused", test_a_foreign_file_is_only_refused);
  mt_ui_add ("/safety/a-full-disk-shows-no-change", test_a_full_disk_shows_no_change);
  mt_ui_add ("/safety/the-window-follows-the-command-line",
             test_the_window_follows_the_command_line);
  mt_ui_add ("/safety/opened-files-go-to-the-running-window",
             test_opened_files_go_to_the_running_window);
  mt_ui_add ("/safety/a-backup-is-moved-over-the-open-file",
             test_a_backup_is_moved_over_the_open_file);
  add_signal_test ("/safety/a-signal-stores-what-is-being-typed/term", SIGTERM);
  add_signal_test ("/safety/a-signal-stores-what-is-being-typed/int", SIGINT);
  add_signal_test ("/safety/a-signal-stores-what-is-being-typed/hup", SIGHUP);
  mt_ui_add ("/safety/a-signal-lets-a-restore-finish", test_a_signal_lets_a_restore_finish);
  return mt_ui_run ();
}
