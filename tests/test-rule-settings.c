/* The knobs that the window turns, alone and in the midst of play. */

#include "campaign/mt-campaign-validation.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"
#include "history/mt-event-text.h"
#include "house-rules/mt-game-change.h"
#include "house-rules/mt-house-rules.h"
#include "house-rules/mt-rule-settings.h"
#include "support/mt-test-commands.h"
#include "support/mt-test-workspace.h"

#define SPEND(id, kind) (&(MtRuleSetting){ MT_SUBJECT_SPEND, g_intern_string (id), (kind) })
#define WILLPOWER(kind) (&(MtRuleSetting){ MT_SUBJECT_POOL, g_intern_string ("willpower"), (kind) })

static const char *const games[] = { "wod", "focus", "destiny", "cofd", "classic-wod", "v5" };

static void
turn (MtWorkspace *workspace, const MtRuleSetting *setting, int value, const char *text)
{
  MtChange *change = mt_workspace_begin (workspace);

  mt_command_change_rule_setting (change, mt_workspace_get_games (workspace), setting, value, text);
  mt_test_commit (workspace, change);
}

static void
assert_rules (MtWorkspace *workspace, const char *expected)
{
  g_auto (GStrv) rules = mt_house_rules_list (mt_workspace_get_campaign (workspace)->game);
  g_autofree char *joined = g_strjoinv (" ", rules);

  g_assert_cmpstr (joined, ==, expected);
}

static int
pick_other_value (const MtRuleSettingState *state)
{
  return state->value < state->max ? state->value + 1 : state->value - 1;
}

static void
check_setting (const MtCampaign *campaign, MtGameCatalog *catalog, const MtRuleSetting *setting)
{
  const MtRuleSettingState was = mt_rule_setting_read (campaign, setting);
  const int value = was.text != NULL ? 0 : pick_other_value (&was);
  g_autoptr (MtChange) change = mt_change_new (campaign, NULL);
  g_autofree char *text = NULL;

  g_assert_false (was.changed);
  mt_command_change_rule_setting (change, catalog, setting, value, "4");
  g_assert_no_error (change->error);
  g_assert_cmpint (mt_rule_setting_read (change->campaign, setting).value, ==, value);
  g_assert_true (mt_rule_setting_read (change->campaign, setting).changed);
  g_assert_true (mt_rule_settings_are_changed (change->campaign));
  text = mt_event_describe (change->events->pdata[0], change->campaign->game);
  g_assert_true (g_regex_match_simple ("^\\S.*\\S: \\S.* → \\S", text, 0, 0));

  mt_command_reset_rule_setting (change, catalog, setting);
  g_assert_no_error (change->error);
  g_assert_cmpstr (change->campaign->game->source.house_rules, ==, NULL);
  g_assert_false (mt_rule_settings_are_changed (change->campaign));
}

static void
test_every_setting_turns_and_resets (gconstpointer id)
{
  g_autoptr (MtGameCatalog) catalog = mt_game_catalog_new ();
  g_autoptr (MtCampaign) campaign =
      mt_campaign_new (1, "Test", mt_game_catalog_get (catalog, id, NULL));
  g_autoptr (GArray) settings = mt_rule_settings_list (campaign->game);
  int checked = 0;

  MT_EACH_IN_ARRAY (const MtRuleSetting, setting, settings)
    if (mt_rule_setting_read (campaign, setting).applies
        && mt_rule_setting_get_form (setting) != MT_RULE_SETTING_AS_GROUP)
      {
        check_setting (campaign, catalog, setting);
        checked++;
      }
  g_assert_cmpint (checked, >, 10);
}

static void
change_rules (MtChange *change, MtGameCatalog *catalog, GRand *rand)
{
  g_autoptr (GArray) settings = mt_rule_settings_list (change->campaign->game);
  const MtRuleSetting *setting = NULL;
  MtRuleSettingState state = { FALSE };
  const int choice = g_rand_int_range (rand, 0, 12);

  while (!state.applies || mt_rule_setting_get_form (setting) == MT_RULE_SETTING_AS_GROUP)
    {
      setting =
          &g_array_index (settings, MtRuleSetting, g_rand_int_range (rand, 0, (int) settings->len));
      state = mt_rule_setting_read (change->campaign, setting);
    }

  if (choice == 0)
    mt_command_change_game (change, catalog,
                            games[g_rand_int_range (rand, 0, G_N_ELEMENTS (games))]);
  else if (choice == 1)
    mt_command_reset_rule_settings (change, catalog);
  else if (choice < 4)
    mt_command_reset_rule_setting (change, catalog, setting);
  else
    mt_command_change_rule_setting (change, catalog, setting,
                                    g_rand_int_range (rand, state.min, MIN (state.max, 8) + 1),
                                    g_rand_boolean (rand) ? "1" : "9");
  g_assert_no_error (change->error);
}

static void
assert_valid (const MtCampaign *campaign)
{
  g_autoptr (GError) error = NULL;

  mt_campaign_validate (campaign, &error);
  g_assert_no_error (error);
  MT_EACH (const MtCharacter, character, campaign->characters)
    {
      g_autoptr (GPtrArray) traits = mt_traits_list (campaign, character);

      MT_EACH (const MtTrait, trait, traits)
        g_assert_true (trait->group == NULL
                       || g_ptr_array_find (campaign->game->groups, trait->group, NULL));
      MT_EACH (const MtPointPool, pool, campaign->game->pools)
        {
          const MtPoints points = mt_points_get (campaign, character, pool);

          g_assert_cmpint (points.free, <=, points.current);
          g_assert_cmpint (points.current, <=, points.max);
        }
    }
}

/* Undo and redo lead to the very same campaign and game. */
static void
assert_one_step (MtWorkspace *workspace, const char *before, const MtGame *earlier)
{
  g_autofree char *after = mt_test_dump (workspace);
  const MtGame *game = mt_workspace_get_campaign (workspace)->game;

  mt_test_take_step (workspace, MT_UNDO);
  mt_test_assert_dump (workspace, before);
  g_assert_true (mt_workspace_get_campaign (workspace)->game == earlier);
  assert_valid (mt_workspace_get_campaign (workspace));
  mt_test_take_step (workspace, MT_REDO);
  mt_test_assert_dump (workspace, after);
  g_assert_true (mt_workspace_get_campaign (workspace)->game == game);
}

static void
test_rules_change_in_mid_play (gconstpointer id)
{
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (id));

  mt_workspace_set_seed (workspace, 1);
  g_assert_true (mt_workspace_create_campaign (workspace, NULL, id, NULL));
  for (int i = 0; i < (g_test_thorough () ? 3000 : 150); i++)
    {
      const gboolean is_about_rules = i % 4 == 0;
      const MtGame *earlier = mt_workspace_get_campaign (workspace)->game;
      g_autofree char *before = mt_test_dump (workspace);
      g_autoptr (MtChange) change = mt_workspace_begin (workspace);

      if (is_about_rules)
        change_rules (change, mt_workspace_get_games (workspace), rand);
      else
        mt_test_pick_command (rand)->run (change, rand);
      if (mt_workspace_commit (workspace, change, NULL) && is_about_rules
          && change->events->len > 0)
        assert_one_step (workspace, before, earlier);
      assert_valid (mt_workspace_get_campaign (workspace));
    }
}

static void
test_a_shared_limit_moves_for_all (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  turn (workspace, SPEND ("resist", MT_RULE_SETTING_USES), 2, NULL);
  assert_rules (workspace, "limits.one-a-turn.count 2");
  turn (workspace, SPEND ("power", MT_RULE_SETTING_SHARED), FALSE, NULL);
  turn (workspace, SPEND ("power", MT_RULE_SETTING_USES), 3, NULL);
  g_assert_cmpint (mt_rule_setting_read (mt_workspace_get_campaign (workspace),
                                         SPEND ("resist", MT_RULE_SETTING_USES))
                       .value,
                   ==, 2);
  turn (workspace, SPEND ("power", MT_RULE_SETTING_PERIOD), 0, NULL);
  assert_rules (workspace, "limits.one-a-turn.count 2 spends.power.limit null");
}

static void
test_free_points_follow_the_formula (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");

  mt_test_run (workspace, "add-trait 'Inner Fire' merits");
  turn (workspace, WILLPOWER (MT_RULE_SETTING_FORMULA), 0, "Stamina + Inner Fire");
  mt_test_run (workspace, "add Ann inner-fire=2");
  mt_test_run (workspace, "boost Ann inner-fire+2");
  g_assert_cmpint (mt_int_map_get (mt_test_find (workspace, "Ann")->points, "willpower", 0), ==, 5);

  turn (workspace, WILLPOWER (MT_RULE_SETTING_FORMULA), 0, "Resolve + Composure - Lost Willpower");
  assert_rules (workspace, "");
  g_assert_cmpint (mt_traits_get_value (mt_workspace_get_campaign (workspace),
                                        mt_test_find (workspace, "Ann"), "inner-fire"),
                   ==, 4);
}

static void
test_words_follow_the_numbers (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const MtGame *game = NULL;

  mt_test_run (
      workspace,
      "house-rule spends.go-for-broke.effect.count=5 spends.resist.cost=2 limits.vice.count=2");
  game = mt_workspace_get_campaign (workspace)->game;
  g_assert_cmpstr (((const MtSpend *) mt_named_find (game->spends, "go-for-broke"))->hint, ==,
                   "5 more dice");
  g_assert_cmpstr (((const MtSpend *) mt_named_find (game->spends, "resist"))->hint, ==,
                   "+2 against one roll");
  g_assert_cmpstr (((const MtGain *) mt_named_find (game->gains, "vice"))->hint, ==,
                   "1 point · 2 uses per Scene");
}

static void
test_skills_give_skill_dice (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("focus");
  const MtRuleSetting setting = { MT_SUBJECT_GROUP, g_intern_string ("skills"),
                                  MT_RULE_SETTING_GIVES };
  const MtCampaign *campaign = NULL;
  g_autofree char *choice = NULL;

  mt_test_run (workspace, "add-trait Climbing skills");
  mt_test_run (workspace, "add Ida climbing=1");
  turn (workspace, &setting, 1, NULL);
  assert_rules (workspace, "groups.skills.gives \"skill\"");
  mt_test_run (workspace, "roll Ida will+climbing");
  campaign = mt_workspace_get_campaign (workspace);
  choice = mt_rule_setting_format (campaign->game, &setting, 1, NULL);
  g_assert_cmpstr (choice, ==, "Skill");
  g_assert_cmpstr (g_array_index (campaign->roll->throw->dice, MtDie, 0).kind, ==, "ability");
  g_assert_cmpstr (g_array_index (campaign->roll->throw->dice, MtDie, 1).kind, ==, "skill");

  turn (workspace, &setting, 0, NULL);
  assert_rules (workspace, "");
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *settings =
          g_strdup_printf ("/rule-settings/%s/every-setting-changes-and-resets", games[i]);
      g_autofree char *play =
          g_strdup_printf ("/rule-settings/%s/rules-change-in-mid-play", games[i]);

      g_test_add_data_func (settings, games[i], test_every_setting_turns_and_resets);
      g_test_add_data_func (play, games[i], test_rules_change_in_mid_play);
    }
  g_test_add_func ("/rule-settings/a-shared-limit-moves-for-all",
                   test_a_shared_limit_moves_for_all);
  g_test_add_func ("/rule-settings/free-points-follow-the-formula",
                   test_free_points_follow_the_formula);
  g_test_add_func ("/rule-settings/words-follow-the-numbers", test_words_follow_the_numbers);
  g_test_add_func ("/rule-settings/skills-give-skill-dice", test_skills_give_skill_dice);
  return g_test_run ();
}
