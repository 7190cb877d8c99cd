/* Files, disks and texts that would rather lose a change. */

#define _POSIX_C_SOURCE 200809L

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/mt-text.h"
#include "model/mt-table-private.h"
#include "play/mt-roster-commands.h"
#include "play/mt-sheet-commands.h"
#include "support/mt-test-table.h"

static void
run_sql (const char *sql)
{
  g_autofree char *path = mt_test_get_path ();
  sqlite3 *handle = NULL;

  g_assert_cmpint (sqlite3_open (path, &handle), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (handle, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (handle);
}

static GBytes *
read_file (const char *path)
{
  char *contents = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  return g_bytes_new_take (contents, length);
}

static void
assert_refused_untouched (const char *reason)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (GBytes) before = read_file (path);
  g_autoptr (GBytes) after = NULL;
  GError *error = NULL;

  g_assert_null (mt_table_new (path, &error));
  mt_test_take_error (&error, g_str_equal (reason, "damaged") ? MT_ERROR_DAMAGED : MT_ERROR_STORAGE,
                      reason);
  after = read_file (path);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_a_foreign_database_is_refused (void)
{
  run_sql ("CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('Soup')");
  assert_refused_untouched ("not a Mettle database");
}

static void
test_a_newer_database_is_refused (void)
{
  g_object_unref (mt_test_start_table ("wod"));
  run_sql ("PRAGMA user_version = 999");
  assert_refused_untouched ("newer Mettle");
}

static void
test_garbage_is_refused (void)
{
  g_autofree char *path = mt_test_get_path ();

  g_assert_true (g_file_set_contents (path, "Milk, eggs, thirty ten-sided dice.\n", -1, NULL));
  assert_refused_untouched ("not a Mettle database");
}

static void
test_a_cut_off_database_is_refused (void)
{
  g_autofree char *path = mt_test_get_path ();

  g_object_unref (mt_test_start_table ("wod"));
  g_assert_cmpint (truncate (path, 6000), ==, 0);
  assert_refused_untouched ("damaged");
}

static gboolean
write_long_notes (MtTable *table, int id, GError **error)
{
  g_autoptr (MtChange) change = mt_table_begin (table);
  g_autofree char *notes = g_strnfill (MT_MAX_PROSE_LENGTH, 'x');

  mt_command_rename (change, id, "Renamed");
  mt_command_set_detail (change, id, MT_DETAIL_NOTES, notes);
  return mt_table_commit (table, change, error);
}

static void
assert_nothing_lost (MtTable *table, const char *dump, int id)
{
  g_autoptr (MtTable) reader = mt_test_open_table ();

  mt_test_assert_dump (table, dump);
  mt_test_assert_dump (reader, dump);
  g_assert_cmpuint (mt_test_count_history (reader), ==, 2);
  g_assert_true (write_long_notes (table, id, NULL));
}

/* SQLite's own limit, which strikes in the middle of a transaction. */
static void
test_a_full_database_loses_nothing (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int id = mt_test_add (table, "Ida");
  g_autofree char *dump = mt_test_dump (table);
  GError *error = NULL;

  mt_database_run_script (table->database, "PRAGMA max_page_count = 1");
  g_assert_false (write_long_notes (table, id, &error));
  mt_test_take_error (&error, MT_ERROR_STORAGE, "disk is full");
  mt_database_run_script (table->database, "PRAGMA max_page_count = 100000");
  assert_nothing_lost (table, dump, id);
}

/* The system's limit, which strikes at the commit. */
static void
test_a_failing_write_loses_nothing (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int id = mt_test_add (table, "Ida");
  g_autofree char *dump = mt_test_dump (table);
  g_autoptr (GPtrArray) undone = NULL;
  GError *write_error = NULL;
  GError *undo_error = NULL;
  struct rlimit usual;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &usual), ==, 0);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 0, usual.rlim_max }), ==, 0);
  write_long_notes (table, id, &write_error);
  undone = mt_table_take_step (table, MT_UNDO, &undo_error);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &usual), ==, 0);

  mt_test_take_error (&write_error, MT_ERROR_STORAGE, "nothing was changed");
  mt_test_take_error (&undo_error, MT_ERROR_STORAGE, "nothing was changed");
  assert_nothing_lost (table, dump, id);
}

/* Each command adds two characters, and a byte down the pipe says that it is stored. */
static G_NORETURN void
write_until_killed (int pipe_end)
{
  MtTable *table = mt_test_open_table ();

  while (TRUE)
    {
      MtChange *change = mt_table_begin (table);
      g_autofree char *name = g_strdup_printf ("No%d", change->campaign->last_id);

      mt_command_duplicate (change, mt_command_add_character (change, name, FALSE));
      mt_test_commit (table, change);
      if (write (pipe_end, "", 1) != 1)
        _exit (1);
    }
}

/* Returns how many commands the writer had confirmed. */
static guint
kill_a_writer (GRand *rand)
{
  guint confirmed = 1;
  char byte = 0;
  int status = 0;
  int ends[2];
  pid_t writer;

  g_assert_cmpint (pipe (ends), ==, 0);
  writer = fork ();
  g_assert_cmpint (writer, >=, 0);
  if (writer == 0)
    {
      close (ends[0]);
      write_until_killed (ends[1]);
    }

  close (ends[1]);
  g_assert_cmpint (read (ends[0], &byte, 1), ==, 1);
  g_usleep (g_rand_int_range (rand, 0, 5000));
  kill (writer, SIGKILL);
  g_assert_cmpint (waitpid (writer, &status, 0), ==, writer);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
  while (read (ends[0], &byte, 1) == 1)
    confirmed++;
  close (ends[0]);
  return confirmed;
}

static void
test_a_killed_writer_leaves_whole_commands (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint characters = 0;

  g_object_unref (mt_test_start_table ("wod"));
  for (int round = 0; round < 20; round++)
    {
      const guint at_least = characters + 2 * kill_a_writer (rand);
      g_autoptr (MtTable) table = mt_test_open_table ();

      characters = mt_table_get_campaign (table)->characters->len;
      g_assert_true (characters == at_least || characters == at_least + 2);
      g_assert_cmpuint (mt_test_count_history (table), ==, 1 + characters);
      g_assert_cmpint (
          mt_database_ask (table->database,
                           "SELECT integrity_check = 'ok' FROM pragma_integrity_check"),
          ==, 1);

      mt_test_take_step (table, MT_UNDO);
      g_assert_cmpuint (mt_table_get_campaign (table)->characters->len, ==, characters - 2);
      mt_test_take_step (table, MT_REDO);
    }
}

static void
test_odd_names_come_back_as_typed (void)
{
  static const char *const names[] = {
    "Smith & <Sons>", "O'Hara \"Red\"", "x'); DROP TABLE traits; --",
    "%s%n {who}",     "C:\\u0000\\",    "Ω 龍 🎲"
  };
  g_autoptr (MtTable) table = mt_test_start_table ("wod");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const int id = mt_test_add (table, names[i]);
      g_autoptr (MtTable) reader = mt_test_open_table ();
      const MtCampaign *campaign = mt_table_get_campaign (reader);
      g_autoptr (GPtrArray) entries = mt_table_read_history (reader, G_MAXINT64, 1, NULL);
      g_autofree char *line =
          mt_event_describe (((MtHistoryEntry *) entries->pdata[0])->event, campaign->game);
      g_autofree char *expected = g_strconcat (names[i], " joined the roster", NULL);

      g_assert_cmpstr (mt_campaign_get_character (campaign, id)->name, ==, names[i]);
      g_assert_cmpstr (line, ==, expected);
    }
}

static void
test_control_characters_stay_only_in_notes (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const int id = mt_test_add (table, "\tIda\x1f\n Bell\x7f");
  MtChange *change = mt_table_begin (table);
  g_autoptr (MtTable) reader = NULL;

  mt_command_set_detail (change, id, MT_DETAIL_NOTES, "one\n\ttwo\x1f");
  mt_test_commit (table, change);
  reader = mt_test_open_table ();
  g_assert_cmpstr (mt_texts_get (mt_test_find (reader, "Ida Bell")->details, MT_DETAIL_NOTES), ==,
                   "one\n\ttwo\x1f");
}

static void
assert_name_refused (MtTable *table, const char *name, const char *reason)
{
  g_autoptr (MtChange) change = mt_table_begin (table);
  GError *error = NULL;

  mt_command_add_character (change, name, FALSE);
  g_assert_false (mt_table_commit (table, change, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, reason);
}

static void
test_impossible_names_are_refused (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  g_autofree char *too_long = g_strnfill (MT_MAX_NAME_LENGTH + 1, 'x');

  mt_test_add (table, "Zo\u00eb");
  mt_test_add (table, too_long + 1);
  assert_name_refused (table, "ZOE\u0308", "already");
  assert_name_refused (table, too_long, "too long");
  assert_name_refused (table, "Ida\xc3", "UTF-8");
  assert_name_refused (table, "\x01\x02", "empty");
}

static void
test_unreadable_history_is_passed_over (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  g_autoptr (GPtrArray) entries = NULL;

  mt_test_add (table, "Ida");
  run_sql (
      "UPDATE events SET kind = 'levitated' WHERE id = 1; UPDATE events SET arguments = '{' WHERE id = 2");
  entries = mt_table_read_history (table, G_MAXINT64, 5, NULL);
  g_assert_cmpuint (entries->len, ==, 2);
  MT_EACH (const MtHistoryEntry, entry, entries)
    g_assert_cmpint (entry->event->kind, ==, MT_EVENT_UNKNOWN);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/storage/a-foreign-database-is-refused", test_a_foreign_database_is_refused);
  g_test_add_func ("/storage/a-newer-database-is-refused", test_a_newer_database_is_refused);
  g_test_add_func ("/storage/garbage-is-refused", test_garbage_is_refused);
  g_test_add_func ("/storage/a-cut-off-database-is-refused", test_a_cut_off_database_is_refused);
  g_test_add_func ("/storage/a-full-database-loses-nothing", test_a_full_database_loses_nothing);
  g_test_add_func ("/storage/a-failing-write-loses-nothing", test_a_failing_write_loses_nothing);
  g_test_add_func ("/storage/a-killed-writer-leaves-whole-commands",
                   test_a_killed_writer_leaves_whole_commands);
  g_test_add_func ("/storage/odd-names-come-back-as-typed", test_odd_names_come_back_as_typed);
  g_test_add_func ("/storage/control-characters-stay-only-in-notes",
                   test_control_characters_stay_only_in_notes);
  g_test_add_func ("/storage/impossible-names-are-refused", test_impossible_names_are_refused);
  g_test_add_func ("/storage/unreadable-history-is-passed-over",
                   test_unreadable_history_is_passed_over);
  return g_test_run ();
}
