/* What goes out as an archive comes back. `-m thorough` plays many more campaigns. */

#include "base/mt-each.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"
#include "commands/sheet/mt-campaign-commands.h"
#include "commands/sheet/mt-sheet-commands.h"
#include "mt-test-archive.h"
#include "store/archive/mt-archive-reader.h"
#include "store/archive/mt-archive-tree.h"
#include "workspace/mt-workspace-private.h"

#define INES "Ines Okafor"

static int
get_trait (MtWorkspace *workspace, const char *name, const char *trait)
{
  return mt_traits_get_value (mt_workspace_get_campaign (workspace), mt_test_find (workspace, name),
                              trait);
}

static MtPoints
get_points (MtWorkspace *workspace, const char *name)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);

  return mt_points_get (campaign, mt_test_find (workspace, name), campaign->game->pools->pdata[0]);
}

static void
test_round_trip (gconstpointer game)
{
  for (guint32 seed = 1; seed <= (g_test_thorough () ? 24 : 1); seed++)
    {
      g_autoptr (MtWorkspace) workspace = mt_test_open_example (game);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

      g_test_message ("seed %u", seed);
      for (int i = 0; i < 10; i++)
        {
          mt_test_play (workspace, rand, 30);
          if (i % 3 == 0 && mt_workspace_find_step (workspace, MT_UNDO) != 0)
            mt_test_take_step (workspace, MT_UNDO);
          mt_test_assert_comes_back (workspace);
        }
      g_assert_true (mt_workspace_delete_campaign (workspace, NULL));
    }
}

static void
test_mid_fight (void)
{
  static const char *const lines[] = {
    "join '" INES "'",
    "throwaway Ghoul --initiative 30 --health 6",
    "roll-initiative --faces 4",
    "next-combatant",
    "damage '" INES "' 2 lethal",
    "counter '" INES "' Bullets 6",
    "save-roll '" INES "' Pistol dex+firearms --wound lethal",
    "extend '" INES "' Ash int+science 10",
    "roll-saved '" INES "' Pistol --against Ghoul --with ranged --faces 8,9,1,2,3",
  };
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    mt_test_run (workspace, lines[i]);
  mt_test_assert_comes_back (workspace);

  mt_test_run (workspace, "deal");
  g_assert_cmpstr (mt_campaign_get_acting (mt_workspace_get_campaign (workspace))->name, ==, INES);
  g_assert_cmpint (mt_int_map_get (mt_test_find (workspace, "Ghoul")->wounds, "lethal", 0), ==, 2);
}

/* Nothing is installed: the archive alone has this game. */
static void
test_own_rules (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");
  g_autofree char *text = mt_test_export (workspace, NULL);
  g_autofree char *own = NULL;
  g_autoptr (GString) keys =
      g_string_new ("\"game\": \"ours\", \"campaign_games\": [{\"game\": \"ours\", \"file\": ");
  g_autoptr (GBytes) shipped =
      g_resources_lookup_data ("/org/mettle/Mettle/games/wod.json", 0, NULL);
  g_autofree char *file =
      mt_test_replace (g_bytes_get_data (shipped, NULL), "\"id\": ?\"wod\"", "\"id\": \"ours\"");

  mt_json_append_text (keys, file);
  g_string_append (keys, "}]");
  own = mt_test_replace (text, "\"game\": \"wod\"", keys->str);
  g_assert_true (mt_workspace_delete_campaign (workspace, NULL));
  mt_archive_outcome_free (mt_test_import (workspace, own));

  mt_test_run (workspace, "house-rule pools.willpower.max=wits+7");
  mt_test_assert_comes_back (workspace);
  g_assert_cmpstr (mt_workspace_get_campaign (workspace)->game->id, ==, "ours");
  g_assert_cmpint (get_points (workspace, INES).max, ==, 9);

  /* What the other game has no use for must travel too. */
  mt_test_run (workspace, "change-game destiny");
  mt_test_assert_comes_back (workspace);
  mt_test_run (workspace, "change-game ours");
  g_assert_cmpint (get_trait (workspace, INES, "science"), ==, 3);
  g_assert_cmpint (get_points (workspace, INES).max, ==, 9);
}

/* The made-up next version has a migration that fills a table from the characters. */
static void
test_older_version (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");
  g_autofree char *text = mt_test_export (workspace, NULL);
  g_autoptr (MtJson) json = mt_json_parse (text, strlen (text), NULL);
  g_autofree char *path =
      g_test_build_filename (G_TEST_BUILT, "safety", "next-schema.gresource", NULL);
  g_autoptr (GResource) next_schema = g_resource_load (path, NULL);
  g_autoptr (MtDatabase) migrated = NULL;
  g_autofree char *newer = NULL;
  GError *error = NULL;

  g_resources_register (next_schema);
  mt_json_require_text (mt_json_get_root (json), "kind");
  g_assert_true (mt_archive_recognise (json));
  migrated = mt_archive_read_rows (json, NULL, NULL);
  g_assert_cmpint (mt_database_ask (migrated, "SELECT count(*) FROM horses"), ==,
                   mt_workspace_get_campaign (workspace)->characters->len);

  g_clear_object (&workspace);
  workspace = mt_test_open_workspace ();
  mt_archive_outcome_free (mt_test_import (workspace, text));
  g_assert_cmpint (get_trait (workspace, INES, "science"), ==, 3);
  newer = mt_test_export (workspace, NULL);
  g_resources_unregister (next_schema);

  g_assert_null (mt_test_read_archive (newer, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "newer Mettle");
}

static void
collect_tables (const MtArchiveTable *table, GHashTable *names)
{
  g_hash_table_add (names, (gpointer) table->name);
  MT_EACH (const MtArchiveTable, child, table->children)
    {
      MT_EACH_IN_ARRAY (const MtArchiveColumn, column, table->columns)
        g_assert_cmpstr (column->name, !=, child->name);
      collect_tables (child, names);
    }
}

/* A new table that does not hang on the campaign would be lost without a word. */
static void
test_every_table (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();
  g_autoptr (MtArchiveTable) tree = mt_archive_tree_new (workspace->database);
  g_autoptr (GHashTable) archived = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) others = g_string_new (NULL);
  sqlite3_stmt *row = mt_database_query_values (
      workspace->database, "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name",
      NULL);

  collect_tables (tree, archived);
  while (mt_database_step (workspace->database, row))
    if (!g_hash_table_contains (archived, sqlite3_column_text (row, 0)))
      g_string_append_printf (others, "%s ", sqlite3_column_text (row, 0));
  g_assert_cmpstr (others->str, ==, "sqlite_sequence undo view_state ");
}

static void
test_new_campaign (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");
  g_autofree char *text = mt_test_export (workspace, NULL);
  g_autoptr (MtArchive) archive = mt_test_read_archive (text, NULL);
  g_autoptr (MtArchiveOutcome) preview = mt_workspace_preview_archive (workspace, archive, NULL);
  g_autoptr (MtArchiveOutcome) outcome = NULL;
  g_autoptr (MtWorkspace) next = NULL;

  g_assert_cmpstr (preview->campaign, ==, "Night Shift 2");
  g_assert_cmpstr (mt_workspace_get_campaign (workspace)->name, ==, "Night Shift");

  outcome = mt_workspace_import_archive (workspace, archive, "file.json", NULL);
  next = mt_test_open_workspace ();
  g_assert_cmpstr (outcome->campaign, ==, "Night Shift 2");
  g_assert_cmpstr (mt_workspace_get_campaign (next)->name, ==, "Night Shift 2");
  g_assert_cmpuint (outcome->imported->len, ==, mt_workspace_get_campaign (next)->characters->len);
}

static void
test_longest_name (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();
  g_autofree char *name = g_strnfill (100, 'x');
  g_autofree char *text = NULL;

  g_assert_true (mt_workspace_create_campaign (workspace, name, "wod", NULL));
  text = mt_test_export (workspace, NULL);
  mt_archive_outcome_free (mt_test_import (workspace, text));
  g_assert_true (g_str_has_suffix (mt_workspace_get_campaign (workspace)->name, "x 2"));
  mt_test_assert_comes_back (workspace);
}

/* The lines of the character's own part of an archive, after its id. */
static char *
export_sheet (MtWorkspace *workspace, const char *name)
{
  g_autofree char *text = mt_test_export (workspace, name);

  return mt_test_replace (text, "^.*?\"characters\": \\[\\s*{\\s*\"id\": \\d+", "");
}

static void
test_character (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");
  g_autoptr (MtArchiveOutcome) outcome = NULL;
  g_autofree char *text = NULL;
  g_autofree char *sheet = NULL;
  g_autofree char *empty = NULL;
  g_autofree char *arrived = NULL;
  g_autofree char *without_source = NULL;
  MtChange *change = NULL;

  mt_test_give_portrait (workspace, INES, 16);
  mt_test_run (workspace, "damage '" INES "' 2 lethal");
  mt_test_run (workspace, "counter '" INES "' Bullets 6");
  change = mt_workspace_begin (workspace);
  mt_command_set_campaign_notes (change, "The butler did it.");
  mt_test_commit (workspace, change);
  text = mt_test_export (workspace, INES);
  sheet = export_sheet (workspace, INES);
  g_assert_null (strstr (text, "\"steps\""));
  g_assert_null (strstr (text, "butler"));
  g_assert_null (strstr (text, "Landlord"));

  g_assert_true (mt_workspace_create_campaign (workspace, "Other", "wod", NULL));
  mt_test_add (workspace, "Bo");
  empty = mt_test_dump (workspace);
  outcome = mt_test_import (workspace, text);
  g_assert_null (outcome->campaign);
  g_assert_cmpstr (outcome->imported->pdata[0], ==, INES);
  g_assert_cmpuint (outcome->warnings->len, ==, 0);

  arrived = export_sheet (workspace, INES);
  without_source = mt_test_replace (arrived, "\"import-source\": \"[^\"]*\",\\s*", "");
  g_assert_cmpstr (without_source, ==, sheet);

  mt_test_take_step (workspace, MT_UNDO);
  mt_test_assert_dump (workspace, empty);
  mt_test_take_step (workspace, MT_REDO);
  mt_test_assert_comes_back (workspace);
}

static void
test_character_again (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("wod");
  g_autofree char *text = mt_test_export (workspace, INES);
  g_autofree char *wiser = mt_test_replace (text, "\"wits\": 2", "\"wits\": 4");
  g_autoptr (MtArchiveOutcome) outcome = NULL;
  MtChange *change = NULL;

  g_assert_true (mt_workspace_create_campaign (workspace, "Other", "wod", NULL));
  mt_archive_outcome_free (mt_test_import (workspace, text));
  mt_test_run (workspace, "rename '" INES "' Doc");
  mt_test_run (workspace, "set Doc willpower=2");
  mt_test_run (workspace, "boost Doc strength+1");
  change = mt_workspace_begin (workspace);
  mt_command_set_detail (change, mt_test_find (workspace, "Doc")->id, MT_DETAIL_NOTES, "Mine");
  mt_test_commit (workspace, change);

  outcome = mt_test_import (workspace, wiser);
  g_assert_cmpuint (mt_workspace_get_campaign (workspace)->characters->len, ==, 1);
  g_assert_cmpstr (outcome->updated->pdata[0], ==, "Doc");
  g_assert_nonnull (strstr (outcome->warnings->pdata[0], "notes"));
  g_assert_cmpint (get_trait (workspace, "Doc", "wits"), ==, 4);
  g_assert_cmpint (get_trait (workspace, "Doc", "strength"), ==, 3);
  g_assert_cmpint (get_points (workspace, "Doc").current, ==, 2);
  g_assert_cmpstr (mt_texts_get (mt_test_find (workspace, "Doc")->details, MT_DETAIL_NOTES), ==,
                   "Mine");
}

static void
test_character_elsewhere (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_example ("focus");
  g_autofree char *text = mt_test_export (workspace, "Ashet of the Wells");
  const int lore = get_trait (workspace, "Ashet of the Wells", "lore");
  g_autoptr (MtArchiveOutcome) outcome = NULL;
  GError *error = NULL;

  /* With no campaign, the character gets one. */
  g_assert_true (mt_workspace_delete_campaign (workspace, NULL));
  outcome = mt_test_import (workspace, text);
  g_assert_cmpstr (outcome->campaign, ==, "The Salt Road");
  g_assert_cmpuint (mt_workspace_get_campaign (workspace)->characters->len, ==, 1);

  /* Traits that the whole of the old campaign had come along. */
  g_assert_true (mt_workspace_create_campaign (workspace, "Bare", "focus", NULL));
  mt_archive_outcome_free (mt_test_import (workspace, text));
  g_assert_cmpint (lore, >, 0);
  g_assert_cmpint (get_trait (workspace, "Ashet of the Wells", "lore"), ==, lore);

  g_assert_true (mt_workspace_create_campaign (workspace, "Dark", "wod", NULL));
  g_assert_null (mt_test_try_import (workspace, text, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, "Will & Focus");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  mt_test_add_for_each_game ("/archive/round-trip", test_round_trip);
  g_test_add_func ("/archive/mid-fight", test_mid_fight);
  g_test_add_func ("/archive/own-rules", test_own_rules);
  g_test_add_func ("/archive/older-version", test_older_version);
  g_test_add_func ("/archive/every-table", test_every_table);
  g_test_add_func ("/archive/new-campaign", test_new_campaign);
  g_test_add_func ("/archive/longest-name", test_longest_name);
  g_test_add_func ("/archive/character/whole", test_character);
  g_test_add_func ("/archive/character/again", test_character_again);
  g_test_add_func ("/archive/character/elsewhere", test_character_elsewhere);
  return mt_test_run_with_games ();
}
