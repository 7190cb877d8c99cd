/* The user's own game files: found, extended, installed, and kept with a campaign. */

#include <glib/gstdio.h>

#include "campaign/values/mt-points.h"
#include "cli/mt-cli-answer.h"
#include "support/mt-test-files.h"
#include "support/mt-test-games.h"
#include "support/mt-test-workspace.h"
#include "workspace/mt-workspace-import.h"

#define GRIM "{'id': 'grim', 'extends': 'wod', 'pools': {'willpower': {'max': 'resolve * 3'}}}"

static int
get_maximum (MtWorkspace *workspace)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);

  return mt_points_get (campaign, mt_test_find (workspace, "Ann"), campaign->game->pools->pdata[0])
      .max;
}

static MtWorkspace *
start_grim_table (void)
{
  MtWorkspace *workspace = NULL;

  mt_test_drop_game ("grim.json", GRIM);
  workspace = mt_test_start_workspace ("grim");
  mt_test_run (workspace, "add Ann resolve=2");
  g_assert_cmpint (get_maximum (workspace), ==, 6);
  return workspace;
}

static void
remove_game (const char *name)
{
  g_autofree char *path = mt_test_get_game_path (name);

  g_assert_no_errno (g_remove (path));
}

/* What mettle-cli prints for @line, which must end in @status; for the caller. */
static char *
ask (const char *line, int status)
{
  g_auto (GStrv) argv = mt_test_split_command ("mettle-cli", line);
  const MtCliAnswer answer = mt_cli_answer (argv);

  if (answer.status != status)
    g_error ("%s: exit status %d: %s", line, answer.status, answer.text);
  return answer.text;
}

static void
expect_answer (const char *line, int status, const char *part)
{
  g_autofree char *text = ask (line, status);

  if (strstr (text, part) == NULL)
    g_error ("%s: no “%s” in: %s", line, part, text);
}

static void
expect_check (const char *name, int status, const char *part)
{
  g_autofree char *path = mt_test_get_game_path (name);
  g_autofree char *line = g_strdup_printf ("check-game '%s'", path);

  expect_answer (line, status, part);
}

/* The manual's first block of @language; for the caller. */
static char *
read_block (const char *language)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", "game-files.md", NULL);
  g_autoptr (GBytes) manual = mt_test_read_file (path);
  g_autofree char *fence = g_strconcat ("```", language, "\n", NULL);
  const char *start = strstr (g_bytes_get_data (manual, NULL), fence);

  g_assert_nonnull (start);
  start += strlen (fence);
  return g_strndup (start, strstr (start, "```") - start);
}

static void
test_example_of_the_manual (void)
{
  g_autofree char *file = read_block ("json");
  g_autofree char *session = read_block ("console");
  g_autofree char *database = mt_test_get_path ();
  g_autofree char *folder = g_path_get_dirname (database);
  g_autofree char *path = g_build_filename (folder, "heist.json", NULL);
  g_autofree char *installed = mt_test_get_game_path ("heist.json");
  g_auto (GStrv) steps = g_strsplit (session, "$ mettle-cli ", -1);

  g_assert_true (g_file_set_contents (path, file, -1, NULL));
  g_assert_cmpuint (g_strv_length (steps), >, 5);
  for (char **step = steps + 1; *step != NULL; step++)
    {
      g_auto (GStrv) halves = g_strsplit (*step, "\n", 2);
      g_autoptr (GString) line = g_string_new (halves[0]);
      g_auto (GStrv) argv = NULL;
      g_autofree char *text = NULL;

      g_string_replace (line, "heist.json", path, 0);
      argv = mt_test_split_command ("mettle-cli", line->str);
      text = mt_cli_answer (argv).text;
      g_assert_cmpstr (text, ==, halves[1]);
    }
  g_assert_true (g_file_test (installed, G_FILE_TEST_IS_REGULAR));
}

static void
test_a_file_builds_on_others (void)
{
  g_autoptr (MtWorkspace) workspace = NULL;

  mt_test_drop_game ("any name.JSON", GRIM);
  mt_test_drop_game ("b.json",
                     "\xef\xbb\xbf{'id': 'grimmer', 'extends': 'grim', 'spends': {'power': null}}");
  workspace = mt_test_start_workspace ("Grimmer");
  mt_test_run (workspace, "add Ann resolve=2");
  g_assert_cmpint (get_maximum (workspace), ==, 6);
  expect_answer ("spend Ann power", 2, "It has: go-for-broke, resist.");
}

static void
test_faults (void)
{
  static const char *const faults[][2] = {
    { "{'id': 'a', 'extends': 'wod', 'pools': {'willpower': {'mxa': '1'}}}",
      "pools.willpower.mxa: There is no such key. Did you mean “max”?" },
    { "{'id': 'a', 'extend': 'wod'}", "extend: There is no such key. Did you mean “extends”?" },
    { "{'id': 'a', 'extends': 'wod', 'fight': {'colour': 1}}",
      "fight.colour: There is no such key. The keys here are: initiative, pass, throwaway." },
    { "{'id': 'a', 'extends': 'wod', 'pools': {'willpower': {'max': 'reslove'}}}",
      "pools.willpower.max: “reslove” is unknown. Did you mean “resolve”?" },
    { "{'id': 'a', 'extends': 'wod', 'traits': {'wits': {'formula': 'defense'}}}",
      "traits.wits.formula: The formulas depend on each other in a cycle: wits → defense → wits." },
    { "{'id': 'a', 'extends': 'wod', 'traits': {'speed': {'formula': '1 / (2 - 2)'}}}",
      "traits.speed.formula: For a new character this is a division by zero." },
    { "{'id': 'a', 'extends': 'wod', 'fight': {'initiative': {'adds': 'wits / armor'}}}",
      "fight.initiative.adds: For a new character this is a division by zero." },
    { "{'id': 'a', 'extends': 'wod', 'dice': {'again-from': 1}}", "dice.again-from: If every" },
    { "{'id': 'a', 'extends': 'wod', 'dice': {'sides': 1000, 'again-from': 2}}", "nearly endless" },
    { "{'id': 'a', 'extends': 'wod', 'health': {'wounds': {'max': {'label': 'M'}}}}",
      "health.wounds.max: “max” already means" },
    { "{'id': 'a', 'extends': 'wod', 'dice': {'outcomes': {'success': {'at-least': 2}}}}",
      "dice.outcomes.success: “success” already means" },
    { "{'id': 'a', 'extends': 'focus', 'dice': {'symbols': {'boon': {'plural-id': 'pool'}}}}",
      "dice.symbols.boon.plural-id: “pool” already means" },
    { "{'id': 'a', 'extends': 'wod', 'traits': {'luck': {'label': 'Wits'}}}",
      "traits.luck.label: " },
    { "{'id': 'a', 'extends': 'wod', 'traits': {'luck': {'label': 'A + B'}}}",
      "traits.luck.label: " },
    { "{'id': '../a', 'extends': 'wod'}", "id: An id is" },
    { "{'extends': 'wod'}", "id: This key is missing." },
    { "{'id': 'a', 'extends': 7}", "extends: This must be text." },
    { "{'id': 'a', 'extends': 'chess'}", "extends: No game “chess” is installed." },
    { "{'id': 'a', 'extends': 'a'}", "extends: The files extend each other in a cycle: a → a." },
    { "{'id': 'a', 'extends': 'b'}", "cycle: a → b → a." },
    { "{'id': 'a', 'extends': 'c'}", "extends: c.json: dice.sides: " },
    { "{'id': 'a',", "ends too early" },
  };

  mt_test_drop_game ("b.json", "{'id': 'b', 'extends': 'a'}");
  mt_test_drop_game ("c.json", "{'id': 'c', 'extends': 'wod', 'dice': {'sides': 0}}");
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      mt_test_drop_game ("a.json", faults[i][0]);
      expect_check ("a.json", 2, faults[i][1]);
      expect_answer ("games", 0, faults[i][1]);
    }
  expect_answer ("new-campaign First --game a", 2, "a.json: The JSON is empty or ends too early.");
  expect_check ("missing.json", 2, "missing.json");
  expect_check (".", 2, "not a file");
}

static void
test_work_is_bounded (void)
{
  g_autofree char *long_text = g_strnfill (MT_MAX_GAME_BYTES, 'x');
  g_autoptr (GString) doubling = g_string_new ("{'id': 'a', 'extends': 'wod', 'traits': {'t0': {}");
  g_autofree char *large = g_strconcat ("{'summary': '", long_text, "'}", NULL);

  mt_test_drop_game ("a.json", large);
  expect_check ("a.json", 2, "at most 200000 bytes");

  for (int i = 1; i < 400; i++)
    g_string_append_printf (doubling, ", 't%d': {'formula': 't%d + t%d'}", i, i - 1, i - 1);
  mt_test_drop_game ("a.json", g_string_append (doubling, "}}")->str);
  expect_check ("a.json", 2, "Too many formulas");
}

static void
test_ids_are_not_taken_twice (void)
{
  mt_test_drop_game ("copy.json", GRIM);
  mt_test_drop_game ("grim.json", GRIM);
  mt_test_drop_game ("mine.json", "{'id': 'wod', 'extends': 'wod'}");
  expect_answer ("games", 0, "copy.json: id: Another file already has “grim”.");
  expect_answer ("games", 0, "mine.json: id: “wod” comes with Mettle.");
}

static void
test_a_campaign_outlives_its_file (void)
{
  g_autoptr (MtWorkspace) workspace = start_grim_table ();

  mt_test_drop_game ("grim.json", "{'id': 'grim'");
  mt_test_run (workspace, "spend Ann power");
  expect_answer ("change-game grim", 2, "grim.json: ");
  remove_game ("grim.json");
  mt_test_run (workspace, "change-game focus");
  mt_test_run (workspace, "change-game grim");
  g_assert_cmpint (get_maximum (workspace), ==, 6);
  expect_answer ("campaign-game", 0, "resolve * 3");
}

static void
test_an_update_keeps_the_house_rules_that_fit (void)
{
  g_autoptr (MtWorkspace) workspace = start_grim_table ();
  MtGameCatalog *catalog = mt_workspace_get_games (workspace);

  mt_test_run (workspace, "house-rule spends.power.cost=2 spends.resist.cost=3");
  g_assert_null (
      mt_game_catalog_find_update (catalog, mt_workspace_get_campaign (workspace)->game));
  mt_test_drop_game ("grim.json", "{'id': 'grim', 'extends': 'wod', 'spends': {'power': null}}");
  g_assert_nonnull (
      mt_game_catalog_find_update (catalog, mt_workspace_get_campaign (workspace)->game));

  expect_answer ("change-game grim", 0,
                 "grim was updated from its file\nThe house rule for spends.power no longer fits");
  expect_answer ("house-rules", 0, "spends.resist.cost=3\n");
  mt_test_run (workspace, "list");
  g_assert_cmpint (get_maximum (workspace), ==, 3);
  mt_test_take_step (workspace, MT_UNDO);
  g_assert_cmpint (get_maximum (workspace), ==, 6);
}

static void
test_an_export_carries_the_game (void)
{
  g_autoptr (MtWorkspace) workspace = start_grim_table ();
  g_autofree char *database = mt_test_get_path ();
  g_autofree char *export = g_strdup_printf ("export '%s.json'", database);
  g_autofree char *import = g_strdup_printf ("import '%s.json'", database);

  mt_test_run (workspace, "house-rule spends.power.cost=2");
  mt_test_run (workspace, "change-game classic-wod");
  mt_test_run (workspace, "roll Ann 2 --target 8 --spend automatic-success --faces 1,1");
  mt_test_run (workspace, export);
  remove_game ("grim.json");

  mt_test_run (workspace, import);
  g_assert_true (mt_workspace_load_campaign (workspace, "First 2", NULL));
  g_assert_cmpint (mt_throw_get_worth (mt_workspace_get_campaign (workspace)->roll->throw).value,
                   ==, 1);
  mt_test_run (workspace, "change-game grim");
  expect_answer ("spend Ann power --overrule", 0, "6 → 4");
}

static void
test_an_import_can_start_a_users_game (void)
{
  static const char csv[] = "Name,Resolve\nAnn,2\n";
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (csv, strlen (csv));
  g_autoptr (MtImportFile) file = mt_import_file_new ("party.csv", bytes, NULL, NULL, NULL);
  g_autoptr (MtImportReport) report = mt_import_report_new ();

  mt_test_drop_game ("grim.json", GRIM);
  g_assert_true (mt_workspace_import (workspace, file,
                                      &(MtImportRequest){ .new_game = "grim", .new_name = "Party" },
                                      report, NULL));
  remove_game ("grim.json");
  mt_test_run (workspace, "add Max");
  g_assert_cmpint (get_maximum (workspace), ==, 6);
}

static void
test_extra_traits_wait_for_a_group (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("focus");

  mt_test_drop_game (
      "closed.json",
      "{'id': 'closed', 'extends': 'focus', 'groups': {'attributes': {'open': false}, 'skills': null}, 'traits': {'focus': {'group': null}}}");
  mt_test_run (workspace, "add Ann");
  mt_test_run (workspace, "add-trait Riding skills --only Ann");
  mt_test_run (workspace, "set Ann riding=3");
  mt_test_run (workspace, "change-game closed");
  expect_answer ("roll Ann riding", 2, "There is no trait");
  mt_test_run (workspace, "duplicate Ann");
  mt_test_run (workspace, "change-game focus");
  expect_answer ("show 'Ann 1'", 0, "Riding 3");
}

static void
test_an_effect_that_depends_on_itself_is_a_fault (void)
{
  mt_test_drop_game ("loop.json",
                     "{'id': 'loop', 'extends': 'wod', 'library': {'rage':"
                     " {'kind': 'merit', 'effects': ['stamina + defense', 'wits + stamina']}}}");
  expect_check ("loop.json", 2, "loop.json: library.rage.effects: The effects would depend");
  expect_answer ("new-campaign First --game loop", 0, "First");
}

int
main (int argc, char **argv)
{
  int status = 0;

  mt_test_games_begin ();
  mt_test_init (&argc, &argv);
  g_test_add_func ("/game-files/example-of-the-manual", test_example_of_the_manual);
  g_test_add_func ("/game-files/a-file-builds-on-others", test_a_file_builds_on_others);
  g_test_add_func ("/game-files/faults", test_faults);
  g_test_add_func ("/game-files/work-is-bounded", test_work_is_bounded);
  g_test_add_func ("/game-files/ids-are-not-taken-twice", test_ids_are_not_taken_twice);
  g_test_add_func ("/game-files/a-campaign-outlives-its-file", test_a_campaign_outlives_its_file);
  g_test_add_func ("/game-files/an-update-keeps-the-house-rules-that-fit",
                   test_an_update_keeps_the_house_rules_that_fit);
  g_test_add_func ("/game-files/an-export-carries-the-game", test_an_export_carries_the_game);
  g_test_add_func ("/game-files/an-import-can-start-a-users-game",
                   test_an_import_can_start_a_users_game);
  g_test_add_func ("/game-files/extra-traits-wait-for-a-group", test_extra_traits_wait_for_a_group);
  g_test_add_func ("/game-files/an-effect-that-depends-on-itself-is-a-fault",
                   test_an_effect_that_depends_on_itself_is_a_fault);
  status = g_test_run ();
  mt_test_games_end ();
  return status;
}
