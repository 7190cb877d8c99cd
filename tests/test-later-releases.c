/* What users made goes on working when a later release ships something of the same id. That release
 * is played by files that GLib lays over the shipped ones. */

#include <glib/gstdio.h>

#include "campaign/values/mt-traits.h"
#include "cli/mt-cli-answer.h"
#include "commands/sheet/mt-extra-traits.h"
#include "game/mt-game-files.h"
#include "game/mt-shipped-ids.h"
#include "house-rules/mt-game-change.h"
#include "support/mt-test-files.h"
#include "support/mt-test-games.h"
#include "support/mt-test-workspace.h"
#include "json/mt-json-patch.h"
#include "json/mt-json.h"

#define RESOURCES "/org/mettle/Mettle"
#define OWN_SAGA                                                                                   \
  "{'id': 'saga', 'extends': 'wod', 'label': 'My Saga', 'pools': {'willpower': {'max': 9}}}"

static char *overlay;

static void
ship (const char *folder, const char *name, const char *text)
{
  g_autofree char *parent = g_build_filename (overlay, folder, NULL);
  g_autofree char *path = g_build_filename (parent, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_test_queue_destroy ((GDestroyNotify) mt_test_empty_folder, overlay);
}

static GBytes *
read_resource (const char *path)
{
  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static void
ship_saga (void)
{
  g_autoptr (GBytes) example = read_resource (RESOURCES "/examples/wod.json");

  ship ("games", "saga.json", "{\"id\": \"saga\", \"extends\": \"wod\", \"label\": \"Saga\"}");
  ship ("examples", "saga.json", g_bytes_get_data (example, NULL));
}

/* Each differs from what the tests' users make in all that it can. */
static void
ship_traits (void)
{
  g_autofree char *added = g_strdelimit (
      g_strdup ("{'traits': {"
                "'karma': {'label': 'Karma', 'group': 'body', 'default': 7, 'ceiling': 8},"
                "'fame-rank': {'label': 'Renown', 'group': 'body', 'formula': 'wits'},"
                "'poise': {'label': 'Poise', 'group': 'merits', 'formula': 'fame-rank'}},"
                "'details': {'lineage': {'label': 'Lineage', 'suggestions': ['Old']}}}"),
      "'", '"');
  g_autoptr (GBytes) bytes = read_resource (RESOURCES "/games/wod.json");
  g_autoptr (JsonNode) book =
      mt_json_parse_tree (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  g_autoptr (JsonNode) patch = mt_json_parse_tree (added, strlen (added), NULL);
  g_autoptr (JsonNode) tree = mt_json_merge (book, patch);
  g_autofree char *text = mt_json_format (tree);

  ship ("games", "wod.json", text);
}

/* Runs @line, in which @ is a file's path without its ending; the answer is the caller's. */
static char *
ask (const char *line, int status)
{
  g_autofree char *path = mt_test_get_path ();
  g_autoptr (GString) whole = g_string_new (line);
  g_auto (GStrv) argv = NULL;
  MtCliAnswer answer;

  g_string_replace (whole, "@", path, 0);
  argv = mt_test_split_command ("mettle-cli", whole->str);
  answer = mt_cli_answer (argv);
  if (answer.status != status)
    g_error ("%s: exit status %d: %s", line, answer.status, answer.text);
  return answer.text;
}

static void
run (const char *line)
{
  g_free (ask (line, 0));
}

static void
expect_times (const char *line, const char *part, guint times)
{
  g_autofree char *text = ask (line, 0);
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  if (g_strv_length (pieces) != times + 1)
    g_error ("%s: “%s” is not %u times in: %s", line, part, times, text);
}

static void
expect (const char *line, const char *part)
{
  expect_times (line, part, 1);
}

static void
write_beside (const char *ending, const char *text)
{
  g_autofree char *database = mt_test_get_path ();
  g_autofree char *path = g_strconcat (database, ending, NULL);
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "'", '"');

  g_assert_true (g_file_set_contents_full (path, quoted, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
remove_own_saga (void)
{
  g_autofree char *path = mt_test_get_game_path ("saga.json");

  g_assert_no_errno (g_remove (path));
}

static gboolean
is_offered_update (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();

  return mt_game_catalog_find_update (mt_workspace_get_games (workspace),
                                      mt_workspace_get_campaign (workspace)->game)
         != NULL;
}

static void
test_first_traits_are_known (void)
{
  g_auto (GStrv) ids = mt_game_files_list_shipped ();

  for (char **id = ids; *id != NULL; id++)
    if (!mt_game_has_first_traits (*id))
      g_error ("%s needs a row in mt-shipped-ids.c", *id);
}

static void
test_own_game_wins (void)
{
  ship_saga ();
  expect ("games", "saga · Saga");
  write_beside (".json", OWN_SAGA);
  run ("check-game @.json");
  run ("install-game @.json");
  expect ("games", "saga · ");
  expect ("games", "saga · My Saga");
  expect_times ("print-game saga", "\"saga\"", 1);
  g_free (ask ("example --game saga", 2));

  mt_test_drop_game ("heir.json", "{'id': 'heir', 'extends': 'saga'}");
  run ("new-campaign First --game heir");
  run ("add Ann");
  expect ("show Ann", "9 of 9");
  expect ("change-game saga", "My Saga");
  g_assert_false (is_offered_update ());
  mt_test_drop_game ("saga.json", "{'id': 'saga', 'extends': 'wod', 'label': 'Newer'}");
  g_assert_true (is_offered_update ());
  expect ("change-game saga", "Newer");
}

static void
test_own_game_extends_its_namesake (void)
{
  ship_saga ();
  mt_test_drop_game ("saga.json", "{'id': 'saga', 'extends': 'saga', 'label': 'Mine'}");
  expect ("new-campaign First --game saga", "Mine");
}

static void
test_copy_of_own_game_is_kept (void)
{
  g_autoptr (MtWorkspace) workspace = NULL;
  g_autoptr (GPtrArray) choices = NULL;

  mt_test_drop_game ("saga.json", OWN_SAGA);
  run ("new-campaign First --game saga");
  run ("add Ann");
  run ("export @.json");
  remove_own_saga ();
  ship_saga ();

  g_assert_false (is_offered_update ());
  run ("change-game saga");
  expect ("show Ann", "9 of 9");
  run ("change-game focus");
  workspace = mt_test_open_workspace ();
  choices = mt_game_change_list_choices (mt_workspace_get_campaign (workspace),
                                         mt_workspace_get_games (workspace));
  g_assert_cmpstr (mt_named_get_label (choices, "saga"), ==, "My Saga");
  expect ("change-game saga", "My Saga");
  run ("import @.json");
  expect ("show Ann --campaign 'First 2'", "9 of 9");
}

static void
test_shipped_game_is_kept (void)
{
  ship_saga ();
  run ("new-campaign First --game saga");
  run ("add Ann");
  run ("export @.json");
  mt_test_drop_game ("saga.json", OWN_SAGA);

  g_assert_false (is_offered_update ());
  run ("house-rule spends.power.cost=2");
  expect ("show Ann", "2 of 2");
  run ("import @.json");
  expect ("show Ann --campaign 'First 2'", "2 of 2");
}

/* Plays @making and then @asking, whose answers must be the same when the game gains its traits:
 * in the campaign from before, in its archive, and in one that is made anew. */
static void
expect_the_same (const char *game, const char *const *making, const char *const *asking)
{
  static const char *const campaigns[] = { "Old", "'Old 2'", "New" };
  g_autofree char *old = g_strconcat ("new-campaign Old --game ", game, NULL);
  g_autofree char *new = g_strconcat ("new-campaign New --game ", game, NULL);
  g_autoptr (GPtrArray) answers = g_ptr_array_new_with_free_func (g_free);

  run (old);
  for (const char *const *line = making; *line != NULL; line++)
    run (*line);
  run ("export @.json");
  for (const char *const *line = asking; *line != NULL; line++)
    g_ptr_array_add (answers, ask (*line, 0));

  ship_traits ();
  run ("import @.json");
  run (new);
  for (const char *const *line = making; *line != NULL; line++)
    run (*line);
  for (gsize i = 0; i < G_N_ELEMENTS (campaigns); i++)
    for (guint j = 0; j < answers->len; j++)
      {
        g_autofree char *line = g_strconcat (asking[j], " --campaign ", campaigns[i], NULL);
        g_autofree char *answer = ask (line, 0);

        g_assert_cmpstr (answer, ==, answers->pdata[j]);
      }
}

static void
test_extra_trait (gconstpointer game)
{
  mt_test_drop_game ("heir.json", "{'id': 'heir', 'extends': 'wod'}");
  expect_the_same (game,
                   (const char *[]){ "add-trait Karma mental-skills", "add-trait Renown merits",
                                     "add Ann karma=10 renown=4", "add Bo",
                                     "specialty Ann karma Debts", NULL },
                   (const char *[]){ "odds Ann karma+renown", "odds Bo karma+5", NULL });
  expect ("show Ann", "Karma 10");
  expect ("show Ann", "Renown");
  run ("remove-trait karma");
  expect ("show Ann", "Karma 7");
}

static void
test_extra_trait_of_one_character (void)
{
  g_autofree char *database = mt_test_get_path ();
  g_autofree char *path = g_strconcat (database, ".csv", NULL);
  g_autoptr (GBytes) csv = NULL;
  g_auto (GStrv) pieces = NULL;

  expect_the_same ("wod",
                   (const char *[]){ "add Ann", "add Bo", "add-trait Karma merits --only Ann",
                                     "set Ann karma=10", NULL },
                   (const char *[]){ "odds Ann karma", NULL });
  expect ("show Ann", "Karma");
  expect ("show Bo", "Karma 7");
  run ("export @.csv");
  csv = mt_test_read_file (path);
  pieces = g_strsplit (g_bytes_get_data (csv, NULL), "Karma", -1);
  g_assert_cmpuint (g_strv_length (pieces), ==, 2);
  run ("remove-trait karma --only Ann");
}

static void
test_column_makes_a_trait (void)
{
  write_beside (".csv", "Name,Karma\nAnn,10\n");
  expect_the_same ("wod", (const char *[]){ "import @.csv --column Karma=new-merits", NULL },
                   (const char *[]){ "odds Ann karma", NULL });
}

static void
test_window_refuses_a_namesake (void)
{
  g_autoptr (MtWorkspace) workspace = NULL;
  g_autoptr (MtChange) change = NULL;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  ship_traits ();
  workspace = mt_test_start_workspace ("wod");
  change = mt_change_new ((MtCampaign *) mt_workspace_get_campaign (workspace), rand);
  g_assert_false (mt_command_add_trait (change, MT_NOBODY, "Karma", "merits"));
  mt_test_take_error (&change->error, MT_ERROR_INPUT, "already names something");
  run ("add-trait Karma merits");
  g_free (ask ("add-trait Karma merits", 2));
}

static const char *const odds[] = { "odds Ann karma+renown", "odds Bo karma+renown+2", NULL };

static void
test_house_rules (void)
{
  expect_the_same (
      "wod",
      (const char *[]){ "house-rule traits.karma.label=Karma traits.karma.group=merits",
                        "house-rule 'traits.renown={\"label\": \"Renown\", \"group\": \"merits\"}'",
                        "house-rule details.lineage.label=Blood", "add Ann karma=10 renown=1",
                        "add Bo", "write Ann lineage Young", NULL },
      odds);
  expect ("show Ann", "Renown");
  expect ("show Ann --campaign Old --json", "Young");
  run ("reset-house-rules traits.karma");
  expect ("show Bo", "Karma 7");
}

static void
test_house_rule_in_the_same_group (void)
{
  expect_the_same ("wod",
                   (const char *[]){ "house-rule traits.karma.ceiling=8 traits.karma.group=body",
                                     "house-rule spends.power.cost=2", "add Ann", NULL },
                   (const char *[]){ "odds Ann karma+2", NULL });
}

static void
test_house_rule_without_a_group (void)
{
  expect_the_same ("wod", (const char *[]){ "house-rule traits.karma.ceiling=3", "add Ann", NULL },
                   (const char *[]){ "odds Ann karma+2", NULL });
}

static void
test_house_rule_removes_the_group (void)
{
  expect_the_same ("wod", (const char *[]){ "house-rule groups.merits=null", "add Ann", NULL },
                   (const char *[]){ "odds Ann wits", NULL });
}

static void
test_house_rule_amends_a_later_trait (void)
{
  ship_traits ();
  run ("new-campaign First --game wod");
  run ("house-rule traits.karma.ceiling=20");
  run ("add Ann");
  expect ("show Ann", "Karma 7");
  run ("set Ann karma=20");
}

static void
test_file_that_extends (void)
{
  write_beside (".game", "{'id': 'heir', 'extends': 'wod', 'details': {'lineage': {}}, 'traits': {"
                         "'karma': {'label': 'Karma', 'group': 'merits'},"
                         "'renown': {'label': 'Renown', 'group': 'merits', 'ceiling': 5}}}");
  g_free (mt_test_get_game_path ("heir.json"));
  run ("install-game @.game");
  expect_the_same ("heir",
                   (const char *[]){ "install-game @.game", "add Ann karma=10 renown=1", "add Bo",
                                     "write Ann lineage Young", NULL },
                   odds);
  run ("change-game heir --campaign Old");
  expect ("show Ann --campaign Old", "Karma 10");
}

static void
ignore (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

int
main (int argc, char **argv)
{
  g_autofree char *overlays = NULL;
  int status = 0;

  overlay = g_dir_make_tmp ("mettle-overlay-XXXXXX", NULL);
  overlays = g_strconcat (RESOURCES "=", overlay, NULL);
  g_setenv ("G_RESOURCE_OVERLAYS", overlays, TRUE);
  /* GLib tells of every file that it lays over another. */
  g_log_set_handler ("GLib-GIO", G_LOG_LEVEL_MESSAGE, ignore, NULL);
  mt_test_games_begin ();
  mt_test_init (&argc, &argv);

  g_test_add_func ("/later/first-traits-are-known", test_first_traits_are_known);
  g_test_add_func ("/later/own-game-wins", test_own_game_wins);
  g_test_add_func ("/later/own-game-extends-its-namesake", test_own_game_extends_its_namesake);
  g_test_add_func ("/later/copy-of-own-game-is-kept", test_copy_of_own_game_is_kept);
  g_test_add_func ("/later/shipped-game-is-kept", test_shipped_game_is_kept);
  g_test_add_data_func ("/later/extra-trait/wod", "wod", test_extra_trait);
  g_test_add_data_func ("/later/extra-trait/shipped-heir", "cofd", test_extra_trait);
  g_test_add_data_func ("/later/extra-trait/own-heir", "heir", test_extra_trait);
  g_test_add_func ("/later/extra-trait-of-one-character", test_extra_trait_of_one_character);
  g_test_add_func ("/later/column-makes-a-trait", test_column_makes_a_trait);
  g_test_add_func ("/later/window-refuses-a-namesake", test_window_refuses_a_namesake);
  g_test_add_func ("/later/house-rules", test_house_rules);
  g_test_add_func ("/later/house-rule-in-the-same-group", test_house_rule_in_the_same_group);
  g_test_add_func ("/later/house-rule-without-a-group", test_house_rule_without_a_group);
  g_test_add_func ("/later/house-rule-removes-the-group", test_house_rule_removes_the_group);
  g_test_add_func ("/later/house-rule-amends-a-later-trait", test_house_rule_amends_a_later_trait);
  g_test_add_func ("/later/file-that-extends", test_file_that_extends);
  status = g_test_run ();

  mt_test_games_end ();
  g_assert_no_errno (g_rmdir (overlay));
  g_free (overlay);
  return status;
}
