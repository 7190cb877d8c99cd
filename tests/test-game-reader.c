/* The reader of game files, on the shipped games with faults put into them. */

#include "commands/sheet/mt-roster-commands.h"
#include "game/mt-game-files.h"
#include "game/reader/mt-game-reader.h"
#include "house-rules/mt-rule-settings.h"
#include "support/mt-test-commands.h"
#include "support/mt-test-workspace.h"
#include "workspace/window/mt-roll-preview.h"
#include "json/mt-json-patch.h"

static GString *
load (const char *id)
{
  g_autofree char *path = g_strdup_printf ("/org/mettle/Mettle/games/%s.json", id);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_string_new (g_bytes_get_data (bytes, NULL));
}

static MtGame *
read_game (const GString *text, GError **error)
{
  g_autoptr (MtJson) json = mt_json_parse (text->str, text->len, error);

  return json != NULL ? mt_game_read (json, error) : NULL;
}

static void
test_faults_are_told_with_their_path (void)
{
  static const struct
  {
    const char *game;
    const char *sound;
    const char *faulty;
    const char *message;
  } faults[] = {
    { "wod", "\"format\": 1", "\"format\": 2", "format: " },
    { "wod", "\"summary\"", "\"sumary\"", "sumary: There is no such key" },
    { "wod", "\"wits\": {", "\"Quick Wits\": {", "traits.Quick Wits: An id is" },
    { "wod", "\"size\": {", "\"willpower-max\": {", "defined twice" },
    { "wod", "resolve + composure", "resolve + calm", "pools.willpower.max: “calm”" },
    { "wod", "min(dexterity, wits)", "min(dexterity", "traits.defense.formula: " },
    { "wod", "stamina + size", "stamina + health",
      "traits.health.formula: The formulas depend on each other in a cycle: health → health." },
    { "wod", "\"again-from\": 9", "\"again-from\": 1", "endless" },
    { "wod", "\"per\": \"scene\"", "\"per\": \"week\"", "limits.vice.per: “week”" },
    { "wod", "\"before-own-roll\"", "\"after-roll\"", "spends.go-for-broke.effect: " },
    { "wod", "\"fumbled\"", "\"failed\"", "no outcome for “fumbled”" },
    { "focus", "[\"critical-failure\"]", "[\"skull\"]", "dice.kinds.risk.faces.1: “skull”" },
    { "focus", "\"to\": \"skill\"", "\"to\": \"luck\"", "spends.upgrade.effect.to: “luck”" },
    { "focus", "\"full\"", "\"half\"", "“half” is not one of: full, empty" },
    { "destiny", "\"per\": \"session\"", "\"per\": \"roll\"", "gains.nomination.limit: " },
    { "destiny", "\"implies\": \"save\"", "\"implies\": \"dodge\"",
      "traits.strength-save.implies: “dodge” is unknown" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) text = load (faults[i].game);
      GError *error = NULL;

      g_assert_cmpuint (g_string_replace (text, faults[i].sound, faults[i].faulty, 1), ==, 1);
      g_assert_null (read_game (text, &error));
      mt_test_take_error (&error, MT_ERROR_INPUT, faults[i].message);
    }
}

/* Where each text, number and flag lies, as pairs of a start and an end. */
static GArray *
find_tokens (const char *text)
{
  g_autoptr (GRegex) token = g_regex_new ("\"[^\"]*\"|[0-9]+|true", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (int));

  for (g_regex_match (token, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      int span[2];

      g_match_info_fetch_pos (match, 0, &span[0], &span[1]);
      g_array_append_vals (spans, span, 2);
    }
  return spans;
}

/* Puts another of the file's own tokens, or a value of another kind, in place of one. */
static GString *
mutate (const GString *sound, const GArray *spans, GRand *rand)
{
  static const char *const strangers[] = {
    "0", "1", "-1", "20", "9999", "\"\"", "null", "[]", "{}"
  };
  const int count = (int) spans->len / 2;
  const int *place = &g_array_index (spans, int, (gsize) 2 * g_rand_int_range (rand, 0, count));
  const int *other = &g_array_index (spans, int, (gsize) 2 * g_rand_int_range (rand, 0, count));
  GString *text = g_string_new_len (sound->str, place[0]);

  if (g_rand_int_range (rand, 0, 3) == 0)
    g_string_append (text, strangers[g_rand_int_range (rand, 0, G_N_ELEMENTS (strangers))]);
  else
    g_string_append_len (text, sound->str + other[0], other[1] - other[0]);
  return g_string_append (text, sound->str + place[1]);
}

/* Whatever the reader lets through, the engine must be able to play. */
static void
play (MtGame *game, GRand *rand)
{
  g_autoptr (MtCampaign) empty = mt_campaign_new (1, "Test", game);
  g_autoptr (MtChange) opening = mt_change_new (empty, rand);
  g_autoptr (MtCampaign) campaign = mt_campaign_ref (opening->campaign);
  g_autoptr (MtRollDraft) draft = mt_roll_draft_new ();
  g_autoptr (GArray) settings = mt_rule_settings_list (game);

  mt_command_add_character (opening, "Ida", FALSE);
  mt_command_add_character (opening, "Max", FALSE);
  g_assert_no_error (opening->error);
  for (int i = 0; i < 30; i++)
    {
      g_autoptr (MtChange) change = mt_change_new (campaign, rand);

      mt_test_pick_command (rand)->run (change, rand);
      if (change->error != NULL)
        continue;
      mt_campaign_unref (campaign);
      campaign = mt_campaign_ref (change->campaign);
    }

  mt_roll_draft_set_pool (draft, "3");
  mt_roll_preview_free (mt_roll_preview_new (campaign, campaign->characters->pdata[0], draft));
  MT_EACH_IN_ARRAY (const MtRuleSetting, setting, settings)
    g_assert_false (mt_rule_setting_read (campaign, setting).changed
                    && setting->kind != MT_RULE_SETTING_REFUND);
}

static void
test_fuzz (void)
{
  static const char *const games[] = { "wod", "focus", "destiny", "classic-wod" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (GString) sound = load (games[i]);
      g_autoptr (GArray) spans = find_tokens (sound->str);
      int accepted = 0;

      for (int left = g_test_thorough () ? 10000 : 250; left > 0; left--)
        {
          g_autoptr (GString) text = mutate (sound, spans, rand);
          GError *error = NULL;
          g_autoptr (MtGame) game = read_game (text, &error);

          accepted += game != NULL;
          if (game != NULL)
            play (game, rand);
          else
            mt_test_take_error (&error, MT_ERROR_INPUT, ": ");
        }
      g_assert_cmpint (accepted, >, 10);
    }
}

/* The keys down to some value of @tree. */
static GStrv
pick_path (JsonNode *tree, GRand *rand)
{
  g_autoptr (GStrvBuilder) path = g_strv_builder_new ();

  do
    {
      g_autoptr (GList) keys = json_object_get_members (json_node_get_object (tree));
      const char *key =
          g_list_nth_data (keys, g_rand_int_range (rand, 0, (int) g_list_length (keys)));

      g_strv_builder_add (path, key);
      tree = json_object_get_member (json_node_get_object (tree), key);
    }
  while (JSON_NODE_HOLDS_OBJECT (tree) && json_object_get_size (json_node_get_object (tree)) > 0
         && g_rand_int_range (rand, 0, 4) > 0);
  return g_strv_builder_end (path);
}

/* Keeps taking parts out of a game and grafting on those of others, for as long as it stays sound,
 * so that mechanisms meet which no shipped game has together. */
static void
test_fuzz_by_grafting (void)
{
  g_auto (GStrv) ids = mt_game_files_list_shipped ();
  g_autoptr (GPtrArray) trees = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int accepted = 0;

  for (char **id = ids; *id != NULL; id++)
    g_ptr_array_add (trees, mt_game_files_read_shipped (*id, NULL));

  MT_EACH (JsonNode, shipped, trees)
    {
      g_autoptr (JsonNode) tree = json_node_ref (shipped);

      for (int left = g_test_thorough () ? 4000 : 100; left > 0; left--)
        {
          JsonNode *donor = g_rand_int_range (rand, 0, 3) > 0
                                ? trees->pdata[g_rand_int_range (rand, 0, (int) trees->len)]
                                : NULL;
          g_auto (GStrv) keys = pick_path (donor != NULL ? donor : tree, rand);
          const char *const *path = (const char *const *) keys;
          g_autoptr (JsonNode) grafted = mt_json_put (tree, path, mt_json_descend (donor, path));
          g_autoptr (MtGame) game = mt_game_read_tree (grafted, NULL);

          if (game == NULL)
            continue;
          accepted++;
          play (game, rand);
          json_node_unref (tree);
          tree = g_steal_pointer (&grafted);
        }
    }
  g_assert_cmpint (accepted, >, 100);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/game-reader/faults-are-told-with-their-path",
                   test_faults_are_told_with_their_path);
  g_test_add_func ("/game-reader/fuzz", test_fuzz);
  g_test_add_func ("/game-reader/fuzz-by-grafting", test_fuzz_by_grafting);
  return g_test_run ();
}
