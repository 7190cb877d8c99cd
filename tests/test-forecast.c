/* What is told before a point is paid: workings, previews and odds. */

#include "campaign/values/mt-traits.h"
#include "commands/rolling/mt-rolling.h"
#include "commands/sheet/mt-gains.h"
#include "roll/mt-forecast.h"
#include "roll/mt-roll-amendment.h"
#include "roll/mt-working.h"
#include "support/mt-test-workspace.h"

static char *
bracket_boosts (const char *text, gboolean is_boost, gconstpointer data)
{
  return is_boost ? g_strdup_printf ("[%s]", text) : g_strdup (text);
}

static void
test_a_maximum_shows_its_working (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const MtPointPool *pool = mt_workspace_get_campaign (workspace)->game->pools->pdata[0];
  g_autofree char *working = NULL;

  mt_test_run (workspace, "add Ida resolve=3 composure=2");
  mt_test_run (workspace, "boost Ida resolve+1");
  working =
      mt_trait_format_working (mt_workspace_get_campaign (workspace),
                               mt_test_find (workspace, "Ida"), pool->max, bracket_boosts, NULL);
  g_assert_cmpstr (working, ==, "Resolve 3 [+1] + Composure 2");
}

static void
test_a_chance_die_is_told_before_the_point_is_paid (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("wod");
  const MtRollRequest request = { .roller = mt_test_add (workspace, "Ida"),
                                  .pool = "wits + occult - 1",
                                  .spends = &(MtSpendChoice){ "go-for-broke" },
                                  .n_spends = 1 };
  g_autofree char *dump = mt_test_dump (workspace);
  g_autofree char *working = NULL;
  g_autoptr (MtRollPlan) plan =
      mt_roll_plan_try (mt_workspace_get_campaign (workspace), &request, FALSE, NULL);

  g_assert_true (plan->chance);
  working = mt_working_describe (plan->working->str, mt_workspace_get_campaign (workspace)->game);
  g_assert_cmpstr (working, ==, "Wits 1 + Occult 0 − 1 + Go for Broke 3 − untrained 3");
  mt_test_assert_dump (workspace, dump);
}

static void
test_what_the_window_must_ask_or_offer (void)
{
  g_autoptr (MtGameCatalog) catalog = mt_game_catalog_new ();
  const MtGame *destiny = mt_game_catalog_get (catalog, "destiny", NULL);
  const MtSpend *feat = mt_named_find (destiny->spends, "limit-break");

  MT_EACH (const MtSpend, spend, destiny->spends)
    g_assert_cmpint (spend->confirms, ==, spend == feat);
  g_assert_cmpuint (g_strv_length ((char **) feat->suggestions), ==, 7);
  g_assert_cmpstr (mt_gains_find_offered (destiny, mt_named_find (destiny->units, "session"))->id,
                   ==, "nomination");
  g_assert_null (mt_gains_find_offered (destiny, mt_named_find (destiny->units, "scene")));
  g_assert_true (mt_game_catalog_get (catalog, "focus", NULL)->dice.placeholder);
}

/* The figures were computed with icepool. */
static void
test_odds_agree_with_icepool (void)
{
  static const struct
  {
    const char *game;
    const char *pool;
    const char *options[3];
    int target;
    MtSpendChoice spend;
    double success;
    double first_outcome_chance;
  } rows[] = {
    { "wod", "14", { "no-again" }, 0, { NULL }, 0.993217769272, 0 },
    { "wod", "24", { "9-again", "rote" }, 0, { NULL }, 0.999999963297, 0 },
    { "wod", "0", { "rote" }, 0, { NULL }, 0.18, 0.1 },
    { "focus",
      "1 ability + 3 risk",
      { NULL },
      1,
      { "upgrade", 1 },
      0.901234567901,
      0.096450617284 },
    { "focus",
      "2 ability + 3 risk",
      { NULL },
      4,
      { "upgrade", 2 },
      0.131687242798,
      0.186471193416 },
    { "destiny", "str - 4", { "attack", "disadvantage" }, 10, { "force" }, 0.33375, 0 },
    { "destiny", "str - 1", { "advantage" }, 12, { "miracle" }, 0.8704, 0 },
  };
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      MtRollRequest request = { .pool = rows[i].pool,
                                .options = rows[i].options,
                                .has_target = rows[i].target > 0,
                                .target = rows[i].target,
                                .spends = &rows[i].spend,
                                .n_spends = rows[i].spend.id != NULL };
      g_autoptr (MtForecast) forecast = NULL;
      double outcome_chance = 0;

      g_assert_true (mt_workspace_create_campaign (workspace, rows[i].pool, rows[i].game, NULL));
      request.roller = mt_test_add (workspace, "Ida");
      forecast = mt_forecast_new (mt_workspace_get_campaign (workspace), &request, NULL);
      for (guint k = forecast->outcome_chances->len; k-- > 0;)
        if (!g_array_index (forecast->outcome_chances, MtOutcomeChance, k).is_plain)
          outcome_chance = g_array_index (forecast->outcome_chances, MtOutcomeChance, k).chance.p;
      g_assert_cmpfloat_with_epsilon (forecast->success.p, rows[i].success, 1e-9);
      g_assert_cmpfloat_with_epsilon (outcome_chance, rows[i].first_outcome_chance, 1e-9);
    }
}

/* The chance of success after the spend, or −1 if it is not known. */
static double
get_chance (MtWorkspace *workspace, const char *spend)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
  const MtRoll *open = mt_campaign_get_open_roll (campaign);
  g_autoptr (MtRollAmendment) amendment =
      open != NULL ? mt_roll_amendment_new (open, mt_named_find (campaign->game->spends, spend),
                                            campaign->game)
                   : NULL;
  MtChance chance;

  return amendment != NULL && mt_roll_amendment_get_success (amendment, NULL, &chance) ? chance.p
                                                                                       : -1;
}

static void
test_the_chance_to_turn_an_open_roll (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");

  mt_test_run (workspace, "add Ida willpower=5 save-dc=12");
  mt_test_run (workspace, "roll Ida 2 --target 15 --faces 11");
  g_assert_cmpfloat_with_epsilon (get_chance (workspace, "force"), 3.0 / 4, 1e-9);
  g_assert_cmpfloat_with_epsilon (get_chance (workspace, "miracle"), 8.0 / 20, 1e-9);

  /* The d4 stays, so a Miracle now needs one less. */
  mt_test_run (workspace, "spend Ida force --faces 1");
  g_assert_cmpfloat_with_epsilon (get_chance (workspace, "miracle"), 9.0 / 20, 1e-9);

  mt_test_run (workspace, "roll - 0 --with save --against Ida --faces 13");
  g_assert_cmpfloat_with_epsilon (get_chance (workspace, "push"), 1.0 / 4, 1e-9);

  mt_test_run (workspace, "roll Ida 20 --with attack --target 15 --faces 1");
  g_assert_cmpfloat (get_chance (workspace, "force"), ==, 0);
}

static void
test_no_chance_without_a_target_or_faces (void)
{
  g_autoptr (MtWorkspace) workspace = mt_test_start_workspace ("destiny");

  mt_test_run (workspace, "add Ida willpower=5");
  g_assert_cmpfloat (get_chance (workspace, "force"), ==, -1);
  mt_test_run (workspace, "roll Ida 2 --faces 11");
  g_assert_cmpfloat (get_chance (workspace, "force"), ==, -1);
  mt_test_run (workspace, "roll Ida 2 --target 15 --result 13");
  g_assert_cmpfloat (get_chance (workspace, "miracle"), ==, -1);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/forecast/a-maximum-shows-its-working", test_a_maximum_shows_its_working);
  g_test_add_func ("/forecast/a-chance-die-is-told-before-the-point-is-paid",
                   test_a_chance_die_is_told_before_the_point_is_paid);
  g_test_add_func ("/forecast/what-the-window-must-ask-or-offer",
                   test_what_the_window_must_ask_or_offer);
  g_test_add_func ("/forecast/odds-agree-with-icepool", test_odds_agree_with_icepool);
  g_test_add_func ("/forecast/the-chance-to-turn-an-open-roll",
                   test_the_chance_to_turn_an_open_roll);
  g_test_add_func ("/forecast/no-chance-without-a-target-or-faces",
                   test_no_chance_without_a_target_or_faces);
  return g_test_run ();
}
