#define _POSIX_C_SOURCE 200809L

#include "mt-test-safety.h"

#include <sys/wait.h>
#include <unistd.h>

#include "cli/mt-cli-answer.h"
#include "commands/sheet/mt-roster-commands.h"
#include "store/database/mt-schema.h"

#define NOBODY 65534

int
mt_test_try (const char *line, char **reply)
{
  g_auto (GStrv) argv = mt_test_split_command ("mettle-cli", line);
  const MtCliAnswer answer = mt_cli_answer (argv);

  if (reply != NULL)
    *reply = answer.text;
  else
    g_free (answer.text);
  return answer.status;
}

void
mt_test_expect (const char *line, int status, const char *part)
{
  g_autofree char *reply = NULL;
  const int given = mt_test_try (line, &reply);

  if (given != status || strstr (reply, part) == NULL)
    g_error ("%s: expected %d and “%s”, but got %d and: %s", line, status, part, given, reply);
}

void
mt_test_run_sql (const char *sql, gboolean closes)
{
  g_autofree char *path = mt_test_get_path ();
  const pid_t child = fork ();
  sqlite3 *handle = NULL;
  int status = 0;

  if (child == 0)
    _exit (sqlite3_open (path, &handle) != SQLITE_OK
           || sqlite3_exec (handle, sql, NULL, NULL, NULL) != SQLITE_OK
           || (closes && sqlite3_close (handle) != SQLITE_OK));
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_cmpint (status, ==, 0);
}

void
mt_test_assert_adding_fails (MtWorkspace *workspace, MtError code, const char *part)
{
  g_autoptr (MtChange) change = mt_workspace_begin (workspace);
  GError *error = NULL;

  mt_command_add_character (change, "Lost", FALSE);
  g_assert_false (mt_workspace_commit (workspace, change, &error));
  mt_test_take_error (&error, code, part);
}

static void
count_change (int *changes)
{
  ++*changes;
}

void
mt_test_assert_refresh_is_quiet (MtWorkspace *workspace)
{
  int changes = 0;
  const gulong handler =
      g_signal_connect_swapped (workspace, "changed", G_CALLBACK (count_change), &changes);

  g_assert_true (mt_workspace_refresh (workspace, NULL));
  g_signal_handler_disconnect (workspace, handler);
  g_assert_cmpint (changes, ==, 0);
}

gboolean
mt_test_run_as_plain_user (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return FALSE;
    }

  /* Nothing is read-only to root. */
  if (getuid () == 0 && (chown (folder, NOBODY, NOBODY) != 0 || setuid (NOBODY) != 0))
    g_error ("Root cannot become another user");
  return TRUE;
}

char *
mt_test_get_side_path (const char *ending)
{
  g_autofree char *path = mt_test_get_path ();

  return g_strconcat (path, ending, NULL);
}

gboolean
mt_test_has_side_file (const char *ending)
{
  g_autofree char *path = mt_test_get_side_path (ending);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
dump_table (MtDatabase *database, const char *table, GString *dump)
{
  g_autofree char *sql = g_strdup_printf ("SELECT * FROM \"%s\"", table);
  sqlite3_stmt *row = mt_database_query_values (database, sql, NULL);

  while (mt_database_step (database, row))
    {
      g_string_append_printf (dump, "\n%s", table);
      for (int i = 0; i < sqlite3_column_count (row); i++)
        if (sqlite3_column_type (row, i) == SQLITE_BLOB)
          g_string_append_printf (dump, "|%d bytes", sqlite3_column_bytes (row, i));
        else if (sqlite3_column_type (row, i) == SQLITE_NULL
                 || sqlite3_column_int64 (row, i) > G_GINT64_CONSTANT (1000000000))
          g_string_append_c (dump, '|');
        else
          g_string_append_printf (dump, "|%s", sqlite3_column_text (row, i));
    }
}

char *
mt_test_dump_rows (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MtDatabase) database = mt_schema_inspect (path, &error);
  GString *dump = g_string_new (NULL);
  sqlite3_stmt *workspace = NULL;

  g_assert_no_error (error);
  mt_database_begin_reading (database);
  mt_database_verify (database, NULL);
  workspace = mt_database_query_values (
      database, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name", NULL);
  while (mt_database_step (database, workspace))
    dump_table (database, (const char *) sqlite3_column_text (workspace, 0), dump);
  mt_database_end (database, &error);
  g_assert_no_error (error);
  return g_string_free (dump, FALSE);
}

void
mt_test_assert_rows (const char *path, const char *expected)
{
  g_autofree char *rows = mt_test_dump_rows (path);

  g_assert_cmpstr (rows, ==, expected);
}

char *
mt_test_hash_files (const char *path)
{
  static const char *const endings[] = { "", "-wal", "-journal" };
  GString *hashes = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *file = g_strconcat (path, endings[i], NULL);
      g_autoptr (GBytes) bytes =
          g_file_test (file, G_FILE_TEST_EXISTS) ? mt_test_read_file (file) : NULL;
      g_autofree char *hash =
          bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes) : NULL;

      if (hash != NULL)
        g_string_append_printf (hashes, "db%s=%s ", endings[i], hash);
    }
  return g_string_free (hashes, FALSE);
}

void
mt_test_assert_files (const char *path, const char *expected)
{
  g_autofree char *hashes = mt_test_hash_files (path);

  g_assert_cmpstr (hashes, ==, expected);
}

GPtrArray *
mt_test_list_backups (MtBackupReason reason)
{
  g_autofree char *path = mt_test_get_path ();
  GPtrArray *backups = mt_backups_list (path);

  for (guint i = backups->len; i-- > 0;)
    if (((const MtBackup *) backups->pdata[i])->reason != reason)
      g_ptr_array_remove_index (backups, i);
  return backups;
}

guint
mt_test_count_backups (MtBackupReason reason)
{
  g_autoptr (GPtrArray) backups = mt_test_list_backups (reason);

  return backups->len;
}

void
mt_test_reset (GBytes *bytes)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  mt_test_empty_folder (folder);
  if (bytes != NULL)
    g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                             (gssize) g_bytes_get_size (bytes),
                                             G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void
mt_test_be_newer (gboolean is_newer)
{
  static GResource *next_schema;

  if (next_schema == NULL)
    {
      g_autofree char *path =
          g_test_build_filename (G_TEST_BUILT, "safety", "next-schema.gresource", NULL);

      next_schema = g_resource_load (path, NULL);
      g_assert_nonnull (next_schema);
    }
  if (is_newer)
    g_resources_register (next_schema);
  else
    g_resources_unregister (next_schema);
}
