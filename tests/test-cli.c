/* mettle-cli as a process: its streams and exit statuses. The scripts try its commands. */

#include "support/mt-test-workspace.h"

/* Checks the exit status, how standard output starts, and what standard error holds. */
static void
assert_run (const char *line, int status, const char *start, const char *complaint)
{
  g_auto (GStrv) argv = mt_test_split_command (g_getenv ("METTLE_CLI"), line);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  g_autoptr (GError) error = NULL;
  int wait_status = 0;

  g_assert_true (g_spawn_sync (NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, &errors,
                               &wait_status, NULL));
  if (g_spawn_check_wait_status (wait_status, &error))
    g_assert_cmpint (status, ==, 0);
  else
    g_assert_error (error, G_SPAWN_EXIT_ERROR, status);
  g_assert_cmpstr (errors, ==, complaint);
  g_assert_true (g_utf8_validate (output, -1, NULL));
  if (!g_str_has_prefix (output, start) || (*start == '\0' && *output != '\0'))
    g_error ("%s: %s", line, output);
}

static void
test_each_code_has_its_exit_status (void)
{
  g_autofree char *path = mt_test_get_path ();

  assert_run ("--json new-campaign Test --game wod", 0, "{\"ok\": true", "");
  assert_run ("--json undo", 1, "{\"ok\": false, \"code\": \"not-applicable\"", "");
  assert_run ("--json show Ida", 2, "{\"ok\": false, \"code\": \"input\"", "");
  g_assert_true (g_file_set_contents (path, "No database, but a note to self.", -1, NULL));
  assert_run ("--json list", 3, "{\"ok\": false, \"code\": \"storage\"", "");
}

static void
test_people_get_sentences (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  assert_run ("add Ida", 0, "Ida joined the roster\n", "");
  assert_run ("list", 0, "Ida: Willpower 2 of 2\n", "");
  assert_run ("gain Ida rest", 1, "", "Willpower is already full.\n");
  assert_run ("--help", 0, "mettle-cli [--db FILE]", "");
}

static void
test_invalid_text_gets_a_valid_reply (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  assert_run ("--json show \xff", 2, "{\"ok\": false", "");
  assert_run ("show \xff", 2, "", "There is no character called “\uFFFD”.\n");
}

static void
test_a_seed_repeats_the_dice (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  char *faces[3];

  for (int i = 0; i < 3; i++)
    {
      mt_test_run (workspace, i < 2 ? "--seed 7 roll - 20" : "--seed 8 roll - 20");
      faces[i] = mt_roll_list_faces (mt_workspace_get_campaign (workspace)->roll, 0);
    }
  g_assert_cmpstr (faces[0], ==, faces[1]);
  g_assert_cmpstr (faces[0], !=, faces[2]);
  for (int i = 0; i < 3; i++)
    g_free (faces[i]);
}

static void
test_notation_needs_no_database (void)
{
  g_autofree char *path = mt_test_get_path ();

  assert_run ("--json dice 2d6", 0, "{\"ok\": true", "");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/cli/each-code-has-its-exit-status", test_each_code_has_its_exit_status);
  g_test_add_func ("/cli/people-get-sentences", test_people_get_sentences);
  g_test_add_func ("/cli/invalid-text-gets-a-valid-reply", test_invalid_text_gets_a_valid_reply);
  g_test_add_func ("/cli/a-seed-repeats-the-dice", test_a_seed_repeats_the_dice);
  g_test_add_func ("/cli/notation-needs-no-database", test_notation_needs_no_database);
  return g_test_run ();
}
