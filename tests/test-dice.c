#include "base/mt-error.h"
#include "dice/mt-throw.h"

static const MtDiceGroup ten_again = {
  .reading = MT_READING_COUNT,
  .count = 3,
  .sides = 10,
  .success = { 8, 10 },
  .again = { 10, 10 },
};

static MtThrow *
throw_typed (const MtDiceGroup *group, const char *faces, GError **error)
{
  g_autoptr (MtDicePlan) plan = mt_dice_plan_new ();
  g_autoptr (MtDiceSource) source = mt_dice_source_new_typed (faces);
  g_autoptr (MtThrow) throw = NULL;

  mt_dice_plan_add (plan, group);
  throw = mt_throw_plan (plan, source);
  return mt_dice_source_finish (source, error) ? g_steal_pointer (&throw) : NULL;
}

static void
test_each_die_is_fair (void)
{
  /* The value that a fair die exceeds once in a thousand runs, for sides − 1 degrees of freedom. */
  static const struct
  {
    int sides;
    double critical;
  } dice[] = {
    { 4, 16.27 },  { 6, 20.52 },  { 8, 24.32 },    { 10, 27.88 },
    { 12, 31.26 }, { 20, 43.82 }, { 100, 148.23 },
  };
  const int expected = 2000;
  g_autoptr (GRand) rand = g_rand_new_with_seed (2004);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_random (rand);

  for (gsize i = 0; i < G_N_ELEMENTS (dice); i++)
    {
      const int sides = dice[i].sides;
      g_autofree int *seen = g_new0 (int, sides);
      g_autoptr (MtDicePlan) plan = mt_dice_plan_new ();
      double chi_square = 0;

      mt_dice_plan_add (plan,
                        &(MtDiceGroup){ .reading = MT_READING_SUM, .count = 1, .sides = sides });
      for (int n = 0; n < expected * sides; n++)
        {
          g_autoptr (MtThrow) throw = mt_throw_plan (plan, source);
          const int face = mt_throw_get_worth (throw).value;

          g_assert_true (face >= 1 && face <= sides);
          seen[face - 1]++;
        }
      for (int face = 0; face < sides; face++)
        chi_square += (double) (seen[face] - expected) * (seen[face] - expected) / expected;
      g_assert_cmpfloat (chi_square, <, dice[i].critical);
    }
}

static void
test_trace_names_each_cause (void)
{
  MtDiceGroup group = ten_again;
  g_autoptr (MtThrow) throw = NULL;
  const MtDie *dice = NULL;

  group.reroll = (MtFaceRange){ 1, 7 };
  throw = throw_typed (&group, "0 3 8, 2 10 9", NULL);
  dice = (const MtDie *) (void *) throw->dice->data;

  g_assert_cmpint (dice[0].face, ==, 10);
  g_assert_cmpint (dice[1].fate, ==, MT_FATE_REROLLED);
  g_assert_true (dice[3].cause == MT_CAUSE_AGAIN && dice[3].parent == 0);
  g_assert_true (dice[4].cause == MT_CAUSE_REROLL && dice[4].parent == 1);
  g_assert_true (dice[5].cause == MT_CAUSE_AGAIN && dice[5].parent == 4);
  g_assert_cmpint (mt_throw_get_worth (throw).value, ==, 4);
}

static void
test_later_dice (void)
{
  const MtDiceGroup pair = {
    .reading = MT_READING_SUM, .count = 2, .sides = 20, .keep = MT_KEEP_LOWEST, .keep_count = 1
  };
  const MtDiceGroup minus_d4 = {
    .reading = MT_READING_SUM, .count = 1, .sides = 4, .subtracted = TRUE
  };
  g_autoptr (MtThrow) throw = throw_typed (&pair, "17,5", NULL);
  g_autoptr (MtDiceSource) later = mt_dice_source_new_typed ("3 12 19");

  g_assert_cmpint (mt_throw_get_lead_face (throw), ==, 5);
  mt_throw_add (throw, &minus_d4, later);
  g_assert_cmpint (mt_throw_get_worth (throw).value, ==, 2);
  mt_throw_replace_lead (throw, &pair, later);
  g_assert_cmpint (mt_throw_get_lead_face (throw), ==, 12);
  g_assert_cmpint (mt_throw_get_worth (throw).value, ==, 9);
}

static void
test_bad_faces (void)
{
  static const char *const cases[][2] = {
    { "8,8", "Too few" }, { "8,8,10", "Too few" }, { "1,2,3,4", "Too many" }, { "1,2,11", "“11”" },
    { "1,x,3", "“x”" },   { "1,-2,3", "“-2”" },    { "", "Too few" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (throw_typed (&ten_again, cases[i][0], &error));
      g_assert_error (error, MT_ERROR, MT_ERROR_INPUT);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dice/each-die-is-fair", test_each_die_is_fair);
  g_test_add_func ("/dice/trace-names-each-cause", test_trace_names_each_cause);
  g_test_add_func ("/dice/later-dice", test_later_dice);
  g_test_add_func ("/dice/bad-faces", test_bad_faces);
  return g_test_run ();
}
