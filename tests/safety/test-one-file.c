/* Between commands the database is one whole file, which may be read, copied, moved or replaced
 * under an open table. */

#define _POSIX_C_SOURCE 200809L

#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

#include "commands/sheet/mt-sheet-commands.h"
#include "mt-test-safety.h"
#include "store/database/mt-schema.h"
#include "support/mt-test-disk.h"
#include "workspace/mt-workspace-archive.h"
#include "workspace/mt-workspace-backups.h"

#define CHANGE_COUNTER_AT 24

typedef void (*Replace) (GBytes *bytes);

/* As `mv` does. */
static void
replace_by_renaming (GBytes *bytes)
{
  g_autofree char *path = mt_test_get_path ();

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

/* As `cp --preserve` does. A test is too quick for some file systems' clocks. */
static void
replace_in_place (GBytes *bytes)
{
  g_autofree char *path = mt_test_get_path ();

  g_assert_no_errno (truncate (path, 0));
  if (g_bytes_get_size (bytes) > 0)
    mt_test_overwrite (path, 0, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_assert_no_errno (g_utime (path, &(struct utimbuf){ 1, 1 }));
}

static GBytes *
read_database (void)
{
  g_autofree char *path = mt_test_get_path ();

  return mt_test_read_file (path);
}

/* The file after @line has been run on a copy of the database. */
static GBytes *
play_on_a_copy (const char *line)
{
  g_autoptr (GBytes) bytes = read_database ();
  g_autofree char *copy = mt_test_get_side_path (".copy");
  g_autofree char *command = g_strdup_printf ("--db %s %s", copy, line);

  g_assert_true (g_file_set_contents (copy, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  mt_test_expect (command, 0, "");
  return mt_test_read_file (copy);
}

static void
assert_stored_roster (const char *expected)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) reader = mt_test_open_workspace ();
  g_autoptr (GString) names = g_string_new (NULL);

  MT_EACH (const MtCharacter, character, mt_workspace_get_campaign (reader)->characters)
    g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", character->name);
  g_assert_cmpstr (names->str, ==, expected);
  g_assert_true (mt_schema_verify (path, NULL, NULL));
}

static void
assert_another_process_lists (const char *name)
{
  g_auto (GStrv) argv = mt_test_split_command (g_getenv ("METTLE_CLI"), "list");
  g_autofree char *output = NULL;

  g_assert_true (
      g_spawn_sync (NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, NULL, NULL));
  g_assert_nonnull (strstr (output, name));
}

/* Closing any descriptor of a file drops all of the process's locks on it. */
static void
test_reading_the_file_loses_nothing (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_add (workspace, "Ida");
  g_bytes_unref (read_database ());
  assert_another_process_lists ("Ida");
  mt_test_add (workspace, "Joe");
  assert_another_process_lists ("Joe");
}

static void
test_a_copy_has_the_latest_command (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GBytes) copy = NULL;

  mt_test_add (workspace, "Ida");
  g_assert_false (mt_test_has_side_file ("-wal") || mt_test_has_side_file ("-journal"));
  copy = read_database ();
  g_clear_object (&workspace);
  mt_test_reset (copy);
  assert_stored_roster ("Ida");
}

static void
test_a_command_goes_to_the_new_file (gconstpointer replace)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GBytes) other = play_on_a_copy ("add Joe");
  g_autoptr (GBytes) own = NULL;

  /* Each file has had one more commit, so SQLite's own counter cannot tell them apart. */
  mt_test_add (workspace, "Ida");
  own = read_database ();
  g_assert_cmpmem ((const char *) g_bytes_get_data (own, NULL) + CHANGE_COUNTER_AT, 16,
                   (const char *) g_bytes_get_data (other, NULL) + CHANGE_COUNTER_AT, 16);

  ((Replace) replace) (other);
  mt_test_add (workspace, "Max");
  mt_test_find (workspace, "Joe");
  assert_stored_roster ("Joe Max");
}

static void
test_a_file_in_wal_mode_may_take_its_place (gconstpointer replace)
{
  g_autoptr (MtWorkspace) workspace = NULL;
  g_autoptr (GBytes) released = NULL;

  g_object_unref (mt_test_start_workspace ("wod"));
  mt_test_expect ("add Joe", 0, "");
  mt_test_run_sql ("PRAGMA journal_mode = WAL", TRUE);
  released = read_database ();
  workspace = mt_test_open_workspace ();
  mt_test_add (workspace, "Ida");

  ((Replace) replace) (released);
  mt_test_add (workspace, "Max");
  g_assert_false (mt_test_has_side_file ("-wal"));
  assert_stored_roster ("Joe Max");
}

static void
note_campaign (MtWorkspace *workspace, const MtChange *change, GString *names)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);

  g_string_append_printf (names, "[%s]", campaign != NULL ? campaign->name : "");
}

/* The first campaign of each database has the same id. */
static void
test_a_command_never_goes_to_another_campaign (gconstpointer replace)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = NULL;
  g_autoptr (GBytes) other = NULL;
  g_autoptr (GString) opened = g_string_new (NULL);
  g_autofree char *files = NULL;

  mt_test_expect ("new-campaign Other --game destiny", 0, "");
  other = read_database ();
  mt_test_reset (NULL);
  workspace = mt_test_start_workspace ("wod");
  g_signal_connect (workspace, "changed", G_CALLBACK (note_campaign), opened);

  ((Replace) replace) (other);
  files = mt_test_hash_files (path);
  mt_test_assert_adding_fails (workspace, MT_ERROR_INPUT, "“First” has been deleted or replaced");
  g_assert_false (mt_workspace_delete_campaign (workspace, NULL));
  g_assert_null (mt_workspace_write_archive (workspace, MT_NOBODY, NULL));
  mt_test_assert_files (path, files);

  g_assert_true (mt_workspace_refresh (workspace, NULL));
  g_assert_cmpstr (opened->str, ==, "[][Other]");
}

/* An empty or cut-off file may be a copy that is under way. */
static void
test_what_is_no_database_is_left_alone (gconstpointer replace)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GBytes) whole = read_database ();
  const struct
  {
    gsize size;
    MtError code;
    const char *message;
  } parts[] = {
    { 0, MT_ERROR_STORAGE, "not a Mettle database" },
    { 8192, MT_ERROR_DAMAGED, "is damaged" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, parts[i].size);
      g_autofree char *files = NULL;

      ((Replace) replace) (part);
      files = mt_test_hash_files (path);
      g_assert_false (mt_workspace_refresh (workspace, NULL));
      mt_test_assert_adding_fails (workspace, parts[i].code, parts[i].message);
      mt_test_assert_files (path, files);
    }

  ((Replace) replace) (whole);
  mt_test_add (workspace, "Ida");
  g_assert_false (mt_workspace_is_damaged (workspace));
  assert_stored_roster ("Ida");
}

static gint64
type_notes (MtWorkspace *workspace, gint64 step, const char *text)
{
  const int id = mt_test_find (workspace, "Ida")->id;
  MtChange *change = mt_workspace_begin_again (workspace, step);

  mt_command_set_detail (change, id, MT_DETAIL_NOTES, text);
  mt_test_commit (workspace, change);
  return mt_workspace_find_step (workspace, MT_UNDO);
}

/* Typing replaces its own last step, whose number is another command's in the new file. */
static void
test_typing_strikes_out_no_other_command (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GBytes) other = NULL;
  gint64 step = 0;

  mt_test_add (workspace, "Ida");
  other = play_on_a_copy ("add Joe");
  step = type_notes (workspace, 0, "Ow");
  replace_by_renaming (other);
  g_assert_true (mt_workspace_refresh (workspace, NULL));
  type_notes (workspace, step, "Owes");
  assert_stored_roster ("Ida Joe");
}

static void
test_a_file_that_is_gone_takes_no_command (void)
{
  g_autofree char *path = mt_test_get_path ();
  g_autofree char *away = mt_test_get_side_path (".away");
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  g_autoptr (GBytes) archive = NULL;

  g_assert_no_errno (g_rename (path, away));
  mt_test_assert_adding_fails (workspace, MT_ERROR_STORAGE, "has been moved or deleted");
  g_assert_no_errno (g_rename (away, path));
  mt_test_add (workspace, "Ida");
  assert_stored_roster ("Ida");

  /* An export is then the one way to save the campaign. */
  g_assert_no_errno (g_remove (path));
  mt_test_assert_adding_fails (workspace, MT_ERROR_STORAGE, "has been moved or deleted");
  archive = mt_workspace_write_archive (workspace, MT_NOBODY, NULL);
  g_assert_nonnull (
      g_strstr_len (g_bytes_get_data (archive, NULL), (gssize) g_bytes_get_size (archive), "Ida"));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
add_for_each_way (const char *name, GTestDataFunc test)
{
  g_autofree char *by_renaming = g_strdup_printf ("/one-file/%s/by-renaming", name);
  g_autofree char *in_place = g_strdup_printf ("/one-file/%s/in-place", name);

  g_test_add_data_func (by_renaming, (gconstpointer) replace_by_renaming, test);
  g_test_add_data_func (in_place, (gconstpointer) replace_in_place, test);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/one-file/reading-the-file-loses-nothing", test_reading_the_file_loses_nothing);
  g_test_add_func ("/one-file/a-copy-has-the-latest-command", test_a_copy_has_the_latest_command);
  g_test_add_func ("/one-file/typing-strikes-out-no-other-command",
                   test_typing_strikes_out_no_other_command);
  g_test_add_func ("/one-file/a-file-that-is-gone-takes-no-command",
                   test_a_file_that_is_gone_takes_no_command);
  add_for_each_way ("a-command-goes-to-the-new-file", test_a_command_goes_to_the_new_file);
  add_for_each_way ("a-file-in-wal-mode-may-take-its-place",
                    test_a_file_in_wal_mode_may_take_its_place);
  add_for_each_way ("a-command-never-goes-to-another-campaign",
                    test_a_command_never_goes_to_another_campaign);
  add_for_each_way ("what-is-no-database-is-left-alone", test_what_is_no_database_is_left_alone);
  return g_test_run ();
}
