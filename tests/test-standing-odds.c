/* The odds of tallies, sets, competing kinds and rerolls, against a throw of every possible face.
 * All dice here have four sides, which keeps the number of throws small. */

#include <math.h>

#include "dice/odds/mt-reroll-odds.h"
#include "dice/odds/mt-standing-odds.h"
#include "support/mt-test-workspace.h"

#define SIDES 4
/* Chains of added dice are followed down to this weight. */
#define LEAST_WEIGHT 1e-8
#define EXACT 1e-12
#define NEARLY_EXACT 1e-4

static const MtDieKind red = { .id = "red" };
static const char *const only_red[] = { "red", NULL };
static const MtTally fours = { .id = "fours", .faces = { 4, 4 }, .set_size = 2, .set_bonus = 1 };
static const MtTally highs = { .id = "highs", .faces = { 3, 4 }, .set_size = 3, .set_bonus = 2 };
static const MtTally ones = { .id = "ones", .faces = { 1, 1 } };
static const MtTally red_ones = { .id = "red-ones", .faces = { 1, 1 }, .kinds = only_red };

#define COUNTED(n, ...)                                                                            \
  {                                                                                                \
    .reading = MT_READING_COUNT, .count = (n), .sides = SIDES, .success = { 3, 4 }, __VA_ARGS__    \
  }
#define SUMMED(n, ...)                                                                             \
  {                                                                                                \
    .reading = MT_READING_SUM, .count = (n), .sides = SIDES, __VA_ARGS__                           \
  }

typedef struct
{
  const char *name;
  MtDiceGroup groups[3];
  const MtTally *tallies[3];
  int target;
  int base;
  gboolean floored;
  int granted;
  gboolean two_ones_fumble; /* as the first tally counts them */
} Pool;

static const Pool pools[] = {
  { "pairs", { COUNTED (3), COUNTED (1, .kind = &red) }, { &fours, &red_ones }, 4 },
  { "two-sets", { COUNTED (2), COUNTED (2, .bought = TRUE) }, { &fours, &highs }, 5 },
  { "free-reroll", { COUNTED (2, .reroll = { 1, 2 }) }, { &fours }, 2 },
  { "cancelled", { COUNTED (3, .failure = { 1, 1 }) }, { &fours }, 3, 0, TRUE, 1 },
  { "fumbles", { COUNTED (3) }, { &ones, &fours }, 2, .two_ones_fumble = TRUE },
  { "sum", { SUMMED (2), SUMMED (1, .extra = TRUE, .subtracted = TRUE) }, { &ones }, 5, 2 },
  { "highest", { SUMMED (3, .keep = MT_KEEP_HIGHEST, .keep_count = 1) }, { &ones }, 4 },
  { "lowest", { SUMMED (2, .keep = MT_KEEP_LOWEST, .keep_count = 1) }, { &ones }, 3 },
  { "competing",
    { SUMMED (2, .competes = TRUE), SUMMED (1, .kind = &red, .competes = TRUE) },
    { &ones, &red_ones },
    5 },
  { "exploding",
    { SUMMED (1, .again = { 4, 4 }, .competes = TRUE),
      SUMMED (1, .again = { 4, 4 }, .kind = &red, .competes = TRUE) },
    { &ones },
    4,
    .two_ones_fumble = TRUE },
};

static const MtAmendment amendments[] = {
  { MT_AMENDMENT_ADD, .group = SUMMED (1, .extra = TRUE), .value = -1 },
  { MT_AMENDMENT_REROLL_ALL },
  { MT_AMENDMENT_REROLL_ALL, .keeps_better = TRUE },
  { MT_AMENDMENT_REROLL_SOME,
    .spared_tallies = (const char *const[]){ "fours", "red-ones", NULL } },
  { MT_AMENDMENT_REROLL_SOME, .most_chosen = 1 },
  { MT_AMENDMENT_REROLL_SOME, .most_chosen = 3, .spared_kinds = only_red },
};

typedef struct
{
  MtThrow *throw;
  double weight;
} WeightedThrow;

typedef struct
{
  GPtrArray *tallies;
  MtDicePlan *plan;
  MtJudge judge;
  double tolerance;
} Fixture;

static gboolean
has_two_ones (const MtStanding *result, const MtGoal *goal, gconstpointer data)
{
  return result->tallies[0] >= 2;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  const Pool *pool = data;

  fixture->tallies = g_ptr_array_new ();
  for (const MtTally *const *tally = pool->tallies; *tally != NULL; tally++)
    g_ptr_array_add (fixture->tallies, (gpointer) *tally);
  fixture->plan = mt_dice_plan_new ();
  fixture->plan->tallies = fixture->tallies;
  fixture->plan->base = pool->base;
  fixture->plan->floored = pool->floored;
  fixture->plan->granted = pool->granted;
  for (gsize i = 0; i < G_N_ELEMENTS (pool->groups); i++)
    mt_dice_plan_add (fixture->plan, &pool->groups[i]);
  fixture->judge = (MtJudge){ fixture->plan,
                              { .has_target = TRUE, .target = pool->target },
                              pool->two_ones_fumble ? has_two_ones : NULL };
  fixture->tolerance = pool->groups[0].again.to > 0 ? NEARLY_EXACT : EXACT;
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  mt_dice_plan_free (fixture->plan);
  g_ptr_array_unref (fixture->tallies);
}

static void
clear_weighted_throw (gpointer data)
{
  mt_throw_free (((WeightedThrow *) data)->throw);
}

static GArray *
new_throws (void)
{
  GArray *throws = g_array_new (FALSE, FALSE, sizeof (WeightedThrow));

  g_array_set_clear_func (throws, clear_weighted_throw);
  return throws;
}

/* Adds each throw that starts with @faces: of the plan, or with @amendment of @earlier. */
static void
add_throws (GArray *throws, const Fixture *fixture, const MtThrow *earlier,
            const MtAmendment *amendment, const char *faces, double weight)
{
  g_autoptr (MtDiceSource) source = mt_dice_source_new_typed (faces);
  MtThrow *throw =
      earlier != NULL ? mt_throw_copy (earlier) : mt_throw_plan (fixture->plan, source);

  if (earlier != NULL)
    mt_amendment_apply (amendment, fixture->plan, throw, source);
  if (!mt_dice_source_ran_out (source))
    {
      g_array_append_vals (throws, &(WeightedThrow){ throw, weight }, 1);
      return;
    }
  mt_throw_free (throw);
  for (int face = 1; face <= SIDES && weight > LEAST_WEIGHT; face++)
    {
      g_autofree char *longer = g_strdup_printf ("%s %d", faces, face);

      add_throws (throws, fixture, earlier, amendment, longer, weight / SIDES);
    }
}

static GArray *
list_first_throws (const Fixture *fixture)
{
  GArray *throws = new_throws ();

  add_throws (throws, fixture, NULL, NULL, "", 1);
  return throws;
}

static void
add_second_throws (GArray *throws, const Fixture *fixture, const MtThrow *first,
                   const MtAmendment *amendment, const GArray *places, double weight)
{
  g_autoptr (MtThrow) picked_up = mt_throw_copy (first);

  if (amendment->kind == MT_AMENDMENT_REROLL_SOME)
    mt_amendment_pick_up (picked_up, places);
  add_throws (throws, fixture, picked_up, amendment, "", weight);
}

static MtVerdict
judge_throw (const Fixture *fixture, const MtThrow *throw)
{
  const MtStanding result = mt_throw_get_standing (throw, fixture->tallies);

  if (fixture->judge.fumbles != NULL && has_two_ones (&result, NULL, NULL))
    return MT_VERDICT_FUMBLED;
  return mt_goal_judge (&fixture->judge.goal, throw);
}

static double
weigh_successes (const Fixture *fixture, const GArray *throws)
{
  double weight = 0;

  MT_EACH_IN_ARRAY (const WeightedThrow, each, throws)
    weight += judge_throw (fixture, each->throw) == MT_VERDICT_SUCCEEDED ? each->weight : 0;
  return weight;
}

/* Takes @odds. */
static void
assert_odds (const Fixture *fixture, MtStandings *odds, const GArray *throws)
{
  g_autoptr (MtStandings) computed = odds;
  g_autoptr (MtStandings) results = mt_standings_new ();
  g_autoptr (MtStandings) counted = mt_standings_new ();
  double difference = 0;

  g_assert_nonnull (computed);
  MT_EACH (const MtWeightedStanding, entry, computed->list)
    mt_standings_put (results, mt_judge_get_result (&fixture->judge, &entry->standing),
                      entry->weight);
  MT_EACH_IN_ARRAY (const WeightedThrow, each, throws)
    mt_standings_put (counted, mt_throw_get_standing (each->throw, fixture->tallies), each->weight);
  MT_EACH (const MtWeightedStanding, entry, results->list)
    {
      const MtWeightedStanding *twin = g_hash_table_lookup (counted->index, &entry->standing);

      difference = fmax (difference, fabs (entry->weight - (twin != NULL ? twin->weight : 0)));
    }
  MT_EACH (const MtWeightedStanding, entry, counted->list)
    g_assert_true (g_hash_table_contains (results->index, &entry->standing));
  g_assert_cmpfloat (difference, <, fixture->tolerance);
  g_assert_cmpfloat_with_epsilon (mt_judge_get_success (&fixture->judge, computed).p,
                                  weigh_successes (fixture, throws), 10 * fixture->tolerance);
}

static void
test_one_throw (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GArray) throws = list_first_throws (fixture);

  assert_odds (fixture, mt_standing_odds_of_plan (&fixture->judge, NULL, 0), throws);
}

static void
test_failures_amended (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GArray) firsts = list_first_throws (fixture);

  for (gsize i = 0; i < G_N_ELEMENTS (amendments); i++)
    {
      g_autoptr (GArray) throws = new_throws ();

      MT_EACH_IN_ARRAY (const WeightedThrow, first, firsts)
        {
          g_autoptr (GArray) places =
              mt_reroll_odds_advise (&fixture->judge, &amendments[i], first->throw);

          if (judge_throw (fixture, first->throw) == MT_VERDICT_FAILED)
            add_second_throws (throws, fixture, first->throw, &amendments[i], places,
                               first->weight);
          else
            g_array_append_vals (
                throws, &(WeightedThrow){ mt_throw_copy (first->throw), first->weight }, 1);
        }
      assert_odds (fixture, mt_standing_odds_of_plan (&fixture->judge, &amendments[i], 1), throws);
    }
}

/* Checks the odds of amending the dice at @places, and returns their chance of success. */
static double
check_choice (const Fixture *fixture, const MtThrow *throw, const MtAmendment *amendment,
              const GArray *places)
{
  g_autoptr (GArray) throws = new_throws ();

  add_second_throws (throws, fixture, throw, amendment, places, 1);
  assert_odds (fixture, mt_standing_odds_of_throw (&fixture->judge, throw, amendment, places),
               throws);
  return weigh_successes (fixture, throws);
}

static void
check_advice (const Fixture *fixture, const MtThrow *throw, const MtAmendment *amendment)
{
  g_autoptr (GArray) allowed = mt_amendment_list_dice (amendment, fixture->plan, throw);
  g_autoptr (GArray) advised = mt_reroll_odds_advise (&fixture->judge, amendment, throw);
  const double advised_chance = check_choice (fixture, throw, amendment, advised);

  if (amendment->most_chosen == 0)
    return;
  g_assert_cmpuint (advised->len, >=, MIN (allowed->len, 1));
  g_assert_cmpuint (advised->len, <=, (guint) amendment->most_chosen);
  for (guint subset = 1; subset < 1U << allowed->len; subset++)
    {
      g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));

      for (guint i = 0; i < allowed->len; i++)
        if (subset & 1U << i)
          g_array_append_val (places, g_array_index (allowed, guint, i));
      if (places->len <= (guint) amendment->most_chosen)
        g_assert_cmpfloat (check_choice (fixture, throw, amendment, places), <,
                           advised_chance + EXACT);
    }
}

static void
test_advice (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GArray) firsts = list_first_throws (fixture);
  const guint stride = g_test_thorough () ? 1 : (firsts->len / 24) | 1;

  for (guint place = 0; place < firsts->len; place += stride)
    for (gsize i = 0; i < G_N_ELEMENTS (amendments); i++)
      check_advice (fixture, g_array_index (firsts, WeightedThrow, place).throw, &amendments[i]);
}

static void
add_test (const Pool *pool, const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strdup_printf ("/standing-odds/%s/%s", pool->name, name);

  g_test_add (path, Fixture, pool, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (pools); i++)
    {
      add_test (&pools[i], "one-throw", test_one_throw);
      add_test (&pools[i], "failures-amended", test_failures_amended);
      add_test (&pools[i], "advice", test_advice);
    }
  return g_test_run ();
}
