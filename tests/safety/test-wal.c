/* Databases in WAL mode, as Mettle 0.1 left them. */

#include <glib/gstdio.h>

#include "mt-test-safety.h"
#include "store/backup/mt-make-backup.h"
#include "support/mt-test-disk.h"

#define JOURNAL_KIND_AT 18
#define RENAME_IDA "PRAGMA journal_mode = WAL; UPDATE characters SET name = 'Logged'"

typedef enum
{
  CLOSED_WELL,
  KILLED,
  COPIED_WITHOUT_INDEX,
  N_STATES,
} State;

/* Its one character is called "Logged". Unless it was closed well, only the log says so. */
static void
make_released_database (State state)
{
  g_autofree char *index = mt_test_get_side_path ("-shm");

  mt_test_reset (NULL);
  mt_test_expect ("new-campaign First --game wod", 0, "");
  mt_test_expect ("add Ida", 0, "");
  mt_test_run_sql (RENAME_IDA, state == CLOSED_WELL);
  if (state == COPIED_WITHOUT_INDEX)
    g_assert_no_errno (g_remove (index));
}

static void
assert_rollback_journal (const char *path)
{
  g_autoptr (GBytes) bytes = mt_test_read_file (path);

  g_assert_cmpint (((const guint8 *) g_bytes_get_data (bytes, NULL))[JOURNAL_KIND_AT], ==, 1);
}

static void
assert_one_file (void)
{
  g_autofree char *path = mt_test_get_path ();

  assert_rollback_journal (path);
  g_assert_false (mt_test_has_side_file ("-wal") || mt_test_has_side_file ("-shm"));
}

static void
test_it_opens_whole_and_becomes_one_file (void)
{
  for (State state = 0; state < N_STATES; state++)
    {
      g_autoptr (MtWorkspace) workspace = NULL;

      make_released_database (state);
      workspace = mt_test_open_workspace ();
      mt_test_find (workspace, "Logged");
      mt_test_assert_refresh_is_quiet (workspace);
      assert_one_file ();
    }
}

static void
test_each_step_of_the_conversion_fails (void)
{
  gboolean has_failed = TRUE;
  int round = 0;

  for (; has_failed; round++)
    {
      make_released_database (KILLED);
      mt_test_disk_fail_after (round / 2, round % 2 == 0 ? MT_DISK_GLITCHES : MT_DISK_FILLS);
      mt_test_expect ("list", 0, "Logged");
      has_failed = mt_test_disk_heal ();
      mt_test_expect ("list", 0, "Logged");
      assert_one_file ();
    }
  g_assert_cmpint (round, >, 8);
}

static void
test_it_opens_on_a_full_disk (void)
{
  g_autofree char *archive = mt_test_get_side_path (".json");
  g_autofree char *export = g_strdup_printf ("export %s", archive);

  for (State state = 0; state < N_STATES; state++)
    {
      g_autoptr (MtWorkspace) workspace = NULL;
      g_autofree char *text = NULL;

      make_released_database (state);
      mt_test_disk_fail_after (0, MT_DISK_FILLS);
      mt_test_expect (export, 0, "Exported");
      g_assert_true (g_file_get_contents (archive, &text, NULL, NULL));
      g_assert_nonnull (strstr (text, "Logged"));
      workspace = mt_test_open_workspace ();
      mt_test_assert_adding_fails (workspace, MT_ERROR_STORAGE, "disk is full");
      mt_test_assert_refresh_is_quiet (workspace);

      mt_test_disk_heal ();
      mt_test_add (workspace, "Joe");
      mt_test_find (workspace, "Logged");
      assert_one_file ();
    }
}

static void
assert_readable_only (const char *protected, int mode)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *files = mt_test_hash_files (path);

  g_assert_no_errno (g_chmod (protected, mode & ~0222));
  mt_test_expect ("list", 0, "Logged");
  mt_test_expect ("add Joe", 3, "is read-only, so nothing was changed");
  mt_test_assert_files (path, files);
  g_assert_no_errno (g_chmod (protected, mode));
  mt_test_expect ("add Joe", 0, "");
  mt_test_expect ("list", 0, "Logged");
}

static void
test_it_opens_read_only (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  if (!mt_test_run_as_plain_user ())
    return;
  for (State state = 0; state < N_STATES; state++)
    {
      make_released_database (state);
      assert_readable_only (path, 0600);
      make_released_database (state);
      assert_readable_only (folder, 0700);
    }
}

static void
run_sql (sqlite3 *handle, const char *sql)
{
  g_assert_cmpint (sqlite3_exec (handle, sql, NULL, NULL, NULL), ==, SQLITE_OK);
}

static void
test_it_is_shared_with_an_older_mettle (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (MtBackup) backup = NULL;
  sqlite3 *older = NULL;

  mt_test_add (workspace, "Ida");
  g_assert_cmpint (sqlite3_open (path, &older), ==, SQLITE_OK);
  run_sql (older, RENAME_IDA);
  mt_test_add (workspace, "Joe");
  mt_test_find (workspace, "Logged");
  run_sql (older, "UPDATE characters SET name = 'Max' WHERE name = 'Joe'");
  g_assert_true (mt_workspace_refresh (workspace, NULL));
  mt_test_find (workspace, "Max");

  backup = mt_backups_make (path, MT_BACKUP_MANUAL, NULL, NULL);
  assert_rollback_journal (backup->path);
  mt_test_run (workspace, "delete Max");
  mt_test_run (workspace, "restore-backup");
  mt_test_find (workspace, "Max");

  sqlite3_close (older);
  g_assert_true (mt_workspace_refresh (workspace, NULL));
  assert_one_file ();
  mt_test_expect ("list", 0, "Max");
}

static void
test_a_log_is_not_applied_to_a_backup_moved_over_its_file (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GPtrArray) backups = NULL;
  g_autoptr (GDir) files = NULL;
  g_autofree char *rows = NULL;
  const char *name = NULL;
  int strays = 0;

  make_released_database (KILLED);
  backups = mt_backups_list (path);
  rows = mt_test_dump_rows (((const MtBackup *) backups->pdata[0])->path);
  g_assert_no_errno (g_rename (((const MtBackup *) backups->pdata[0])->path, path));
  mt_test_expect ("campaigns", 0, "First");
  mt_test_assert_rows (path, rows);
  assert_one_file ();

  files = g_dir_open (folder, 0, NULL);
  while ((name = g_dir_read_name (files)) != NULL)
    strays += g_pattern_match_simple ("table.db-stray-*-wal", name);
  g_assert_cmpint (strays, ==, 1);
}

static void
test_it_can_be_restored_from (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *other = mt_test_get_side_path (".other");
  g_autofree char *restore = g_strdup_printf ("--db %s restore-backup %s", other, path);
  g_autofree char *list = g_strdup_printf ("--db %s list", other);

  make_released_database (KILLED);
  mt_test_expect (restore, 0, "Restored");
  mt_test_expect (list, 0, "Logged");
  assert_rollback_journal (other);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/wal/it-opens-whole-and-becomes-one-file",
                   test_it_opens_whole_and_becomes_one_file);
  g_test_add_func ("/wal/each-step-of-the-conversion-fails",
                   test_each_step_of_the_conversion_fails);
  g_test_add_func ("/wal/it-opens-on-a-full-disk", test_it_opens_on_a_full_disk);
  g_test_add_func ("/wal/it-opens-read-only", test_it_opens_read_only);
  g_test_add_func ("/wal/it-is-shared-with-an-older-mettle",
                   test_it_is_shared_with_an_older_mettle);
  g_test_add_func ("/wal/a-log-is-not-applied-to-a-backup-moved-over-its-file",
                   test_a_log_is_not_applied_to_a_backup_moved_over_its_file);
  g_test_add_func ("/wal/it-can-be-restored-from", test_it_can_be_restored_from);
  return g_test_run ();
}
