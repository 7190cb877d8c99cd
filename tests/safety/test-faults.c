/* Disks that are full, failing or read-only. A command is stored whole and confirmed, or neither.
 */

#define _POSIX_C_SOURCE 200809L

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/mt-text.h"
#include "commands/sheet/mt-roster-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "mt-test-safety.h"
#include "store/database/mt-schema.h"
#include "support/mt-test-disk.h"
#include "workspace/mt-workspace-private.h"

static gboolean
write_long_notes (MtWorkspace *workspace, int id, GError **error)
{
  g_autoptr (MtChange) change = mt_workspace_begin (workspace);
  g_autofree char *notes = g_strnfill (MT_MAX_PROSE_LENGTH, 'x');

  mt_command_rename (change, id, "Renamed");
  mt_command_set_detail (change, id, MT_DETAIL_NOTES, notes);
  return mt_workspace_commit (workspace, change, error);
}

static void
assert_nothing_lost (MtWorkspace *workspace, const char *dump)
{
  g_autoptr (MtWorkspace) reader = mt_test_open_workspace ();

  mt_test_assert_dump (workspace, dump);
  mt_test_assert_dump (reader, dump);
  g_assert_cmpuint (mt_test_count_history (reader), ==, 2);
}

/* SQLite's own limit, which strikes in the middle of a transaction. */
static void
test_a_full_database_loses_nothing (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int id = mt_test_add (workspace, "Ida");
  g_autofree char *dump = mt_test_dump (workspace);
  GError *error = NULL;

  mt_database_run_script (workspace->database, "PRAGMA max_page_count = 1");
  g_assert_false (write_long_notes (workspace, id, &error));
  mt_test_take_error (&error, MT_ERROR_STORAGE, "disk is full");

  mt_database_run_script (workspace->database, "PRAGMA max_page_count = 100000");
  assert_nothing_lost (workspace, dump);
  g_assert_true (write_long_notes (workspace, id, NULL));
}

/* The system's limit, which strikes at the commit. */
static void
test_a_failing_write_loses_nothing (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int id = mt_test_add (workspace, "Ida");
  g_autofree char *dump = mt_test_dump (workspace);
  g_autoptr (GPtrArray) undone = NULL;
  GError *write_error = NULL;
  GError *undo_error = NULL;
  struct rlimit usual;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &usual), ==, 0);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 0, usual.rlim_max }), ==, 0);
  write_long_notes (workspace, id, &write_error);
  undone = mt_workspace_take_step (workspace, MT_UNDO, &undo_error);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &usual), ==, 0);

  mt_test_take_error (&write_error, MT_ERROR_STORAGE, "nothing was changed");
  mt_test_take_error (&undo_error, MT_ERROR_STORAGE, "nothing was changed");
  assert_nothing_lost (workspace, dump);
  g_assert_true (write_long_notes (workspace, id, NULL));
}

/* As in the window, where one table lives through every failure. */
static void
test_an_open_table_holds_only_what_is_stored (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const int id = mt_test_add (workspace, "Ida");
  g_autofree char *dump = mt_test_dump (workspace);
  GError *error = NULL;
  int count = 0;

  for (;; count++)
    {
      mt_test_disk_fail_after (count, MT_DISK_GLITCHES);
      write_long_notes (workspace, id, &error);
      if (!mt_test_disk_heal ())
        break;
      mt_test_take_error (&error, MT_ERROR_STORAGE, "nothing was changed");
      mt_test_assert_refresh_is_quiet (workspace);
      assert_nothing_lost (workspace, dump);
    }
  g_assert_no_error (error);
  g_assert_cmpint (count, >, 50);
}

/* The process dies after the failure, and leaves the journal as it is. */
static void
test_a_commit_whose_sync_failed_does_not_come_back (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *rows = NULL;
  int status = 0;

  mt_test_expect ("new-campaign First --game wod", 0, "");
  rows = mt_test_dump_rows (path);
  for (int count = 0; status == 0; count++)
    {
      const pid_t child = fork ();

      if (child == 0)
        {
          MtWorkspace *workspace = mt_test_open_workspace ();
          MtChange *change = mt_workspace_begin (workspace);

          mt_command_add_character (change, "Ida", FALSE);
          mt_test_disk_fail_after (count, MT_DISK_GLITCHES);
          _exit (mt_workspace_commit (workspace, change, NULL));
        }
      g_assert_cmpint (waitpid (child, &status, 0), ==, child);
      g_assert_true (WIFEXITED (status));
      if (status == 0)
        mt_test_assert_rows (path, rows);
    }
  mt_test_expect ("list", 0, "Ida");
}

/* Deleting the journal is the commit, so the change is there although its sync failed. */
static void
test_a_commit_in_doubt_is_told_and_followed (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_disk_fail_after (0, MT_DISK_FORGETS);
  mt_test_assert_adding_fails (workspace, MT_ERROR_STORAGE, "whether this change is there");
  mt_test_disk_heal ();
  mt_test_add (workspace, "Ida");
  g_assert_cmpuint (mt_workspace_get_campaign (workspace)->characters->len, ==, 2);
}

/* A database that a command is tried on again and again, with a fault one step later each time. */
typedef struct
{
  const char *line;
  GBytes *database; /* or NULL for none */
  GBytes *backup;   /* or NULL */
  const char *backup_path;
} Trial;

static void
set_up (const Trial *trial)
{
  g_autofree char *folder = trial->backup != NULL ? g_path_get_dirname (trial->backup_path) : NULL;

  mt_test_reset (trial->database);
  if (trial->backup == NULL)
    return;
  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_true (g_file_set_contents_full (
      trial->backup_path, g_bytes_get_data (trial->backup, NULL),
      (gssize) g_bytes_get_size (trial->backup), G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
assert_only_valid_backups (const char *path)
{
  g_autofree char *folder = mt_backups_get_folder (path);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) backups = mt_backups_list (path);
  guint count = 0;

  while (files != NULL && g_dir_read_name (files) != NULL)
    count++;
  g_assert_cmpuint (count, ==, backups->len);
  /* The oldest was there before. */
  for (guint i = 0; i + 1 < backups->len; i++)
    g_assert_true (mt_schema_verify (((const MtBackup *) backups->pdata[i])->path, NULL, NULL));
}

static char *
dump_as_next_start_finds (const char *path, gboolean is_new)
{
  if (is_new)
    mt_test_expect ("campaigns", 0, "");
  return mt_test_dump_rows (path);
}

static void
fail_each_step (const Trial *trial)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  int refusals = 0;

  set_up (trial);
  before = dump_as_next_start_finds (path, trial->database == NULL);
  mt_test_expect (trial->line, 0, "");
  after = mt_test_dump_rows (path);
  g_assert_cmpstr (before, !=, after);

  for (int round = 0;; round++)
    {
      g_autofree char *reply = NULL;
      g_autofree char *rows = NULL;
      int status = 0;

      set_up (trial);
      mt_test_disk_fail_after (round / 2, round % 2 == 0 ? MT_DISK_GLITCHES : MT_DISK_FILLS);
      status = mt_test_try (trial->line, &reply);
      if (!mt_test_disk_heal ())
        {
          g_test_message ("%d steps failed in turn, in two ways", round / 2);
          break;
        }

      rows = dump_as_next_start_finds (path, trial->database == NULL);
      if (!g_str_equal (rows, status == 0 ? after : before))
        g_error ("Round %d left the wrong rows after: %s", round, reply);
      if (status != 0
          && (status != 3 || !g_regex_match_simple ("disk|cannot be written", reply, 0, 0)))
        g_error ("Round %d gave %d and: %s", round, status, reply);
      refusals += status != 0;
      assert_only_valid_backups (path);
    }
  g_assert_cmpint (refusals, >, 2);
}

static void
fail_each_step_of (const char *line, gboolean migrates)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (GPtrArray) backups = NULL;
  g_autoptr (GBytes) database = NULL;
  g_autoptr (GBytes) backup = NULL;
  const char *backup_path = NULL;

  mt_test_expect ("new-campaign First --game wod", 0, "");
  mt_test_expect ("add Ida", 0, "");
  backups = mt_backups_list (path);
  backup_path = ((const MtBackup *) backups->pdata[0])->path;
  database = mt_test_read_file (path);
  backup = mt_test_read_file (backup_path);

  if (migrates)
    mt_test_be_newer (TRUE);
  fail_each_step (&(Trial){ line, database, backup, backup_path });
  if (migrates)
    mt_test_be_newer (FALSE);
}

static void
test_each_step_of_a_roll_fails (void)
{
  fail_each_step_of ("--seed 1 roll Ida 5 --spend go-for-broke", FALSE);
}

static void
test_each_step_of_an_undo_fails (void)
{
  fail_each_step_of ("undo", FALSE);
}

static void
test_each_step_of_a_game_sessions_end_fails (void)
{
  fail_each_step_of ("next session", FALSE);
}

static void
test_each_step_of_a_restore_fails (void)
{
  fail_each_step_of ("restore-backup", FALSE);
}

static void
test_each_step_of_a_migration_fails (void)
{
  fail_each_step_of ("list", TRUE);
}

static void
test_each_step_of_a_first_start_fails (void)
{
  fail_each_step (&(Trial){ "new-campaign First --game wod" });
}

static void
assert_readable_only (const char *path, const char *protected, int mode)
{
  g_autoptr (MtWorkspace) workspace = NULL;
  g_autofree char *files = mt_test_hash_files (path);

  g_assert_no_errno (g_chmod (protected, mode & ~0222));
  mt_test_expect ("list", 0, "Ida");
  mt_test_expect ("add Joe", 3, "is read-only, so nothing was changed");
  mt_test_assert_files (path, files);
  workspace = mt_test_open_workspace ();

  g_assert_no_errno (g_chmod (protected, mode));
  g_assert_true (mt_workspace_refresh (workspace, NULL));
  mt_test_add (workspace, "Joe");
  mt_test_take_step (workspace, MT_UNDO);
}

static void
test_a_read_only_database_can_be_read (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  if (!mt_test_run_as_plain_user ())
    return;
  mt_test_expect ("new-campaign First --game wod", 0, "");
  mt_test_expect ("add Ida", 0, "");
  assert_readable_only (path, path, 0600);
  assert_readable_only (path, folder, 0700);
}

static void
test_a_full_disk_still_shows_and_exports (void)
{
  g_autofree char *archive = mt_test_get_side_path (".json");
  g_autofree char *export = g_strdup_printf ("export %s", archive);
  g_autofree char *import = g_strdup_printf ("import %s", archive);

  mt_test_expect ("example --game wod", 0, "");
  mt_test_disk_fail_after (0, MT_DISK_FILLS);
  mt_test_expect ("list", 0, "No backup was made.");
  mt_test_expect ("list", 0, "Ines Okafor");
  mt_test_expect (export, 0, "Exported");
  mt_test_expect ("add Ida", 3, "disk is full");
  g_assert_true (mt_test_disk_heal ());
  mt_test_expect (import, 0, "Night Shift 2");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/faults/a-full-database-loses-nothing", test_a_full_database_loses_nothing);
  g_test_add_func ("/faults/a-failing-write-loses-nothing", test_a_failing_write_loses_nothing);
  g_test_add_func ("/faults/an-open-table-holds-only-what-is-stored",
                   test_an_open_table_holds_only_what_is_stored);
  g_test_add_func ("/faults/each-step-of-a-roll-fails", test_each_step_of_a_roll_fails);
  g_test_add_func ("/faults/each-step-of-an-undo-fails", test_each_step_of_an_undo_fails);
  g_test_add_func ("/faults/each-step-of-a-game-sessions-end-fails",
                   test_each_step_of_a_game_sessions_end_fails);
  g_test_add_func ("/faults/each-step-of-a-restore-fails", test_each_step_of_a_restore_fails);
  g_test_add_func ("/faults/each-step-of-a-migration-fails", test_each_step_of_a_migration_fails);
  g_test_add_func ("/faults/each-step-of-a-first-start-fails",
                   test_each_step_of_a_first_start_fails);
  g_test_add_func ("/faults/a-read-only-database-can-be-read",
                   test_a_read_only_database_can_be_read);
  g_test_add_func ("/faults/a-commit-whose-sync-failed-does-not-come-back",
                   test_a_commit_whose_sync_failed_does_not_come_back);
  g_test_add_func ("/faults/a-full-disk-still-shows-and-exports",
                   test_a_full_disk_still_shows_and_exports);
  g_test_add_func ("/faults/a-commit-in-doubt-is-told-and-followed",
                   test_a_commit_in_doubt_is_told_and_followed);
  return g_test_run ();
}
