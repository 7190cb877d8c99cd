#include <math.h>
#include <string.h>

#include "base/mt-error.h"
#include "dice/notation/mt-notation.h"

#define ENDLESS G_MAXINT

static MtNotation *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  MtNotation *notation = mt_notation_parse (text, NULL, &error);

  g_assert_no_error (error);
  return notation;
}

static int
roll (const MtNotation *notation, MtDiceSource *source)
{
  g_autoptr (MtThrow) throw = mt_notation_throw (notation, source);

  return mt_throw_get_worth (throw).value;
}

static void
test_bounds_and_means (void)
{
  static const struct
  {
    const char *text;
    int min;
    int max;
    double mean;
  } cases[] = {
    /* Computed with the icepool library. */
    { "1d20+5+1d4", 7, 29, 18 },
    { "d%", 1, 100, 50.5 },
    { "(2d6+6)*5", 40, 90, 65 },
    { "2d20kh", 1, 20, 13.825 },
    { "4d6dl1", 3, 18, 12.2445987654 },
    { "4d6dh1", 3, 18, 8.75540123457 },
    { "3d6!", 3, ENDLESS, 12.6 },
    { "1d10!>=9", 1, ENDLESS, 6.875 },
    { "2d6ro<=2", 2, 12, 8.33333333333 },
    { "4d6rr1kh3", 6, 18, 13.4336 },
    { "7d10>=8!>=9", 0, ENDLESS, 2.625 },
    { "4dF+2", -2, 6, 2 },
    /* These follow from the mean of each die. */
    { "5d10>=8f1", -5, 5, 1 },
    { "10-d6!", -ENDLESS, 9, 5.8 },
    { "d6!*dF", -ENDLESS, ENDLESS, 0 },
    { "d6!*0", 0, 0, 0 },
    { "-d6!*-d4", 1, ENDLESS, 10.5 },
    { "2+3*d6*d6", 5, 110, 38.75 },
    /* By counting every throw, or from the tail of one die. */
    { "4d6d1", 3, 18, 12.2445987654 },
    { "5d6kh3dh1", 2, 12, 7.99922839506 },
    { "4d6dh1dl1", 2, 12, 7 },
    { "3d6!!", 3, ENDLESS, 12.6 },
    { "2d4!!kh1", 1, ENDLESS, 4.66666666667 },
    { "6d10t8", 0, 6, 1.8 },
    { "6d10cs=5", 0, 6, 0.6 },
    { "2d6min3", 6, 12, 8 },
    { "2d6max4", 2, 8, 6 },
    { "3d6/2", 1, 9, 5 },
    { "(d4-4)/2", -2, 0, -1 },
    { "d6!/2", 0, ENDLESS, 1.8 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MtNotation) notation = parse (cases[i].text);
      g_autoptr (MtDistribution) odds = mt_notation_get_odds (notation);
      int min = -ENDLESS;
      int max = ENDLESS;

      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (mt_distribution_get_min (odds, &min), ==, cases[i].min != -ENDLESS);
      g_assert_cmpint (mt_distribution_get_max (odds, &max), ==, cases[i].max != ENDLESS);
      g_assert_cmpint (min, ==, cases[i].min);
      g_assert_cmpint (max, ==, cases[i].max);
      g_assert_cmpfloat_with_epsilon (mt_distribution_get_mean (odds), cases[i].mean, 1e-9);
    }
}

static void
test_spelling (void)
{
  static const char *const cases[][2] = {
    { " 2 D 6+3 ", "2d6 + 3" },
    { "+d%", "1d100" },
    { "(2d6−1)×-2", "(2d6 − 1) × −2" },
    { "4Df K", "4dFkh1" },
    { "4d6dl1", "4d6kh3" },
    { "4d6 DH", "4d6kl3" },
    { "4d6k3rr<=1", "4d6rr1kh3" },
    { "5d10!>=10f1>=8", "5d10>=8f1!" },
    { "5d10!>=8", "5d10!>=8" },
    { "3d6<=2ro>=5!1", "3d6ro>=5<=2!1" },
    { "/r 1d8[fire] + 2 # a [note", "1d8 + 2" },
    { "!ROLL [[d6+1]]÷2", "(1d6 + 1) / 2" },
    { "6d10x>=9cs>=8", "6d10>=8!>=9" },
    { "6d10xt8", "6d10>=8!" },
    { "5d6dh1d2", "5d6kh3dh1" },
    { "5d10!!d2", "5d10!!kh3" },
    { "d6max5min2", "1d6min2max5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MtNotation) notation = parse (cases[i][0]);

      g_assert_cmpstr (mt_notation_get_text (notation), ==, cases[i][1]);
    }
}

static void
test_typed_faces (void)
{
  static const struct
  {
    const char *text;
    const char *faces;
    int total;
    int last_worth;
  } cases[] = {
    { "(2d6+6)*5", "3 4", 65, 4 },   { "d20-d4", "15 3", 12, -3 },  { "9-(2-d4)", "3", 10, 3 },
    { "9-2*d4", "3", 3, -3 },        { "3dF", "3 2 1", 0, -1 },     { "d6ro1", "1 1", 1, 1 },
    { "d6rr1", "1 1 5", 5, 5 },      { "d6rr1!", "1 6 1", 7, 1 },   { "2d6!kh2", "6 2 5", 11, 5 },
    { "3d10>=8f1", "9 8 1", 1, -1 }, { "2d6!!kh1", "6 5 1", 7, 1 }, { "2d6!!kl1", "6 5 1", 5, 1 },
    { "3d6dh1dl1", "6 1 4", 4, 4 },  { "2d6min3", "5 1", 8, 3 },    { "(d4-4)/2", "1", -2, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MtNotation) notation = parse (cases[i].text);
      g_autoptr (MtDiceSource) source = mt_dice_source_new_typed (cases[i].faces);
      g_autoptr (MtThrow) throw = mt_notation_throw (notation, source);

      g_assert_true (mt_dice_source_finish (source, NULL));
      g_assert_cmpint (mt_throw_get_worth (throw).value, ==, cases[i].total);
      g_assert_cmpint (g_array_index (throw->dice, MtDie, throw->dice->len - 1).worth.value, ==,
                       cases[i].last_worth);
    }
}

static void
test_missing_faces_end_the_throw (void)
{
  g_autoptr (MtNotation) notation = parse ("d6rr1 + d6!1");
  g_autoptr (MtDiceSource) source = mt_dice_source_new_typed ("1 1");
  g_autoptr (GError) error = NULL;

  roll (notation, source);
  g_assert_false (mt_dice_source_finish (source, &error));
  g_assert_error (error, MT_ERROR, MT_ERROR_INPUT);
}

static void
test_refusals (void)
{
  /* The spot is in brackets, and the message must quote it. */
  static const char *const cases[][2] = {
    { "d1[!]", "never end" },
    { "d6[rr<=6]", "never end" },
    { "5d10[>]7", "“>=”" },
    { "d6ro[<]3", "“<=”" },
    { "d6[r]1", "“rr”" },
    { "[201]d6", "number of dice" },
    { "[0]d6", "number of dice" },
    { "d[1001]", "number of sides" },
    { "150d6 − [51d6]", "more than 200" },
    { "[200d10!>=2]", "on average" },
    { "d6+[99999999999999999999]", "too large" },
    { "1+[d1000*d1000*d1000*2]", "past the limit" },
    { "[d1000!*1000000]", "past the limit" },
    { "(((((((((([(]d6)))))))))))", "nested" },
    { "[(]d6+1", "never closed" },
    { "d6[)]", "does not belong" },
    { "1d20+5[>=]15", "does not belong" },
    { "d6 [7]", "does not belong" },
    { "d6 × [Dexterity]", "not dice notation" },
    { "d6[^]2", "not dice notation" },
    { "d6[/]0", "whole number" },
    { "d6[/]2d4", "whole number" },
    { "d10[x]10", "multiply" },
    { "3[#]2d6", "one roll at a time" },
    { "4d6 [d]2", "Join dice" },
    { "d6![p]", "“3d6!”" },
    { "[floor](d6/2)", "rounds down" },
    { "d6min4[max3]", "below" },
    { "5d6>=5[!!]", "cannot be counted" },
    { "2d6[+] ", "missing" },
    { "d6>=[7]", "cannot show" },
    { "2d6[kh3]", "keeps more" },
    { "2d6[dl2]", "no dice" },
    { "4d6ro1[rr]2", "already" },
    { "4dF[!]", "Fudge" },
    { "5d10[f1]", "successes" },
    { "4d6![dl1]", "exploding" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) parts = g_strsplit_set (cases[i][0], "[]", -1);
      g_autofree char *text = g_strjoinv ("", parts);
      g_autofree char *quoted = g_strdup_printf ("“%s”", parts[1]);
      g_autoptr (GError) error = NULL;
      MtSpan fault = { 0 };

      g_test_message ("%s", text);
      g_assert_null (mt_notation_parse (text, &fault, &error));
      g_assert_error (error, MT_ERROR, MT_ERROR_INPUT);
      g_assert_cmpuint (fault.start, ==, strlen (parts[0]));
      g_assert_cmpuint (fault.end - fault.start, ==, strlen (parts[1]));
      g_assert_nonnull (strstr (error->message, quoted));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_unusable_text (void)
{
  g_autofree char *long_text = g_strnfill (MT_NOTATION_MAX_LENGTH + 1, '0');
  const char *const cases[] = { "", "  ", "d6\xff", long_text };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (mt_notation_parse (cases[i], NULL, &error));
      g_assert_error (error, MT_ERROR, MT_ERROR_INPUT);
    }
}

static void
test_looks_like (void)
{
  static const char *const notations[] = {
    "2d6+3", "4d6kh",  "D20", "4dF",  "d%",    "2d6 +",   "(d6",
    "d1!",   "5d10>7", "d6r", "d6/2", "d8+2d", "/r Wits", "d8 [fire] # Wits",
    "d6!p",
  };
  static const char *const others[] = {
    "Wisdom + 1d4", "Dexterity", "3 ability",    "7",         "",       "d",
    "3 + 4",        "1d4 + dr",  "d4 + Résolve", "1d4 + for", "d6\xff",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (notations); i++)
    g_assert_true (mt_notation_looks_like (notations[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (mt_notation_looks_like (others[i]));
}

static void
test_rolls_without_odds (void)
{
  g_autoptr (MtNotation) notation = parse ("200d1000");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_random (rand);

  g_assert_null (mt_notation_get_odds (notation));
  g_assert_cmpint (roll (notation, source), >, 50000);
}

static void
test_rolls_agree_with_odds (void)
{
  static const char *const cases[] = {
    "4dF",      "4dFkh2",     "d%",       "4d6kh3",     "3d6!",       "2d6rr<=2",
    "2d6ro<=2", "6d10>=8f1!", "d4*d6-d8", "3d6ro1!kh2", "-(d6!-2)*3",
  };
  const int throws = 10000;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1992);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_random (rand);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MtNotation) notation = parse (cases[i]);
      g_autoptr (MtDistribution) odds = mt_notation_get_odds (notation);
      g_autofree int *seen = NULL;
      int from = 0;
      int to = 0;

      mt_distribution_get_likely_range (odds, 1e-12, &from, &to);
      seen = g_new0 (int, to - from + 1);
      for (int n = 0; n < throws; n++)
        {
          const int total = roll (notation, source);

          g_assert_true (total >= from && total <= to);
          seen[total - from]++;
        }
      for (int total = from; total <= to; total++)
        {
          const double expected = throws * mt_distribution_get_exactly (odds, total).p;

          g_assert_cmpfloat_with_epsilon (seen[total - from], expected, 5 * sqrt (expected) + 4);
        }
    }
}

static const char *
pick (GRand *rand, const char *const *choices, gsize n_choices)
{
  return choices[g_rand_int_range (rand, 0, (int) n_choices)];
}

/* Mostly well formed, so that it gets past the parser often enough. */
static char *
invent_text (GRand *rand)
{
  static const char *const operands[] = {
    "d6", "4d6", "3D10", "d%", "4dF", "2d2", "d1", "60d8", "2d1000", "7", "0", "1000000", "(d4-2)",
  };
  static const char *const modifiers[] = {
    "!",   "!>=2", "!1",    "kh", "kl2", "k3", "dl",   "dh2",  "ro1",  "rr<=2",
    ">=2", "<=3",  ">=4f1", "!!", "d1",  "t2", "min2", "max3", "cs=2",
  };
  static const char *const operators[] = { "+", " - ", "*", "−", " × ", "*-", "/2+" };
  static const char *const noise[] = {
    "(", ")", "d", "r", ">", "<", "f", "%", "9", "4294967296", " ", "é", "\xe2\x88", "\n", "=",
  };
  GString *text = g_string_new (NULL);

  for (int terms = g_rand_int_range (rand, 1, 5); terms > 0; terms--)
    {
      g_string_append (text, pick (rand, operands, G_N_ELEMENTS (operands)));
      while (g_rand_int_range (rand, 0, 5) < 2)
        g_string_append (text, pick (rand, modifiers, G_N_ELEMENTS (modifiers)));
      if (terms > 1)
        g_string_append (text, pick (rand, operators, G_N_ELEMENTS (operators)));
    }
  while (g_rand_int_range (rand, 0, 3) == 0)
    {
      const int place = g_rand_int_range (rand, 0, (int) text->len + 1);

      g_string_insert (text, place, pick (rand, noise, G_N_ELEMENTS (noise)));
    }
  return g_string_free (text, FALSE);
}

static void
assert_valid (const MtNotation *notation, MtDiceSource *source)
{
  const char *spelling = mt_notation_get_text (notation);
  const int total = roll (notation, source);
  g_autoptr (MtNotation) again = parse (spelling);
  g_autoptr (MtDistribution) odds = mt_notation_get_odds (notation);

  g_assert_cmpstr (mt_notation_get_text (again), ==, spelling);
  g_assert_cmpint (mt_notation_looks_like (spelling), ==, strchr (spelling, 'd') != NULL);
  if (odds != NULL)
    {
      g_assert_cmpfloat_with_epsilon (mt_distribution_weigh (odds), 1, 1e-9);
      g_assert_true (mt_distribution_get_exactly (odds, total).possible);
    }
}

static void
test_fuzz (void)
{
  const int texts = 5000;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1977);
  g_autoptr (MtDiceSource) source = mt_dice_source_new_random (rand);
  int parsed = 0;

  for (int i = 0; i < texts; i++)
    {
      g_autofree char *text = invent_text (rand);
      g_autoptr (GError) error = NULL;
      MtSpan fault = { 0 };
      g_autoptr (MtNotation) notation = mt_notation_parse (text, &fault, &error);

      if (notation != NULL)
        {
          assert_valid (notation, source);
          parsed++;
          continue;
        }
      g_assert_error (error, MT_ERROR, MT_ERROR_INPUT);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_true (fault.start < fault.end && fault.end <= strlen (text));
    }
  g_assert_cmpint (parsed, >, texts / 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/bounds-and-means", test_bounds_and_means);
  g_test_add_func ("/notation/spelling", test_spelling);
  g_test_add_func ("/notation/typed-faces", test_typed_faces);
  g_test_add_func ("/notation/missing-faces-end-the-throw", test_missing_faces_end_the_throw);
  g_test_add_func ("/notation/refusals", test_refusals);
  g_test_add_func ("/notation/unusable-text", test_unusable_text);
  g_test_add_func ("/notation/looks-like", test_looks_like);
  g_test_add_func ("/notation/rolls-without-odds", test_rolls_without_odds);
  g_test_add_func ("/notation/rolls-agree-with-odds", test_rolls_agree_with_odds);
  g_test_add_func ("/notation/fuzz", test_fuzz);
  return g_test_run ();
}
