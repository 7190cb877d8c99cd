/* Files that are damaged or not this Mettle's own keep every byte. */

#define _POSIX_C_SOURCE 200809L

#include <glib/gstdio.h>
#include <unistd.h>

#include "mt-test-safety.h"
#include "store/backup/mt-restore.h"
#include "store/database/mt-schema.h"
#include "support/mt-test-disk.h"
#include "workspace/mt-workspace-backups.h"

#define RECIPES "CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('Soup');"
#define RENAME_IN_LOG "PRAGMA journal_mode = WAL; UPDATE campaigns SET name = 'Only in the log'"
#define CORRUPTIONS 300

/* Not even a restore may replace it. */
static void
assert_refused_untouched (const char *reason)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *files = mt_test_hash_files (path);
  g_autofree char *create = g_strdup_printf ("--db %s.good example --game wod", path);
  g_autofree char *restore = g_strdup_printf ("restore-backup %s.good", path);

  mt_test_expect ("new-campaign Second --game wod", 3, reason);
  mt_test_expect (create, 0, "");
  mt_test_expect (restore, 3, reason);
  mt_test_assert_files (path, files);
}

static void
test_garbage_is_refused (void)
{
  static const char *const texts[] = { "x", "Milk, eggs, thirty ten-sided dice.\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) text = g_bytes_new_static (texts[i], strlen (texts[i]));

      mt_test_reset (text);
      assert_refused_untouched ("not a Mettle database");
    }
}

static void
test_a_foreign_database_is_refused (void)
{
  static const char *const scripts[] = {
    RECIPES,
    "PRAGMA application_id = 7",
    "PRAGMA journal_mode = WAL;" RECIPES,
    /* This one spills into the file before its commit, and so leaves a hot journal. */
    RECIPES "PRAGMA cache_size = 1; BEGIN; INSERT INTO recipes VALUES (zeroblob (500000))",
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (scripts); i++)
    {
      mt_test_reset (NULL);
      mt_test_run_sql (scripts[i / 2], i % 2 == 0);
      assert_refused_untouched ("not a Mettle database");
    }
}

static void
test_a_newer_database_is_refused (void)
{
  static const char *const scripts[] = {
    "PRAGMA user_version = 999",
    "PRAGMA journal_mode = WAL; PRAGMA user_version = 999",
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (scripts); i++)
    {
      mt_test_reset (NULL);
      g_object_unref (mt_test_start_workspace ("wod"));
      mt_test_run_sql (scripts[i / 2], i % 2 == 0);
      assert_refused_untouched ("newer Mettle");
    }
}

/* A campaign that has been played in, and its backup. Returns its rows. */
static char *
play_and_back_up (void)
{
  g_autofree char *path = mt_test_get_path ();

  mt_test_expect ("example --game wod", 0, "");
  mt_test_expect ("--seed 1 roll 'Tobias Wren' 5 --spend go-for-broke", 0, "");
  mt_test_expect ("backup", 0, "");
  return mt_test_dump_rows (path);
}

/* @line must come upon the damage. */
static void
assert_set_aside_and_restored (const char *line, const char *rows)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *files = mt_test_hash_files (path);
  g_autoptr (MtBackup) good = mt_restore_find_latest_good (path);
  g_auto (MtReplaced) replaced = { NULL };

  mt_test_expect (line, 3, "brings back the latest good backup");
  mt_test_assert_files (path, files);
  g_assert_true (mt_restore (path, good->path, &replaced, NULL));
  g_assert_true (replaced.is_damaged);
  mt_test_assert_files (replaced.path, files);
  mt_test_assert_rows (path, rows);
}

static void
test_a_cut_off_database_is_set_aside (void)
{
  static const off_t first_sizes[] = { 0, 1, 15, 16, 99, 100, 512 };
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *rows = play_and_back_up ();
  GStatBuf whole;

  g_assert_no_errno (g_stat (path, &whole));
  for (gsize i = 0; i < G_N_ELEMENTS (first_sizes); i++)
    {
      g_assert_no_errno (truncate (path, first_sizes[i]));
      assert_set_aside_and_restored ("add Ida", rows);
    }
  /* By turns within a page and at its end. */
  for (off_t size = whole.st_size - 1, turn = 0; size > 0; size -= turn++ % 2 ? 3 * 4096 + 1 : 4095)
    {
      g_assert_no_errno (truncate (path, size));
      assert_set_aside_and_restored ("add Ida", rows);
    }
}

static void
test_a_wiped_header_is_damage (void)
{
  static const char zeros[4096];
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *rows = play_and_back_up ();

  mt_test_overwrite (path, 0, zeros, sizeof zeros);
  assert_set_aside_and_restored ("list", rows);
}

static void
test_the_log_is_set_aside_with_its_file (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *rows = play_and_back_up ();
  g_autofree char *files = NULL;

  mt_test_run_sql (RENAME_IN_LOG, FALSE);
  mt_test_spoil_table (path, "characters");
  files = mt_test_hash_files (path);
  g_assert_nonnull (strstr (files, "-wal"));
  assert_set_aside_and_restored ("list", rows);

  mt_test_run_sql (RENAME_IN_LOG, FALSE);
  g_assert_no_errno (truncate (path, 0));
  assert_set_aside_and_restored ("list", rows);
}

static void
test_hidden_damage_is_never_backed_up (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *rows = play_and_back_up ();
  g_autoptr (GPtrArray) daily = mt_test_list_backups (MT_BACKUP_DAILY);

  mt_test_spoil_table (path, "view_state");
  mt_test_expect ("list", 0, "Tobias Wren");
  mt_test_expect ("backup", 3, "is damaged");
  g_assert_cmpuint (mt_test_count_backups (MT_BACKUP_MANUAL), ==, 1);

  /* The next day's backup finds it. */
  g_assert_no_errno (g_remove (((const MtBackup *) daily->pdata[0])->path));
  assert_set_aside_and_restored ("add Ida", rows);
}

static void
test_a_lost_table_or_column_is_damage (void)
{
  g_autofree char *rows = play_and_back_up ();

  mt_test_run_sql ("DROP TABLE entries", TRUE);
  assert_set_aside_and_restored ("list", rows);
  mt_test_expect ("list", 0, "Tobias Wren");
  mt_test_run_sql ("ALTER TABLE view_state RENAME COLUMN value TO valve", TRUE);
  assert_set_aside_and_restored ("backup", rows);
}

static void
test_damage_without_a_backup_says_so (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *files = NULL;

  g_object_unref (mt_test_start_workspace ("wod"));
  g_assert_no_errno (truncate (path, 6000));
  files = mt_test_hash_files (path);
  mt_test_expect ("--json list", 3, "\"code\": \"storage\"");
  mt_test_expect ("list", 3, "has no good backup");
  mt_test_assert_files (path, files);
}

static void
test_an_open_table_never_writes_to_a_damaged_file (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *rows = play_and_back_up ();
  g_autoptr (MtWorkspace) unaware = mt_test_open_workspace ();
  g_autoptr (MtWorkspace) aware = mt_test_open_workspace ();

  mt_test_spoil_table (path, "view_state");
  g_assert_null (mt_workspace_recall (aware, 0, "anything"));
  g_assert_true (mt_workspace_is_damaged (aware));
  mt_test_assert_adding_fails (aware, MT_ERROR_DAMAGED, "is damaged");

  /* Another's commit leaves the file as damaged as it was. */
  mt_test_add (unaware, "Max");
  mt_test_assert_adding_fails (aware, MT_ERROR_DAMAGED, "is damaged");

  mt_test_expect ("--json restore-backup", 0, "\"damaged\": true");
  mt_test_assert_rows (path, rows);
  mt_test_add (unaware, "Ida");
  mt_test_add (aware, "Joe");
  mt_test_find (aware, "Ida");
}

static GBytes *
read_played_database (void)
{
  g_autofree char *path = mt_test_get_path ();

  g_free (play_and_back_up ());
  return mt_test_read_file (path);
}

/* Wherever bytes go wrong, Mettle must live to offer the backup. */
static void
test_corrupt_bytes_never_crash (void)
{
  static const char *const lines[] = { "--json list", "history", "undo", "next scene" };
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (GBytes) sound = read_played_database ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const guint8 *bytes = g_bytes_get_data (sound, NULL);
  const int size = (int) g_bytes_get_size (sound);
  int noticed = 0;

  for (int round = 0; round < (g_test_thorough () ? 50 : 1) * CORRUPTIONS; round++)
    {
      const guint8 wrong = g_rand_boolean (rand) ? 0 : g_rand_int (rand);
      g_autofree char *log = g_strconcat (path, "-wal", NULL);
      int place = 0;

      /* Most of the file is unused room, and zero. */
      do
        place = g_rand_int_range (rand, 0, size);
      while (bytes[place] == 0 || bytes[place] == wrong);

      g_test_message ("Byte %d becomes %d", place, wrong);
      g_remove (log);
      g_assert_no_errno (truncate (path, 0));
      mt_test_overwrite (path, 0, bytes, size);
      mt_test_overwrite (path, place, &wrong, 1);
      for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
        mt_test_try (lines[i], NULL);
      noticed += !mt_schema_verify (path, NULL, NULL);
    }
  g_assert_cmpint (noticed, >, CORRUPTIONS / 10);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/damage/garbage-is-refused", test_garbage_is_refused);
  g_test_add_func ("/damage/a-foreign-database-is-refused", test_a_foreign_database_is_refused);
  g_test_add_func ("/damage/a-newer-database-is-refused", test_a_newer_database_is_refused);
  g_test_add_func ("/damage/a-cut-off-database-is-set-aside", test_a_cut_off_database_is_set_aside);
  g_test_add_func ("/damage/a-wiped-header-is-damage", test_a_wiped_header_is_damage);
  g_test_add_func ("/damage/the-log-is-set-aside-with-its-file",
                   test_the_log_is_set_aside_with_its_file);
  g_test_add_func ("/damage/hidden-damage-is-never-backed-up",
                   test_hidden_damage_is_never_backed_up);
  g_test_add_func ("/damage/a-lost-table-or-column-is-damage",
                   test_a_lost_table_or_column_is_damage);
  g_test_add_func ("/damage/damage-without-a-backup-says-so", test_damage_without_a_backup_says_so);
  g_test_add_func ("/damage/an-open-table-never-writes-to-a-damaged-file",
                   test_an_open_table_never_writes_to_a_damaged_file);
  g_test_add_func ("/damage/corrupt-bytes-never-crash", test_corrupt_bytes_never_crash);
  return g_test_run ();
}
