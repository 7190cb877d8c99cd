/* The reader of game files, on the shipped and example games with faults put into them. */

#include "commands/sheet/mt-roster-commands.h"
#include "game/mt-game-files.h"
#include "game/reader/mt-game-reader.h"
#include "house-rules/mt-rule-settings.h"
#include "roll/mt-forecast.h"
#include "support/mt-test-commands.h"
#include "support/mt-test-games.h"
#include "support/mt-test-workspace.h"
#include "workspace/window/mt-roll-preview.h"
#include "json/mt-json-patch.h"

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
      g_autoptr (GString) text = mt_test_read_game_file (faults[i].game);
      GError *error = NULL;

      g_assert_cmpuint (g_string_replace (text, faults[i].sound, faults[i].faulty, 1), ==, 1);
      g_assert_null (read_game (text, &error));
      mt_test_take_error (&error, MT_ERROR_INPUT, faults[i].message);
    }
}

/* The game's whole file, with what it extends. */
static JsonNode *
read_tree (const char *id)
{
  g_autoptr (GString) text = mt_test_read_game_file (id);

  return mt_game_is_shipped (id) ? mt_game_files_read_shipped (id, NULL)
                                 : json_from_string (text->str, NULL);
}

static void
test_faults_of_the_roll_model (void)
{
  static const struct
  {
    const char *game;
    const char *path;
    const char *value; /* with ' for " */
    const char *message;
  } faults[] = {
    { "v5", "dice.at-least", "0", "dice.at-least: This must be from 1 to 200" },
    { "v5", "dice.takes-target", "1", "dice.takes-target: This must be" },
    { "v5", "dice.kinds.hunger.count", "'hungre'",
      "hunger.count: “hungre” is unknown. Did you mean “hunger”?" },
    { "v5", "dice.kinds.hunger.color", "'red'", "hunger.color: A colour is written" },
    { "v5", "dice.kinds.hunger.sides", "6", "hunger.success-from: This key is missing" },
    { "v5", "dice.tallies.tens.face", "0", "tens.face: This must be from 1" },
    { "v5", "dice.tallies.tens.up-to", "9", "tens.up-to: This must be from 10" },
    { "v5", "dice.tallies.tens.kinds", "['hungre']",
      "tens.kinds: “hungre” is unknown. Did you mean “hunger”?" },
    { "v5", "dice.tallies.tens.badge", "'moon'", "“moon” is not one of: none, star, skull" },
    { "v5", "dice.tallies.tens.sets.of", "1", "sets.of: This must be from 2 to 10" },
    { "v5", "dice.tallies.tens.sets", "{'of': 2}", "sets.each-adds: This key is missing" },
    { "v5", "dice.tallies.margin", "{'face': 1}", "“margin” already means something else" },
    { "v5", "dice.outcomes.critical.if", "'tenz > 1'",
      "critical.if: “tenz” is unknown. Did you mean “tens”?" },
    { "v5", "dice.outcomes.critical.if", "'wits > 1'", "critical.if: “wits” is unknown" },
    { "v5", "dice.outcomes.win.if", "'tens = 0'", "There is no outcome for “succeeded”" },
    { "v5", "dice.outcomes.win.then", "{'luck': 1}", "win.then.luck: “luck” is unknown" },
    { "v5", "dice.chance-die", "{'success-from': 10, 'fumble': 1}", "dice.outcomes: " },
    { "v5", "rolls.rouse", "{'label': 'Rouse'}", "rolls.rouse.pool: This key is missing" },
    { "v5", "rolls.rouse.pool", "'result'", "rolls.rouse.pool: “result” is unknown" },
    { "v5", "rolls.rouse.target", "0", "rolls.rouse.target: This must be from 1" },
    { "v5", "rolls.frenzy.needs", "'hunger'", "rolls.frenzy.reason: This key is missing" },
    { "v5", "rolls.rouse.if-failed.hunger", "'value +'", "if-failed.hunger: " },
    { "v5", "rolls.rouse.if-succeeded", "{'hunger': null}", "if-succeeded.hunger: " },
    { "v5", "pools.willpower.marks", "{'one': {}}", "marks: A track has two kinds of mark" },
    { "v5", "pools.willpower.marks", "{'one': {}, 'max': {}}", "“max” already means something" },
    { "v5", "pools.willpower.overflows", "true", "willpower.overflows: There is no such key" },
    { "v5", "pools.willpower.recovers", "{'week': 1}", "recovers.week: “week” is unknown" },
    { "v5", "pools.willpower.recovers", "{'scene': null}", "recovers.scene: " },
    { "v5", "pools.willpower.impairs", "{'by': 2}", "impairs.groups: This key is missing" },
    { "v5", "health.impairs.groups", "['limbs']", "health.impairs.groups: “limbs” is unknown" },
    { "v5", "health.impairs.by", "0", "health.impairs.by: This must be from 1" },
    { "v5", "health.margin-hurts", "1", "health.margin-hurts: This must be" },
    { "v5", "health.wounds.superficial.halved", "2", "superficial.halved: This must be" },
    { "v5", "gains.desire.clears", "'deep'", "“deep” is not one of: superficial, aggravated" },
    { "v5", "spends.blood-surge.check", "'rose'",
      "check: “rose” is unknown. Did you mean “rouse”?" },
    { "v5", "spends.blood-surge.effect.count", "'pool'", "effect.count: “pool” is unknown" },
    { "v5", "spends.reroll.effect.choose", "0", "effect.choose: This must be from 1" },
    { "v5", "spends.reroll.effect.spares-kinds", "['blue']", "spares-kinds: “blue” is unknown" },
    { "v5", "spends.reroll.effect.spares-tallies", "['ones']",
      "spares-tallies: “ones” is unknown" },
    { "v5", "spends.reroll.when", "'any-time'",
      "spends.reroll.effect: “reroll-some” does not fit “any-time” with these dice. "
      "Moments that fit it: after-roll. Effects that fit this moment: none, ignore-wounds." },
    { "v5", "spends.reroll.effect", "{'kind': 'add-to-total', 'by': 1}",
      "Moments that fit it: —. Effects that fit this moment: reroll, reroll-some." },
    { "fate", "dice.sides", "6", "dice.sides: There is no such key" },
    { "fate", "dice.count", "'dice'", "dice.count: “dice” is unknown" },
    { "fate", "spends.invoke.effect.by", "0", "effect.by: This must be from 1" },
    { "blades", "dice.keep", "'best'", "“best” is not one of: all, highest, lowest" },
    { "blades", "dice.usual-target", "0", "dice.usual-target: This must be from 1" },
    { "blades", "dice.explodes", "true", "dice.explodes: There is no such key" },
    { "blades", "dice.tallies.sixes.sets", "{'of': 2, 'each-adds': 1}",
      "sets: Sets add successes" },
    { "savage-worlds", "dice.sides", "'pool'", "dice.sides: “pool” is unknown" },
    { "savage-worlds", "dice.kinds-compete", "'yes'", "dice.kinds-compete: This must be" },
    { "savage-worlds", "spends.benny.effect.keeps-better", "1", "keeps-better: This must be" },
    { "savage-worlds", "spends.benny.effect", "{'kind': 'reroll-some'}",
      "Moments that fit it: —." },
    { "year-zero", "groups.skills.gives", "'geer'",
      "groups.skills.gives: “geer” is unknown. Did you mean “gear”?" },
    { "year-zero", "traits.melee.gives", "'luck'", "traits.melee.gives: “luck” is unknown" },
    { "year-zero", "dice.kinds.gear.replaces", "true", "gear.replaces: There is no such key" },
    { "year-zero", "spends.push.then.attributes", "'fives'",
      "then.attributes: “fives” is unknown" },
    { "destiny", "dice.tallies", "{'ones': {'face': 1}}", "do not go with faces that decide" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (JsonNode) sound = read_tree (faults[i].game);
      g_auto (GStrv) path = g_strsplit (faults[i].path, ".", -1);
      g_autofree char *json = g_strdelimit (g_strdup (faults[i].value), "'", '"');
      g_autoptr (JsonNode) value = json_from_string (json, NULL);
      g_autoptr (JsonNode) faulty = mt_json_put (sound, (const char *const *) path, value);
      g_autoptr (GError) error = NULL;
      g_autoptr (MtGame) game = mt_game_read_tree (faulty, &error);

      if (game != NULL || strstr (error->message, faults[i].message) == NULL)
        g_test_fail_printf ("%s=%s: %s", faults[i].path, json,
                            game != NULL ? "accepted" : error->message);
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

static void
assert_forecast_is_sound (const MtCampaign *campaign, const MtSpend *spend)
{
  const MtCharacter *roller = campaign->characters->pdata[0];
  const MtRollRequest request = {
    .roller = roller->id, .pool = "3", .spends = &(MtSpendChoice){ spend->id }, .n_spends = 1
  };
  g_autoptr (MtForecast) forecast = mt_forecast_new (campaign, &request, NULL);

  if (forecast != NULL && forecast->worth != NULL)
    g_assert_cmpfloat_with_epsilon (mt_distribution_weigh (forecast->worth), 1, 1e-6);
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
  MT_EACH (const MtSpend, spend, game->spends)
    assert_forecast_is_sound (campaign, spend);
  MT_EACH_IN_ARRAY (const MtRuleSetting, setting, settings)
    g_assert_false (mt_rule_setting_read (campaign, setting).changed
                    && setting->kind != MT_RULE_SETTING_REFUND);
}

static void
test_fuzz (gconstpointer id)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (JsonNode) tree = read_tree (id);
  g_autofree char *json = json_to_string (tree, FALSE);
  g_autoptr (GString) sound = g_string_new (json);
  g_autoptr (GArray) spans = find_tokens (sound->str);
  int accepted = 0;

  for (int left = g_test_thorough () ? 4000 : 120; left > 0; left--)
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
  g_assert_cmpint (accepted, >, 3);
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
  g_autoptr (GPtrArray) trees = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int accepted = 0;

  for (const char *const *id = mt_test_list_games (); *id != NULL; id++)
    g_ptr_array_add (trees, read_tree (*id));

  MT_EACH (JsonNode, original, trees)
    {
      g_autoptr (JsonNode) tree = json_node_ref (original);

      for (int left = g_test_thorough () ? 2000 : 70; left > 0; left--)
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
  g_test_add_func ("/game-reader/faults-of-the-roll-model", test_faults_of_the_roll_model);
  mt_test_add_for_each_game ("/game-reader/fuzz", test_fuzz);
  g_test_add_func ("/game-reader/fuzz-by-grafting", test_fuzz_by_grafting);
  return g_test_run ();
}
