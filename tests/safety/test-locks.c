/* Long work on a large database holds no command up. Waiting is counted here, and takes no time. */

#include "mt-test-safety.h"
#include "store/backup/mt-make-backup.h"
#include "store/database/mt-schema.h"
#include "support/mt-test-disk.h"
#include "workspace/mt-workspace-archive.h"
#include "workspace/mt-workspace-private.h"

/* Some 3,000 pages, which is several times SQLite's cache. */
#define LENGTHEN_HISTORY                                                                           \
  "WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 12000)"   \
  " INSERT INTO events (campaign, step, kind, character, arguments)"                               \
  " SELECT 1, 1, 'added', 0, printf ('{\"who\": \"%.900c\"}', 'x') FROM counter"
#define MAX_PAGES_UNDER_ONE_LOCK 500

static MtWorkspace *
start_large_table (void)
{
  g_object_unref (mt_test_start_workspace ("wod"));
  mt_test_run_sql (LENGTHEN_HISTORY, TRUE);
  return mt_test_open_workspace ();
}

static void
assert_locks_were_short (void)
{
  const int pages = mt_test_disk_take_longest_read ();

  g_assert_cmpint (pages, >, 0);
  g_assert_cmpint (pages, <, MAX_PAGES_UNDER_ONE_LOCK);
}

static void
test_long_readers_let_go_of_the_lock (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = start_large_table ();

  mt_test_disk_take_longest_read ();
  mt_test_expect ("backup", 0, "");
  assert_locks_were_short ();
  g_assert_true (mt_schema_verify (path, NULL, NULL));
  assert_locks_were_short ();
  g_bytes_unref (mt_workspace_write_archive (workspace, MT_NOBODY, NULL));
  assert_locks_were_short ();
  g_assert_cmpuint (mt_test_count_history (workspace), ==, 12001);
  assert_locks_were_short ();
}

typedef struct
{
  char *path;
  int is_done;
} BackupJob;

static gpointer
back_up (gpointer data)
{
  BackupJob *job = data;
  MtBackup *backup = mt_backups_make (job->path, MT_BACKUP_MANUAL, NULL, NULL);

  g_atomic_int_set (&job->is_done, TRUE);
  return backup;
}

static void
test_a_backup_ends_while_commands_go_on (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = start_large_table ();
  g_autoptr (MtBackup) backup = NULL;
  BackupJob job = { path };
  GThread *thread = g_thread_new ("backup", back_up, &job);

  do
    {
      mt_test_add (workspace, "Ida");
      mt_test_take_step (workspace, MT_UNDO);
    }
  while (!g_atomic_int_get (&job.is_done));
  backup = g_thread_join (thread);
  g_assert_nonnull (backup);
  g_assert_true (mt_schema_verify (backup->path, NULL, NULL));
}

/* A thread with a table of its own and a large change, as an import has. */
typedef struct
{
  GAsyncQueue *has_lock;
  GAsyncQueue *may_commit;
  GThread *thread;
} Import;

static gpointer
store_large_change (gpointer data)
{
  const Import *import = data;
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();

  mt_database_begin_writing (workspace->database);
  mt_database_run_script (workspace->database, LENGTHEN_HISTORY);
  g_async_queue_push (import->has_lock, data);
  g_async_queue_pop (import->may_commit);
  g_assert_true (mt_database_end (workspace->database, NULL));
  return NULL;
}

static void
commit_late (int milliseconds, gpointer data)
{
  Import *import = data;

  if (milliseconds < 2 * MT_DATABASE_PATIENCE_MS)
    return;
  mt_test_disk_on_wait (NULL, NULL);
  g_async_queue_push (import->may_commit, import);
}

static void
note_wait (int milliseconds, gpointer waited)
{
  *(int *) waited = milliseconds;
}

static void
test_a_long_import_fails_no_command (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GAsyncQueue) has_lock = g_async_queue_new ();
  g_autoptr (GAsyncQueue) may_commit = g_async_queue_new ();
  Import import = { has_lock, may_commit };
  int waited = 0;

  import.thread = g_thread_new ("import", store_large_change, &import);
  g_async_queue_pop (has_lock);

  mt_test_disk_on_wait (note_wait, &waited);
  g_assert_true (mt_workspace_refresh (workspace, NULL));
  g_assert_cmpuint (mt_test_count_history (workspace), ==, 1);
  g_assert_cmpint (waited, ==, 0);
  mt_workspace_remember (workspace, 0, "default-width", "800");
  g_assert_cmpint (waited, <, 200);

  mt_test_disk_on_wait (commit_late, &import);
  mt_test_add (workspace, "Ida");
  g_thread_join (import.thread);
  g_assert_cmpuint (mt_test_count_history (workspace), ==, 12002);
}

static sqlite3 *
open_rival (const char *sql)
{
  g_autofree char *path = mt_test_get_path ();
  sqlite3 *handle = NULL;

  g_assert_cmpint (sqlite3_open (path, &handle), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (handle, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  return handle;
}

static void
test_only_a_command_waits_long_for_another_program (void)
{
  static const char *const scripts[] = {
    "BEGIN EXCLUSIVE",
    /* The table has to open this file anew. */
    "UPDATE campaigns SET name = 'Renamed'; BEGIN EXCLUSIVE",
  };
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      sqlite3 *rival = open_rival (scripts[i]);
      int waited = 0;

      mt_test_disk_on_wait (note_wait, &waited);
      mt_workspace_refresh (workspace, NULL);
      g_assert_cmpint (waited, <, 200);
      mt_test_assert_adding_fails (workspace, MT_ERROR_STORAGE, "busy");
      g_assert_cmpint (waited, >=, MT_DATABASE_PATIENCE_MS);
      mt_test_disk_on_wait (NULL, NULL);
      sqlite3_close (rival);
    }
  g_assert_true (mt_workspace_refresh (workspace, NULL));
  g_assert_cmpstr (mt_workspace_get_campaign (workspace)->name, ==, "Renamed");
}

static void
commit_rival (int milliseconds, gpointer rival)
{
  mt_test_disk_on_wait (NULL, NULL);
  g_assert_cmpint (sqlite3_exec (rival, "COMMIT", NULL, NULL, NULL), ==, SQLITE_OK);
}

static void
test_a_restore_backs_up_a_command_that_comes_between (void)
{
  sqlite3 *rival = NULL;

  mt_test_expect ("new-campaign First --game wod", 0, "");
  mt_test_expect ("backup", 0, "");
  rival = open_rival ("BEGIN; UPDATE campaigns SET name = 'Last moment'");
  mt_test_disk_on_wait (commit_rival, rival);
  mt_test_expect ("restore-backup", 0, "manual.db");
  sqlite3_close (rival);

  mt_test_expect ("campaigns", 0, "First");
  mt_test_expect ("restore-backup", 0, "restore.db");
  mt_test_expect ("campaigns", 0, "Last moment");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/locks/long-readers-let-go-of-the-lock", test_long_readers_let_go_of_the_lock);
  g_test_add_func ("/locks/a-backup-ends-while-commands-go-on",
                   test_a_backup_ends_while_commands_go_on);
  g_test_add_func ("/locks/a-long-import-fails-no-command", test_a_long_import_fails_no_command);
  g_test_add_func ("/locks/only-a-command-waits-long-for-another-program",
                   test_only_a_command_waits_long_for_another_program);
  g_test_add_func ("/locks/a-restore-backs-up-a-command-that-comes-between",
                   test_a_restore_backs_up_a_command_that_comes_between);
  return g_test_run ();
}
