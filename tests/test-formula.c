#include "game/mt-formula.h"
#include "support/mt-test-fuzz.h"
#include "support/mt-test-workspace.h"

/* A name is worth its length, but "zero" nothing. */
static int
value_of (const char *name, gconstpointer data)
{
  return g_str_equal (name, "zero") ? 0 : (int) strlen (name);
}

static char *
format_name (const char *name, gconstpointer data)
{
  return g_strdup (name);
}

static int
evaluate (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MtFormula) formula = mt_formula_parse (text, &error);

  g_assert_no_error (error);
  return mt_formula_evaluate (formula, value_of, NULL);
}

static void
test_precedence (void)
{
  g_assert_cmpint (evaluate ("2 + 3 * 4"), ==, 14);
  g_assert_cmpint (evaluate ("(2 + 3) * 4"), ==, 20);
  g_assert_cmpint (evaluate ("9 - 3 - 2"), ==, 4);
  g_assert_cmpint (evaluate ("2 - -3"), ==, 5);
  g_assert_cmpint (evaluate ("max(1, MIN(7, 5, 6), 2)"), ==, 5);
}

static void
test_comparisons (void)
{
  /* What each gives for 1, 2 and 3 on its left and 2 on its right. */
  static const char *const truths[][2] = { { "<", "100" },  { "<=", "110" }, { "=", "010" },
                                           { "!=", "101" }, { ">=", "011" }, { ">", "001" } };

  for (gsize i = 0; i < G_N_ELEMENTS (truths); i++)
    for (int left = 1; left <= 3; left++)
      {
        g_autofree char *text = g_strdup_printf ("%d%sab", left, truths[i][0]);

        g_assert_cmpint (evaluate (text), ==, truths[i][1][left - 1] - '0');
      }
  g_assert_cmpint (evaluate ("1 + 2 = 6 / 2"), ==, 1);
  g_assert_cmpint (evaluate ("2 * (zero <= 0) + max(1 > 2, -1 < 0)"), ==, 3);
}

static void
test_and_binds_before_or (void)
{
  g_assert_cmpint (evaluate ("2 and -3"), ==, 1);
  g_assert_cmpint (evaluate ("2 and 3 and zero"), ==, 0);
  g_assert_cmpint (evaluate ("zero or 0 or 7"), ==, 1);
  g_assert_cmpint (evaluate ("zero or 0"), ==, 0);
  g_assert_cmpint (evaluate ("1 or 1 and 0"), ==, 1);
  g_assert_cmpint (evaluate ("(1 or 1) and 0"), ==, 0);
  g_assert_cmpint (evaluate ("3 > 2 and 2 = 2"), ==, 1);
}

static void
test_and_and_or_can_be_names (void)
{
  g_assert_cmpint (evaluate ("and + or"), ==, 5);
  g_assert_cmpint (evaluate ("order + sleight-and-hand"), ==, 21);
}

static void
test_division_rounds_down (void)
{
  g_assert_cmpint (evaluate ("7 / 2"), ==, 3);
  g_assert_cmpint (evaluate ("-7 / 2"), ==, -4);
  g_assert_cmpint (evaluate ("7 / -2"), ==, -4);
  g_assert_cmpint (evaluate ("-8 / 2"), ==, -4);
  g_assert_cmpint (evaluate ("7 / zero"), ==, 0);
}

static void
test_a_hyphen_belongs_to_its_name (void)
{
  g_assert_cmpint (evaluate ("abc-d"), ==, 5);
  g_assert_cmpint (evaluate ("abc - d"), ==, 2);
}

static void
test_results_are_bounded (void)
{
  g_assert_cmpint (evaluate ("99999 * 99999 * 99999 * 99999"), ==, 1000000);
  g_assert_cmpint (evaluate ("-99999 * 99999"), ==, -1000000);
}

static void
test_the_working_leaves_out_what_takes_nothing (void)
{
  g_autoptr (MtFormula) formula = mt_formula_parse ("min(a, b) * (2 - c) - zero", NULL);
  g_autofree char *working = mt_formula_format (formula, value_of, format_name, NULL);

  g_assert_cmpstr (working, ==, "the lower of a and b × (2 − c)");
}

static void
test_faults_point_at_their_spot (void)
{
  g_autofree char *deep = g_strnfill (100000, '(');
  const char *const faults[][2] = {
    { "", "ends too early" }, { "(1 + 2", "ends too early" },
    { "1 + * 2", "“* 2”" },   { "min(1)", "“)”" },
    { "a b", "“b”" },         { "99999999999", "no sense" },
    { deep, "at most" },      { "1 < 2 < 3", "“< 3”" },
    { "1 == 1", "“= 1”" },    { "1 and", "ends too early" },
    { "1 order", "“order”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      GError *error = NULL;

      g_assert_null (mt_formula_parse (faults[i][0], &error));
      mt_test_take_error (&error, MT_ERROR_INPUT, faults[i][1]);
    }
}

static void
test_fuzz (void)
{
  static const char *const pieces[] = { "1", "0", "999999", "a", "zero", "min(",  "max(", ",",
                                        "(", ")", "+",      "-", "*",    "/",     " ",    "\xff",
                                        "é", "<", ">=",     "=", "!",    " and ", " or ", NULL };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int accepted = 0;

  for (int i = 0; i < 24000; i++)
    {
      g_autofree char *text = mt_test_babble (rand, pieces, 9);
      g_autofree char *negated = g_strdup_printf ("0 - (%s)", text);
      GError *error = NULL;
      g_autoptr (MtFormula) formula = mt_formula_parse (text, &error);

      if (formula == NULL)
        {
          mt_test_take_error (&error, MT_ERROR_INPUT, "formula");
          continue;
        }
      accepted++;
      g_assert_cmpint (evaluate (negated), ==, -mt_formula_evaluate (formula, value_of, NULL));
    }
  g_assert_cmpint (accepted, >, 500);
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/formula/precedence", test_precedence);
  g_test_add_func ("/formula/comparisons", test_comparisons);
  g_test_add_func ("/formula/and-binds-before-or", test_and_binds_before_or);
  g_test_add_func ("/formula/and-and-or-can-be-names", test_and_and_or_can_be_names);
  g_test_add_func ("/formula/division-rounds-down", test_division_rounds_down);
  g_test_add_func ("/formula/a-hyphen-belongs-to-its-name", test_a_hyphen_belongs_to_its_name);
  g_test_add_func ("/formula/results-are-bounded", test_results_are_bounded);
  g_test_add_func ("/formula/the-working-leaves-out-what-takes-nothing",
                   test_the_working_leaves_out_what_takes_nothing);
  g_test_add_func ("/formula/faults-point-at-their-spot", test_faults_point_at_their_spot);
  g_test_add_func ("/formula/fuzz", test_fuzz);
  return g_test_run ();
}
