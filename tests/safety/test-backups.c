/* When backups are made, which are kept, and bringing one back. */

#define _POSIX_C_SOURCE 200809L

#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

#include "mt-test-safety.h"
#include "store/backup/mt-make-backup.h"
#include "support/mt-test-disk.h"

static char *
get_latest (MtBackupReason reason)
{
  g_autoptr (GPtrArray) backups = mt_test_list_backups (reason);

  g_assert_cmpuint (backups->len, >, 0);
  return g_strdup (((const MtBackup *) backups->pdata[0])->path);
}

static void
assert_latest_holds (MtBackupReason reason, const char *rows)
{
  g_autofree char *backup = get_latest (reason);

  mt_test_assert_rows (backup, rows);
}

static char *
get_in_backups (const char *name)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *folder = mt_backups_get_folder (path);

  return g_build_filename (folder, name, NULL);
}

/* As if the clock had shown this day in January when the latest backup for @reason was made. */
static void
redate_latest (MtBackupReason reason, int year, int day)
{
  g_autofree char *backup = get_latest (reason);
  g_autofree char *name =
      g_strdup_printf ("%d-01-%02dT120000.000000%s", year, day, strrchr (backup, 'Z'));
  g_autofree char *redated = get_in_backups (name);

  g_assert_no_errno (g_rename (backup, redated));
}

static void
restore (const char *backup, int status, const char *part)
{
  g_autofree char *line = g_strdup_printf ("restore-backup '%s'", backup);

  mt_test_expect (line, status, part);
}

static void
test_the_first_use_of_a_day_is_backed_up (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *rows = NULL;

  mt_test_expect ("new-campaign First --game wod", 0, "First");
  g_assert_false (mt_backups_exist (path));
  mt_test_expect ("add Ida", 0, "Ida");
  mt_test_expect ("add Joe", 0, "Joe");
  g_assert_cmpuint (mt_test_count_backups (MT_BACKUP_DAILY), ==, 1);

  redate_latest (MT_BACKUP_DAILY, 2001, 1);
  rows = mt_test_dump_rows (path);
  mt_test_expect ("delete Ida", 0, "Ida");
  g_assert_cmpuint (mt_test_count_backups (MT_BACKUP_DAILY), ==, 2);
  assert_latest_holds (MT_BACKUP_DAILY, rows);
}

static void
test_a_game_sessions_end_is_backed_up (gconstpointer game)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace (game);
  g_autofree char *rows = NULL;

  mt_test_run (workspace, "add Ida");
  mt_test_run (workspace, "next scene");
  g_assert_cmpuint (mt_test_count_backups (MT_BACKUP_SESSION), ==, 0);
  mt_test_run (workspace, "next session");
  rows = mt_test_dump_rows (path);
  mt_test_run (workspace, "add Joe");
  g_assert_cmpuint (mt_test_count_backups (MT_BACKUP_SESSION), ==, 1);
  assert_latest_holds (MT_BACKUP_SESSION, rows);
}

static void
test_each_reason_rotates_by_itself (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autofree char *own = get_in_backups ("2001-01-01T120000.000000Z-keep.db");
  g_autofree char *abandoned = get_in_backups ("partial-abcdef");
  g_autoptr (GPtrArray) daily = NULL;

  mt_test_run (workspace, "list");
  g_assert_true (g_file_set_contents (own, "", 0, NULL));
  g_assert_true (g_file_set_contents (abandoned, "", 0, NULL));
  g_assert_no_errno (g_utime (abandoned, &(struct utimbuf){ 1, 1 }));
  for (int day = 1; day <= 9; day++)
    {
      redate_latest (MT_BACKUP_DAILY, 2001, day);
      mt_test_run (workspace, "next session");
      mt_test_run (workspace, "next session");
    }

  daily = mt_test_list_backups (MT_BACKUP_DAILY);
  g_assert_cmpuint (daily->len, ==, 7);
  g_assert_nonnull (strstr (((const MtBackup *) daily->pdata[6])->path, "2001-01-04T"));
  g_assert_cmpuint (mt_test_count_backups (MT_BACKUP_SESSION), ==, 10);
  g_assert_true (g_file_test (own, G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (abandoned, G_FILE_TEST_EXISTS));
}

static void
test_a_wrong_clock_changes_no_order (gconstpointer wrong_year)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GPtrArray) made = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) kept = NULL;

  /* The clock is right, wrong for a while, right again and wrong again. */
  for (int i = 1; i <= 9; i++)
    {
      mt_test_run (workspace, "next turn");
      mt_test_run (workspace, "backup");
      if (i % 6 >= 2)
        redate_latest (MT_BACKUP_MANUAL, GPOINTER_TO_INT (wrong_year), 20 - i);
      g_ptr_array_insert (made, 0, mt_test_dump_rows (path));
    }

  kept = mt_test_list_backups (MT_BACKUP_MANUAL);
  g_assert_cmpuint (kept->len, ==, 5);
  for (guint i = 0; i < kept->len; i++)
    mt_test_assert_rows (((const MtBackup *) kept->pdata[i])->path, made->pdata[i]);
  mt_test_run (workspace, "add Ida");
  mt_test_run (workspace, "restore-backup");
  mt_test_assert_rows (path, made->pdata[0]);
}

static void
test_backups_without_a_number_go_by_their_time (void)
{
  static const char *const names[] = {
    "2002-01-01T120000.000000Z-manual.db",
    "2001-01-01T120000.000000Z-session.db",
    "2999-01-01T120000.000000Z-manual.db",
  };
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GPtrArray) backups = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (MtBackup) backup = mt_backups_make (path, MT_BACKUP_MANUAL, NULL, NULL);
      g_autofree char *released = get_in_backups (names[i]);

      g_assert_no_errno (g_rename (backup->path, released));
    }
  mt_test_run (workspace, "list");
  redate_latest (MT_BACKUP_DAILY, 1999, 1);

  backups = mt_backups_list (path);
  g_assert_cmpuint (backups->len, ==, 1 + G_N_ELEMENTS (names));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_true (g_str_has_suffix (((const MtBackup *) backups->pdata[1 + i])->path, names[i]));
}

/* Days ago, the clock ran ahead to today. */
static void
test_a_backup_that_was_dated_ahead_is_not_the_days (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_run (workspace, "list");
  mt_backup_free (mt_backups_make (path, MT_BACKUP_DAILY, NULL, NULL));
  redate_latest (MT_BACKUP_DAILY, 2001, 1);
  mt_test_run (workspace, "list");
  g_assert_cmpuint (mt_test_count_backups (MT_BACKUP_DAILY), ==, 3);
}

static void
test_a_failed_backup_is_told_and_stops_nothing (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *folder = mt_backups_get_folder (path);

  g_object_unref (mt_test_start_workspace ("wod"));
  g_assert_true (g_file_set_contents (folder, "In the way", -1, NULL));
  mt_test_expect ("add Ida", 0, "No backup was made.");
  mt_test_expect ("--json next session", 0, "\"backup-error\": \"A copy of the campaigns cannot");
  mt_test_expect ("backup", 3, "cannot be written");
  mt_test_expect ("list", 0, "Ida");
}

static void
test_a_restore_can_be_taken_back (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autofree char *earlier = NULL;
  g_autofree char *later = NULL;

  mt_test_expect ("restore-backup", 2, "no good backup");
  mt_test_run (workspace, "add Ida");
  mt_test_expect ("--json backup", 0, "\"reason\": \"manual\", \"campaigns\": [\"First\"]");
  earlier = mt_test_dump_rows (path);
  mt_test_run (workspace, "add Joe");
  mt_test_run (workspace, "new-campaign Second --game focus");
  g_assert_true (mt_workspace_load_campaign (workspace, "Second", NULL));
  later = mt_test_dump_rows (path);

  mt_test_run (workspace, "restore-backup");
  mt_test_assert_rows (path, earlier);
  assert_latest_holds (MT_BACKUP_RESTORE, later);
  g_assert_cmpstr (mt_workspace_get_campaign (workspace)->name, ==, "First");
  mt_test_take_step (workspace, MT_UNDO);
  g_assert_cmpuint (mt_workspace_get_campaign (workspace)->characters->len, ==, 0);

  mt_test_run (workspace, "restore-backup");
  mt_test_assert_rows (path, later);
  mt_test_find (workspace, "Joe");
}

static void
test_trying_backups_in_turn_keeps_the_evenings_play (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autofree char *evening = NULL;
  g_autofree char *rows = NULL;
  g_autofree char *daily = NULL;

  mt_test_run (workspace, "add Ida");
  rows = mt_test_dump_rows (path);
  daily = get_latest (MT_BACKUP_DAILY);
  restore (daily, 0, "Restored");
  evening = get_latest (MT_BACKUP_RESTORE);
  for (int i = 0; i < 7; i++)
    {
      mt_test_run (workspace, "next turn");
      restore (daily, 0, "Restored");
    }

  for (int day = 1; day <= 7; day++)
    {
      mt_test_assert_rows (evening, rows);
      redate_latest (MT_BACKUP_DAILY, 2001, day);
      mt_test_run (workspace, "list");
    }
  g_assert_cmpuint (mt_test_count_backups (MT_BACKUP_RESTORE), ==, 5);
}

static void
test_only_a_sound_backup_is_restored (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *other = get_in_backups ("other");
  g_autofree char *backup = NULL;
  g_autofree char *files = NULL;

  g_object_unref (mt_test_start_workspace ("wod"));
  mt_test_expect ("backup", 0, "On request");
  backup = get_latest (MT_BACKUP_MANUAL);
  files = mt_test_hash_files (path);

  restore (other, 2, "No such file");
  g_assert_true (g_file_set_contents (other, "", 0, NULL));
  restore (other, 2, "other is not a Mettle database");
  mt_test_spoil_table (backup, "events");
  restore (backup, 2, "manual.db is damaged");
  mt_test_assert_files (path, files);
  g_assert_cmpuint (mt_test_count_backups (MT_BACKUP_RESTORE), ==, 0);
  mt_test_expect ("restore-backup", 0, "daily.db");
}

static void
test_a_deleted_database_is_restored (void)
{
  g_autofree char *path = mt_test_get_path ();

  mt_test_expect ("example --game destiny", 0, "");
  mt_test_expect ("backup", 0, "");
  g_assert_no_errno (g_remove (path));
  mt_test_expect ("restore-backup", 0, "manual.db");
  mt_test_expect ("list", 0, "Brannoch Vale");
}

static void
test_a_migration_is_backed_up_first (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) older = mt_test_start_workspace ("wod");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autofree char *backup = NULL;

  mt_test_run (older, "add Ida");
  before = mt_test_dump_rows (path);
  mt_test_be_newer (TRUE);
  mt_test_expect ("history", 0, "Ida joined the roster");
  mt_test_expect ("undo", 1, "nothing to undo");
  g_assert_cmpuint (mt_test_count_backups (MT_BACKUP_MIGRATION), ==, 1);
  assert_latest_holds (MT_BACKUP_MIGRATION, before);
  after = mt_test_dump_rows (path);
  g_assert_nonnull (strstr (after, "horses|Ida"));

  /* The Mettle that was running all along keeps its hands off. */
  mt_test_be_newer (FALSE);
  mt_test_assert_adding_fails (older, MT_ERROR_STORAGE, "newer Mettle");
  mt_test_be_newer (TRUE);

  /* An older backup comes back in the newer format, and itself stays as it is. */
  mt_test_expect ("add Joe", 0, "Joe");
  backup = get_latest (MT_BACKUP_MIGRATION);
  restore (backup, 0, "Restored");
  mt_test_assert_rows (path, after);
  mt_test_be_newer (FALSE);
  mt_test_assert_rows (backup, before);
  mt_test_expect ("list", 3, "newer Mettle");
}

static void
test_no_backup_means_no_migration (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *folder = mt_backups_get_folder (path);
  g_autofree char *files = NULL;

  g_object_unref (mt_test_start_workspace ("wod"));
  g_assert_true (g_file_set_contents (folder, "In the way", -1, NULL));
  files = mt_test_hash_files (path);
  mt_test_be_newer (TRUE);
  mt_test_expect ("list", 3, "cannot be written");
  mt_test_be_newer (FALSE);
  mt_test_assert_files (path, files);
}

static void
test_an_odd_path_and_a_link_to_it_share_backups (void)
{
  g_autofree char *link = mt_test_get_path ();
  g_autofree char *real = g_strconcat (link, " ?mode=ro#%41 é", NULL);
  g_autofree char *line = g_strdup_printf ("--db '%s' example --game wod", real);

  mt_test_expect (line, 0, "Night Shift");
  g_assert_no_errno (symlink (real, link));
  mt_test_expect ("list", 0, "Ines Okafor");
  g_assert_true (mt_backups_exist (real));
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/backups/the-first-use-of-a-day-is-backed-up",
                   test_the_first_use_of_a_day_is_backed_up);
  g_test_add_data_func ("/backups/a-game-sessions-end-is-backed-up/wod", "wod",
                        test_a_game_sessions_end_is_backed_up);
  g_test_add_data_func ("/backups/a-game-sessions-end-is-backed-up/focus", "focus",
                        test_a_game_sessions_end_is_backed_up);
  g_test_add_data_func ("/backups/a-game-sessions-end-is-backed-up/destiny", "destiny",
                        test_a_game_sessions_end_is_backed_up);
  g_test_add_func ("/backups/each-reason-rotates-by-itself", test_each_reason_rotates_by_itself);
  g_test_add_data_func ("/backups/a-wrong-clock-changes-no-order/ahead", GINT_TO_POINTER (2999),
                        test_a_wrong_clock_changes_no_order);
  g_test_add_data_func ("/backups/a-wrong-clock-changes-no-order/behind", GINT_TO_POINTER (1969),
                        test_a_wrong_clock_changes_no_order);
  g_test_add_func ("/backups/backups-without-a-number-go-by-their-time",
                   test_backups_without_a_number_go_by_their_time);
  g_test_add_func ("/backups/a-backup-that-was-dated-ahead-is-not-the-days",
                   test_a_backup_that_was_dated_ahead_is_not_the_days);
  g_test_add_func ("/backups/a-failed-backup-is-told-and-stops-nothing",
                   test_a_failed_backup_is_told_and_stops_nothing);
  g_test_add_func ("/backups/a-restore-can-be-taken-back", test_a_restore_can_be_taken_back);
  g_test_add_func ("/backups/trying-backups-in-turn-keeps-the-evenings-play",
                   test_trying_backups_in_turn_keeps_the_evenings_play);
  g_test_add_func ("/backups/only-a-sound-backup-is-restored",
                   test_only_a_sound_backup_is_restored);
  g_test_add_func ("/backups/a-deleted-database-is-restored", test_a_deleted_database_is_restored);
  g_test_add_func ("/backups/a-migration-is-backed-up-first", test_a_migration_is_backed_up_first);
  g_test_add_func ("/backups/no-backup-means-no-migration", test_no_backup_means_no_migration);
  g_test_add_func ("/backups/an-odd-path-and-a-link-to-it-share-backups",
                   test_an_odd_path_and_a_link_to_it_share_backups);
  return g_test_run ();
}
