/* The knobs that the window turns, alone and in the midst of play. */

#include "campaign/mt-campaign-validation.h"
#include "house-rules/mt-game-change.h"
#include "house-rules/mt-house-rules.h"
#include "house-rules/mt-rule-settings.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"
#include "support/mt-test-commands.h"
#include "support/mt-test-table.h"

#define SPEND(id, kind) (&(MtKnob){ MT_SUBJECT_SPEND, g_intern_string (id), (kind) })
#define WILLPOWER(kind) (&(MtKnob){ MT_SUBJECT_POOL, g_intern_string ("willpower"), (kind) })

static const char *const games[] = { "wod", "focus", "destiny", "cofd", "classic-wod" };

static void
turn (MtTable *table, const MtKnob *knob, int value, const char *text)
{
  MtChange *change = mt_table_begin (table);

  mt_command_turn_knob (change, mt_table_get_games (table), knob, value, text);
  mt_test_commit (table, change);
}

static void
assert_rules (MtTable *table, const char *expected)
{
  g_auto (GStrv) rules = mt_house_rules_list (mt_table_get_campaign (table)->game);
  g_autofree char *joined = g_strjoinv (" ", rules);

  g_assert_cmpstr (joined, ==, expected);
}

static int
pick_other_value (const MtKnobState *state)
{
  return state->value < state->max ? state->value + 1 : state->value - 1;
}

static void
check_knob (const MtCampaign *campaign, MtGameCatalog *catalog, const MtKnob *knob)
{
  const MtKnobState was = mt_knob_read (campaign, knob);
  const int value = was.text != NULL ? 0 : pick_other_value (&was);
  g_autoptr (MtChange) change = mt_change_new (campaign, NULL);
  g_autofree char *text = NULL;

  g_assert_false (was.changed);
  mt_command_turn_knob (change, catalog, knob, value, "4");
  g_assert_no_error (change->error);
  g_assert_cmpint (mt_knob_read (change->campaign, knob).value, ==, value);
  g_assert_true (mt_knob_read (change->campaign, knob).changed);
  g_assert_true (mt_knobs_are_turned (change->campaign));
  text = mt_event_describe (change->events->pdata[0], change->campaign->game);
  g_assert_true (g_regex_match_simple ("^\\S.*\\S: \\S.* → \\S", text, 0, 0));

  mt_command_reset_knob (change, catalog, knob);
  g_assert_no_error (change->error);
  g_assert_cmpstr (change->campaign->game->source.house_rules, ==, NULL);
  g_assert_false (mt_knobs_are_turned (change->campaign));
}

static void
test_every_knob_turns_and_resets (gconstpointer id)
{
  g_autoptr (MtGameCatalog) catalog = mt_game_catalog_new ();
  g_autoptr (MtCampaign) campaign =
      mt_campaign_new (1, "Test", mt_game_catalog_get (catalog, id, NULL));
  g_autoptr (GArray) knobs = mt_knobs_list (campaign->game);
  int checked = 0;

  MT_EACH_IN_ARRAY (const MtKnob, knob, knobs)
    if (mt_knob_read (campaign, knob).applies && mt_knob_get_form (knob) != MT_KNOB_AS_GROUP)
      {
        check_knob (campaign, catalog, knob);
        checked++;
      }
  g_assert_cmpint (checked, >, 10);
}

static void
change_rules (MtChange *change, MtGameCatalog *catalog, GRand *rand)
{
  g_autoptr (GArray) knobs = mt_knobs_list (change->campaign->game);
  const MtKnob *knob = NULL;
  MtKnobState state = { FALSE };
  const int choice = g_rand_int_range (rand, 0, 12);

  while (!state.applies || mt_knob_get_form (knob) == MT_KNOB_AS_GROUP)
    {
      knob = &g_array_index (knobs, MtKnob, g_rand_int_range (rand, 0, (int) knobs->len));
      state = mt_knob_read (change->campaign, knob);
    }

  if (choice == 0)
    mt_command_change_game (change, catalog,
                            games[g_rand_int_range (rand, 0, G_N_ELEMENTS (games))]);
  else if (choice == 1)
    mt_command_reset_knobs (change);
  else if (choice < 4)
    mt_command_reset_knob (change, catalog, knob);
  else
    mt_command_turn_knob (change, catalog, knob,
                          g_rand_int_range (rand, state.min, MIN (state.max, 8) + 1),
                          g_rand_boolean (rand) ? "1" : "9");
  g_assert_no_error (change->error);
}

static void
assert_sound (const MtCampaign *campaign)
{
  g_autoptr (GError) error = NULL;

  mt_campaign_check_soundness (campaign, &error);
  g_assert_no_error (error);
  MT_EACH (const MtCharacter, character, campaign->characters)
    {
      g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);

      MT_EACH (const MtTrait, trait, traits)
        g_assert_true (trait->group == NULL
                       || g_ptr_array_find (campaign->game->groups, trait->group, NULL));
      MT_EACH (const MtPool, pool, campaign->game->pools)
        {
          const MtPoints points = mt_points_get (campaign, character, pool);

          g_assert_cmpint (points.free, <=, points.current);
          g_assert_cmpint (points.current, <=, points.max);
        }
    }
}

/* Undo and redo lead to the very same campaign and game. */
static void
assert_one_step (MtTable *table, const char *before, const MtGame *earlier)
{
  g_autofree char *after = mt_test_dump (table);
  const MtGame *game = mt_table_get_campaign (table)->game;

  mt_test_take_step (table, MT_UNDO);
  mt_test_assert_dump (table, before);
  g_assert_true (mt_table_get_campaign (table)->game == earlier);
  assert_sound (mt_table_get_campaign (table));
  mt_test_take_step (table, MT_REDO);
  mt_test_assert_dump (table, after);
  g_assert_true (mt_table_get_campaign (table)->game == game);
}

static void
test_rules_change_in_mid_play (gconstpointer id)
{
  g_autoptr (MtTable) table = mt_test_open_table ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (id));

  mt_table_set_seed (table, 1);
  g_assert_true (mt_table_create_campaign (table, NULL, id, NULL));
  for (int i = 0; i < (g_test_thorough () ? 3000 : 150); i++)
    {
      const gboolean is_about_rules = i % 4 == 0;
      const MtGame *earlier = mt_table_get_campaign (table)->game;
      g_autofree char *before = mt_test_dump (table);
      g_autoptr (MtChange) change = mt_table_begin (table);

      if (is_about_rules)
        change_rules (change, mt_table_get_games (table), rand);
      else
        mt_test_pick_command (rand)->run (change, rand);
      if (mt_table_commit (table, change, NULL) && is_about_rules && change->events->len > 0)
        assert_one_step (table, before, earlier);
      assert_sound (mt_table_get_campaign (table));
    }
}

static void
test_a_shared_limit_moves_for_all (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");

  turn (table, SPEND ("resist", MT_KNOB_USES), 2, NULL);
  assert_rules (table, "limits.one-a-turn.count 2");
  turn (table, SPEND ("power", MT_KNOB_SHARED), FALSE, NULL);
  turn (table, SPEND ("power", MT_KNOB_USES), 3, NULL);
  g_assert_cmpint (
      mt_knob_read (mt_table_get_campaign (table), SPEND ("resist", MT_KNOB_USES)).value, ==, 2);
  turn (table, SPEND ("power", MT_KNOB_PERIOD), 0, NULL);
  assert_rules (table, "limits.one-a-turn.count 2 spends.power.limit null");
}

static void
test_free_points_follow_the_formula (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");

  mt_test_run (table, "add-trait 'Inner Fire' merits");
  turn (table, WILLPOWER (MT_KNOB_FORMULA), 0, "Stamina + Inner Fire");
  mt_test_run (table, "add Ann inner-fire=2");
  mt_test_run (table, "boost Ann inner-fire+2");
  g_assert_cmpint (mt_tallies_get (mt_test_find (table, "Ann")->points, "willpower", 0), ==, 5);

  turn (table, WILLPOWER (MT_KNOB_FORMULA), 0, "Resolve + Composure - Lost Willpower");
  assert_rules (table, "");
  g_assert_cmpint (mt_traits_get_value (mt_table_get_campaign (table), mt_test_find (table, "Ann"),
                                        "inner-fire"),
                   ==, 4);
}

static void
test_words_follow_the_numbers (void)
{
  g_autoptr (MtTable) table = mt_test_start_table ("wod");
  const MtGame *game = NULL;

  mt_test_run (
      table,
      "house-rule spends.go-for-broke.effect.count=5 spends.resist.cost=2 limits.vice.count=2");
  game = mt_table_get_campaign (table)->game;
  g_assert_cmpstr (((const MtSpend *) mt_named_find (game->spends, "go-for-broke"))->hint, ==,
                   "5 more dice");
  g_assert_cmpstr (((const MtSpend *) mt_named_find (game->spends, "resist"))->hint, ==,
                   "+2 against one roll");
  g_assert_cmpstr (((const MtGain *) mt_named_find (game->gains, "vice"))->hint, ==,
                   "1 point · 2 uses per Scene");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *knobs = g_strdup_printf ("/knobs/%s/every-knob-turns-and-resets", games[i]);
      g_autofree char *play = g_strdup_printf ("/knobs/%s/rules-change-in-mid-play", games[i]);

      g_test_add_data_func (knobs, games[i], test_every_knob_turns_and_resets);
      g_test_add_data_func (play, games[i], test_rules_change_in_mid_play);
    }
  g_test_add_func ("/knobs/a-shared-limit-moves-for-all", test_a_shared_limit_moves_for_all);
  g_test_add_func ("/knobs/free-points-follow-the-formula", test_free_points_follow_the_formula);
  g_test_add_func ("/knobs/words-follow-the-numbers", test_words_follow_the_numbers);
  return g_test_run ();
}
