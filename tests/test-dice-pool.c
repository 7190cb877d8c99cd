#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-traits.h"
#include "commands/rolling/mt-rolling.h"
#include "support/mt-test-fuzz.h"
#include "support/mt-test-workspace.h"

static MtWorkspace *
start (const char *game)
{
  MtWorkspace *workspace = mt_test_start_workspace (game);

  mt_test_add (workspace, "Ida");
  return workspace;
}

static GArray *
parse (MtWorkspace *workspace, const char *text, GError **error)
{
  return mt_dice_pool_parse (mt_workspace_get_campaign (workspace), mt_test_find (workspace, "Ida"),
                             text, error);
}

static void
assert_spelling (const GArray *terms, const char *expected)
{
  g_autofree char *spelling = mt_dice_pool_format (terms);

  g_assert_cmpstr (spelling, ==, expected);
}

static void
assert_read_as (MtWorkspace *workspace, const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) terms = parse (workspace, text, &error);

  g_assert_no_error (error);
  assert_spelling (terms, expected);
}

static void
assert_refused (MtWorkspace *workspace, const char *text, const char *reason)
{
  GError *error = NULL;

  g_assert_null (parse (workspace, text, &error));
  mt_test_take_error (&error, MT_ERROR_INPUT, reason);
}

static void
test_short_forms_and_prefixes (void)
{
  g_autoptr (MtWorkspace) workspace = start ("wod");

  assert_read_as (workspace, " int+INTIM −2 ", "Intelligence + Intimidation − 2");
  assert_read_as (workspace, "-1 - -str", "−1 + Strength");
  assert_refused (workspace, "in", "Initiative");
  assert_refused (workspace, "wits +", "ends in a sign");
}

static void
test_hyphens_and_minus_signs (void)
{
  g_autoptr (MtWorkspace) workspace = start ("wod");

  assert_read_as (workspace, "animal-ken-1", "Animal Ken − 1");
  assert_read_as (workspace, "Animal Ken-wits", "Animal Ken − Wits");
  assert_read_as (workspace, "wits-ballistic-armor", "Wits − Ballistic Armor");
}

static void
test_dice_only_where_they_are_summed (void)
{
  g_autoptr (MtWorkspace) workspace = start ("destiny");

  assert_read_as (workspace, "sleight-of-hand-D4+2 d6", "Sleight of Hand − 1d4 + 2d6");
  assert_refused (workspace, "2d1", "“2d1”");
  assert_refused (workspace, "99999999999d6", "too large");
  g_assert_true (mt_workspace_create_campaign (workspace, "Second", "wod", NULL));
  mt_test_add (workspace, "Ida");
  assert_refused (workspace, "wits + 1d4", "“1d4”");
}

static void
test_symbol_dice_and_their_steppers (void)
{
  g_autoptr (MtWorkspace) workspace = start ("focus");
  const GPtrArray *kinds = mt_workspace_get_campaign (workspace)->game->dice.kinds;
  g_autoptr (GArray) terms = parse (workspace, "2 abil + risk + will + 3 Risk dice", NULL);

  g_assert_cmpint (mt_dice_pool_get_number (terms, mt_named_find (kinds, "risk")), ==, 4);
  mt_dice_pool_set_number (terms, mt_named_find (kinds, "risk"), 2);
  mt_dice_pool_set_number (terms, mt_named_find (kinds, "ability"), 0);
  mt_dice_pool_set_number (terms, NULL, -1);
  assert_spelling (terms, "2 Risk + Will − 1");
}

static void
test_clicking_traits (void)
{
  static const char *const clicks[][2] = {
    { "wits", "Wits − 1" },
    { "occult", "Wits + Occult − 1" },
    { "resolve", "Resolve + Occult − 1" },
    { "occult", "Resolve − 1" },
    { "composure", "Resolve + Composure − 1" },
  };
  g_autoptr (MtWorkspace) workspace = start ("wod");
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
  g_autoptr (GArray) terms = parse (workspace, "-1", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (clicks); i++)
    {
      mt_dice_pool_toggle_trait (terms, mt_traits_find (campaign, NULL, clicks[i][0]),
                                 campaign->game);
      assert_spelling (terms, clicks[i][1]);
    }
}

static void
test_fuzz (void)
{
  static const char *const games[] = { "wod", "focus", "destiny" };
  static const char *const pieces[] = { "1",     "0",    "9999",   "d",    "d6",   "str",
                                        "wi",    "will", "animal", "-ken", "save", "risk",
                                        " dice", "+",    "+",      "-",    "-",    "−",
                                        " ",     "'",    "\xff",   "é",    NULL };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (MtWorkspace) workspace = mt_test_open_workspace ();

  for (gsize game = 0; game < G_N_ELEMENTS (games); game++)
    {
      int accepted = 0;

      g_assert_true (mt_workspace_create_campaign (workspace, games[game], games[game], NULL));
      mt_test_add (workspace, "Ida");
      for (int i = 0; i < 2000; i++)
        {
          g_autofree char *text = mt_test_babble (rand, pieces, 6);
          g_autofree char *words = NULL;
          const MtRollRequest request = { .roller = mt_test_find (workspace, "Ida")->id,
                                          .pool = text };
          g_autoptr (GError) error = NULL;
          g_autoptr (MtRollPlan) plan =
              mt_roll_plan_try (mt_workspace_get_campaign (workspace), &request, FALSE, &error);

          if (plan == NULL)
            {
              mt_test_take_error (&error, MT_ERROR_INPUT, ".");
              continue;
            }
          accepted++;
          g_assert_cmpint (mt_dice_plan_count_dice (plan->dice), <=, MT_MAX_DICE);
          words = mt_dice_pool_describe_record (plan->pool,
                                                mt_workspace_get_campaign (workspace)->game);
          assert_read_as (workspace, plan->pool, words);
          assert_read_as (workspace, words, words);
        }
      g_assert_cmpint (accepted, >, 50);
    }
}

int
main (int argc, char **argv)
{
  mt_test_init (&argc, &argv);
  g_test_add_func ("/dice-pool/short-forms-and-prefixes", test_short_forms_and_prefixes);
  g_test_add_func ("/dice-pool/hyphens-and-minus-signs", test_hyphens_and_minus_signs);
  g_test_add_func ("/dice-pool/dice-only-where-they-are-summed",
                   test_dice_only_where_they_are_summed);
  g_test_add_func ("/dice-pool/symbol-dice-and-their-steppers",
                   test_symbol_dice_and_their_steppers);
  g_test_add_func ("/dice-pool/clicking-traits", test_clicking_traits);
  g_test_add_func ("/dice-pool/fuzz", test_fuzz);
  return g_test_run ();
}
