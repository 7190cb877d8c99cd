/* The reference figures were computed with the icepool library. */

#include <math.h>

#include "dice/odds/mt-amendment-odds.h"
#include "dice/odds/mt-odds.h"

#define EPSILON 1e-9

static const MtDieKind ability = {
  .id = "ability",
  .sides = 6,
  .faces = { [3] = { 1 }, { 1 }, { 1 } },
};
static const MtDieKind skill = {
  .id = "skill",
  .sides = 6,
  .faces = { [2] = { 1 }, { 1 }, { 1 }, { 1, .boons = 1 } },
};
static const MtDieKind risk = {
  .id = "risk",
  .sides = 6,
  .faces = { { .banes = 1 }, [4] = { 1 }, { 1 } },
};

static const MtGoal one_success = { .has_target = TRUE, .target = 1 };
static const MtAmendment force = { .group = { MT_READING_SUM, .count = 1, .sides = 4 } };

static MtDiceGroup
pool (int count, int again, gboolean rote)
{
  return (MtDiceGroup){
    .reading = MT_READING_COUNT,
    .count = count,
    .sides = 10,
    .success = { 8, 10 },
    .again = { again, again > 0 ? 10 : 0 },
    .reroll = { 1, rote ? 7 : 0 },
  };
}

static MtDiceGroup
symbols (const MtDieKind *kind, int count)
{
  return (MtDiceGroup){ MT_READING_SYMBOLS, .count = count, .sides = kind->sides, .kind = kind };
}

static MtDiceGroup
d20 (MtKeep keep)
{
  return (MtDiceGroup){ MT_READING_SUM, .count = keep == MT_KEEP_ALL ? 1 : 2, .sides = 20,
                        .keep = keep, .keep_count = 1 };
}

static MtGoal
attack (int target)
{
  return (MtGoal){ TRUE, target, .sure_hit = { 20, 20 }, .sure_miss = { 1, 1 } };
}

static MtDicePlan *
plan_of (MtDiceGroup lead, int base)
{
  MtDicePlan *plan = mt_dice_plan_new ();

  mt_dice_plan_add (plan, &lead);
  plan->base = base;
  return plan;
}

static MtOdds *
odds_of (MtDiceGroup lead, int base, MtGoal goal)
{
  g_autoptr (MtDicePlan) plan = plan_of (lead, base);

  return mt_odds_new (plan, &goal);
}

static void
assert_chance (MtChance chance, double p)
{
  g_assert_cmpfloat_with_epsilon (chance.p, p, EPSILON);
  g_assert_cmpint (chance.possible, ==, p > 0);
  g_assert_cmpint (chance.certain, ==, p == 1);
}

static void
assert_shown (MtChance chance, const char *expected)
{
  g_autofree char *shown = mt_chance_format (chance);

  g_assert_cmpstr (shown, ==, expected);
}

static void
test_pools (void)
{
  static const struct
  {
    int count;
    int again;
    gboolean rote;
    double success;
    double exceptional;
    double mean;
  } cases[] = {
    { 4, 0, FALSE, 0.7599, 0, 1.2 },
    { 14, 0, FALSE, 0.993217769272, 0.415798813781, 4.2 },
    { 8, 0, TRUE, 0.996676706943, 0.385366120885, 4.08 },
    { 14, 8, TRUE, 0.999954001346, 0.969857179622, 10.2 },
    { 30, 8, TRUE, 0.999999999492, 0.999994325978, 21.8571428571 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MtOdds) odds =
          odds_of (pool (cases[i].count, cases[i].again, cases[i].rote), 0, one_success);

      assert_chance (mt_odds_get_verdict (odds, MT_VERDICT_SUCCEEDED), cases[i].success);
      assert_chance (mt_odds_get_success_at_least (odds, 5), cases[i].exceptional);
      g_assert_cmpfloat_with_epsilon (mt_distribution_get_mean (mt_odds_get_worth (odds)),
                                      cases[i].mean, EPSILON);
    }
}

static void
test_rote_chance_die (void)
{
  const MtDiceGroup die = { MT_READING_COUNT,      .count = 1,          .sides = 10,
                            .success = { 10, 10 }, .again = { 10, 10 }, .reroll = { 2, 9 } };
  g_autoptr (MtOdds) odds = odds_of (die, 0, (MtGoal){ TRUE, 1, .fumble = { 1, 1 } });

  assert_chance (mt_odds_get_verdict (odds, MT_VERDICT_SUCCEEDED), 0.18);
  assert_chance (mt_odds_get_verdict (odds, MT_VERDICT_FUMBLED), 0.1);
  assert_chance (mt_odds_get_verdict (odds, MT_VERDICT_UNKNOWN), 0);
  assert_chance (mt_odds_get_success_at_least (odds, 5), 0.000018);
}

static void
test_symbols (void)
{
  const MtDiceGroup groups[] = { symbols (&ability, 6), symbols (&skill, 4), symbols (&risk, 3) };
  g_autoptr (MtDicePlan) plan = mt_dice_plan_new ();
  g_autoptr (MtOdds) odds = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    mt_dice_plan_add (plan, &groups[i]);
  odds = mt_odds_new (plan, &(MtGoal){ TRUE, 4 });

  assert_chance (mt_odds_get_verdict (odds, MT_VERDICT_SUCCEEDED), 0.966713820302);
  assert_chance (mt_odds_get_boon (odds), 0.346564929127);
  assert_chance (mt_odds_get_bane (odds), 0.232285236626);
}

static void
test_attacks_with_a_spend (void)
{
  static const struct
  {
    MtKeep keep;
    int base;
    int target;
    gboolean reroll;
    double success;
  } cases[] = {
    { MT_KEEP_LOWEST, -2, 10, FALSE, 0.33375 },    { MT_KEEP_HIGHEST, -2, 15, FALSE, 0.54125 },
    { MT_KEEP_ALL, -1, 26, FALSE, 0.05 },          { MT_KEEP_ALL, -1, 26, TRUE, 0.0975 },
    { MT_KEEP_HIGHEST, 10, 11, TRUE, 0.99999375 }, { MT_KEEP_LOWEST, 0, 24, TRUE, 0.00499375 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const MtAmendment miracle = { MT_AMENDMENT_REPLACE_LEAD, .group = d20 (cases[i].keep) };
      const MtGoal goal = attack (cases[i].target);
      g_autoptr (MtDicePlan) plan = plan_of (miracle.group, cases[i].base);
      MtChance chance = { 0 };

      g_assert_true (
          mt_amendments_get_success (cases[i].reroll ? &miracle : &force, 1, plan, &goal, &chance));
      assert_chance (chance, cases[i].success);
    }
}

static void
test_amending_an_open_roll (void)
{
  const MtAmendment push = { .group = { MT_READING_SUM, 1, 4, .subtracted = TRUE } };
  const MtAmendment miracle = { MT_AMENDMENT_REPLACE_LEAD, .group = d20 (MT_KEEP_ALL) };
  const struct
  {
    const char *face;
    int target;
    const MtAmendment *amendment;
    double success;
  } cases[] = {
    { "10", 15, &force, 0.5 },  { "11", 14, &force, 1 },      { "5", 15, &force, 0 },
    { "1", 4, &force, 0 },      { "14", 15, &push, 0.25 },    { "20", 25, &push, 1 },
    { "1", 15, &miracle, 0.4 }, { "20", 30, &miracle, 0.05 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const MtGoal goal = attack (cases[i].target);
      g_autoptr (MtDicePlan) plan = plan_of (miracle.group, 2);
      g_autoptr (MtDiceSource) source = mt_dice_source_new_typed (cases[i].face);
      g_autoptr (MtThrow) throw = mt_throw_plan (plan, source);
      MtChance chance = { 0 };

      g_assert_true (mt_amendment_get_success (cases[i].amendment, throw, &goal, &chance));
      assert_chance (chance, cases[i].success);
    }
}

static void
test_extremes_are_exact (void)
{
  const MtDiceGroup many = { MT_READING_COUNT, MT_MAX_DICE, 1000, .success = { 1000, 1000 } };
  g_autoptr (MtOdds) tiny = odds_of (many, 0, one_success);
  g_autoptr (MtOdds) endless = odds_of (pool (MT_MAX_DICE, 8, TRUE), 0, one_success);
  g_autoptr (MtOdds) no_dice = odds_of (pool (0, 0, FALSE), 1, one_success);
  int bound = -1;

  /* One in 10^600, which no double can hold. */
  assert_shown (mt_odds_get_success_at_least (tiny, MT_MAX_DICE), "<1%");
  assert_shown (mt_odds_get_success_at_least (tiny, MT_MAX_DICE + 1), "0%");

  assert_shown (mt_odds_get_verdict (endless, MT_VERDICT_SUCCEEDED), ">99%");
  assert_shown (mt_odds_get_success_at_least (endless, G_MAXINT), "<1%");
  g_assert_false (mt_distribution_get_max (mt_odds_get_worth (endless), &bound));
  g_assert_true (mt_distribution_get_min (mt_odds_get_worth (endless), &bound));
  g_assert_cmpint (bound, ==, 0);

  assert_shown (mt_odds_get_verdict (no_dice, MT_VERDICT_SUCCEEDED), "100%");
}

static void
test_rounding (void)
{
  assert_shown (mt_chance_from_weights (0.657, 0.343), "66%");
  assert_shown (mt_chance_from_weights (0.285, 0.715), "29%");
  assert_shown (mt_chance_from_weights (0.004, 0.996), "<1%");
  assert_shown (mt_chance_from_weights (0.996, 0.004), ">99%");
}

static void
test_likely_range (void)
{
  g_autoptr (MtOdds) odds = odds_of ((MtDiceGroup){ MT_READING_SUM, 3, 6 }, 0, one_success);
  int from = 0;
  int to = 0;

  mt_distribution_get_likely_range (mt_odds_get_worth (odds), 0.01, &from, &to);
  g_assert_cmpint (from, ==, 4);
  g_assert_cmpint (to, ==, 17);
}

static void
test_too_much_work (void)
{
  const MtDiceGroup huge = { MT_READING_SUM, MT_MAX_DICE, MT_MAX_SIDES };
  g_autoptr (MtDicePlan) plan = plan_of (huge, 0);
  MtChance chance = { 0 };

  g_assert_null (mt_odds_new (plan, &one_success));
  g_assert_null (mt_amendments_get_worth (&force, 1, plan));
  g_assert_false (mt_amendments_get_success (&force, 1, plan, &one_success, &chance));
}

static void
test_no_odds_where_order_matters (void)
{
  const MtAmendment anew = { MT_AMENDMENT_REPLACE_LEAD, .group = pool (3, 10, FALSE) };
  g_autoptr (MtDicePlan) plan = plan_of (anew.group, 0);

  g_assert_null (odds_of (d20 (MT_KEEP_HIGHEST), 0, (MtGoal){ TRUE, 10, .fumble = { 1, 1 } }));
  g_assert_null (mt_amendments_get_worth (&anew, 1, plan));
}

#define N_THROWS 10000
#define N_SHOWN_VALUES 80
#define LEAST_SHOWN_VALUE (-30)

static void
assert_frequency (int seen, MtChance chance)
{
  /* Five standard deviations, and a few throws for the rare, where that is too narrow. */
  const double slack = 5 * sqrt (N_THROWS * chance.p * (1 - chance.p)) + 4;

  g_assert_cmpfloat_with_epsilon (seen, N_THROWS * chance.p, slack);
  g_assert_true (chance.possible || seen == 0);
  g_assert_true (!chance.certain || seen == N_THROWS);
}

static void
count_value (int *seen, int value)
{
  if (value >= LEAST_SHOWN_VALUE && value < LEAST_SHOWN_VALUE + N_SHOWN_VALUES)
    seen[value - LEAST_SHOWN_VALUE]++;
}

static void
assert_frequencies (const int *seen, const MtDistribution *distribution)
{
  g_assert_nonnull (distribution);
  for (int i = 0; i < N_SHOWN_VALUES; i++)
    assert_frequency (seen[i], mt_distribution_get_exactly (distribution, LEAST_SHOWN_VALUE + i));
}

static void
assert_throws_agree (const MtDicePlan *plan, const MtGoal *goal, MtDiceSource *source)
{
  g_autoptr (MtOdds) odds = mt_odds_new (plan, goal);
  int values[N_SHOWN_VALUES] = { 0 };
  int verdicts[MT_VERDICT_FUMBLED + 1] = { 0 };
  int great = 0;
  int boons = 0;
  int banes = 0;

  for (int i = 0; i < N_THROWS; i++)
    {
      g_autoptr (MtThrow) throw = mt_throw_plan (plan, source);
      const MtWorth worth = mt_throw_get_worth (throw);
      const MtVerdict verdict = mt_goal_judge (goal, throw);

      count_value (values, worth.value);
      verdicts[verdict]++;
      great += verdict == MT_VERDICT_SUCCEEDED && worth.value >= goal->target + 2;
      boons += worth.boons > 0;
      banes += worth.banes > 0;
    }

  g_assert_nonnull (odds);
  assert_frequencies (values, mt_odds_get_worth (odds));
  for (MtVerdict verdict = 0; verdict <= MT_VERDICT_FUMBLED; verdict++)
    assert_frequency (verdicts[verdict], mt_odds_get_verdict (odds, verdict));
  assert_frequency (great, mt_odds_get_success_at_least (odds, goal->target + 2));
  assert_frequency (boons, mt_odds_get_boon (odds));
  assert_frequency (banes, mt_odds_get_bane (odds));
}

/* None, or one or two faces of a d6. */
static MtFaceRange
pick_faces (GRand *rand)
{
  const int from = g_rand_int_range (rand, 1, 6);

  return g_rand_boolean (rand) ? (MtFaceRange){ from, from + g_rand_boolean (rand) }
                               : (MtFaceRange){ 0 };
}

static MtDiceGroup
pick_group (GRand *rand)
{
  MtDiceGroup group = { .sides = 6 };

  group.reading = g_rand_int_range (rand, 0, MT_READING_SUM + 1);
  group.count = g_rand_int_range (rand, 1, 5);
  group.subtracted = g_rand_int_range (rand, 0, 4) == 0;
  group.kind = g_rand_boolean (rand) ? &skill : &risk;
  group.success = (MtFaceRange){ g_rand_int_range (rand, 3, 7), 6 };
  group.failure = pick_faces (rand);
  group.again = pick_faces (rand);
  group.reroll = pick_faces (rand);
  group.reroll_repeats = g_rand_boolean (rand);
  group.keep = g_rand_int_range (rand, 0, MT_KEEP_LOWEST + 1);
  group.keep_count = g_rand_int_range (rand, 1, 5);
  return group;
}

static void
test_any_group_agrees_with_throws (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1974);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_random (rand);

  for (int i = 0; i < 100; i++)
    {
      const MtDiceGroup second = pick_group (rand);
      g_autoptr (MtDicePlan) plan = plan_of (pick_group (rand), i % 3);

      if (i % 4 == 0)
        mt_dice_plan_add (plan, &second);
      assert_throws_agree (plan, &(MtGoal){ .has_target = i % 10 > 0, .target = i % 7 }, source);
    }
}

static void
assert_amendments_agree (const MtAmendment *amendments, gsize n_amendments, const MtDicePlan *plan,
                         const MtGoal *goal, MtDiceSource *source)
{
  g_autoptr (MtDistribution) worth = mt_amendments_get_worth (amendments, n_amendments, plan);
  int values[N_SHOWN_VALUES] = { 0 };
  int successes = 0;
  MtChance chance = { 0 };

  for (int i = 0; i < N_THROWS; i++)
    {
      g_autoptr (MtThrow) if_failing = mt_throw_plan (plan, source);
      g_autoptr (MtThrow) always = mt_throw_copy (if_failing);

      for (gsize k = 0; k < n_amendments; k++)
        {
          if (mt_goal_judge (goal, if_failing) == MT_VERDICT_FAILED)
            mt_amendment_apply (&amendments[k], plan, if_failing, source);
          mt_amendment_apply (&amendments[k], plan, always, source);
        }
      successes += mt_goal_judge (goal, if_failing) == MT_VERDICT_SUCCEEDED;
      count_value (values, mt_throw_get_worth (always).value);
    }

  g_assert_true (mt_amendments_get_success (amendments, n_amendments, plan, goal, &chance));
  assert_frequency (successes, chance);
  assert_frequencies (values, worth);
}

static void
test_d20_agrees_with_throws (void)
{
  const MtDiceGroup bane = { MT_READING_SUM, 1, 4, .subtracted = TRUE };
  const MtGoal goals[] = { attack (3), attack (17), { TRUE, 14 }, attack (0) };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2014);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_random (rand);

  for (MtKeep keep = MT_KEEP_ALL; keep <= MT_KEEP_LOWEST; keep++)
    for (gsize i = 0; i < G_N_ELEMENTS (goals); i++)
      {
        const MtAmendment spends[] = {
          force, { MT_AMENDMENT_REPLACE_LEAD, .group = d20 (keep) }, { .group = bane }, force
        };
        g_autoptr (MtDicePlan) plan = plan_of (d20 (keep), 2);

        mt_dice_plan_add (plan, &bane);
        assert_throws_agree (plan, &goals[i], source);
        assert_amendments_agree (spends, i + 1, plan, &goals[i], source);
        assert_amendments_agree (&spends[1], 1, plan, &goals[i], source);
      }
}

static void
test_fumbles_agree_with_throws (void)
{
  const MtGoal goal = { TRUE, 3, .fumble = { 1, 2 } };
  const MtAmendment more = { .group = pool (2, 10, FALSE) };
  const MtAmendment anew = { MT_AMENDMENT_REPLACE_LEAD, .group = pool (3, 0, TRUE) };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2004);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_random (rand);
  g_autoptr (MtDicePlan) endless = plan_of (pool (4, 9, TRUE), 0);
  g_autoptr (MtDicePlan) finite = plan_of (anew.group, 0);

  assert_throws_agree (endless, &goal, source);
  assert_amendments_agree (&more, 1, endless, &goal, source);
  assert_amendments_agree (&anew, 1, finite, &goal, source);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/pools", test_pools);
  g_test_add_func ("/odds/rote-chance-die", test_rote_chance_die);
  g_test_add_func ("/odds/symbols", test_symbols);
  g_test_add_func ("/odds/attacks-with-a-spend", test_attacks_with_a_spend);
  g_test_add_func ("/odds/amending-an-open-roll", test_amending_an_open_roll);
  g_test_add_func ("/odds/extremes-are-exact", test_extremes_are_exact);
  g_test_add_func ("/odds/rounding", test_rounding);
  g_test_add_func ("/odds/likely-range", test_likely_range);
  g_test_add_func ("/odds/too-much-work", test_too_much_work);
  g_test_add_func ("/odds/no-odds-where-order-matters", test_no_odds_where_order_matters);
  g_test_add_func ("/odds/any-group-agrees-with-throws", test_any_group_agrees_with_throws);
  g_test_add_func ("/odds/d20-agrees-with-throws", test_d20_agrees_with_throws);
  g_test_add_func ("/odds/fumbles-agree-with-throws", test_fumbles_agree_with_throws);
  return g_test_run ();
}
