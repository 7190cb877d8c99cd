/* The chance of finishing an extended action, against closed forms and against searches that go
 * through the faces one by one. */

#include <math.h>

#include "roll/mt-extended-odds.h"
#include "support/mt-test-workspace.h"

#define TOLERANCE 1e-11
#define MOST 12 /* rolls, successes or points in a search */

static MtWorkspace *
start (const char *game, const char *lines)
{
  MtWorkspace *workspace = mt_test_start_workspace (game);
  g_auto (GStrv) list = g_strsplit (lines, ";", -1);

  for (char **line = list; *line != NULL; line++)
    mt_test_run (workspace, *line);
  return workspace;
}

static gboolean
find_chance (MtWorkspace *workspace, gboolean spends, MtChance *chance)
{
  const MtCharacter *ida = mt_test_find (workspace, "Ida");

  return mt_extended_odds_get (mt_workspace_get_campaign (workspace), ida,
                               mt_items_get (ida->extended_actions, 0), spends, chance);
}

static MtChance
get_chance (MtWorkspace *workspace, gboolean spends)
{
  MtChance chance;

  g_assert_true (find_chance (workspace, spends, &chance));
  return chance;
}

static void
expect (MtWorkspace *workspace, double without, double with)
{
  g_assert_cmpfloat_with_epsilon (get_chance (workspace, FALSE).p, without, TOLERANCE);
  g_assert_cmpfloat_with_epsilon (get_chance (workspace, TRUE).p, with, TOLERANCE);
}

/* A search knows a game by what one stage is worth, given what the stages after it are. */
typedef double (*StageFunc) (int rolls, int needed, int points);

static double known[MOST + 1][MOST + 1][MOST + 1];

static double
after (int rolls, int needed, int points)
{
  return needed <= 0 ? 1 : known[rolls - 1][needed][points];
}

static double
search (StageFunc stage, int rolls, int needed, int points)
{
  for (int roll = 1; roll <= rolls; roll++)
    for (int need = 1; need <= needed; need++)
      for (int point = 0; point <= points; point++)
        known[roll][need][point] = stage (roll, need, point);
  return known[rolls][needed][points];
}

/* Throws @dice d10 that succeed from 8, and add a die on 10. */
static double
throw_exploding (int dice, int rolls, int needed, int points)
{
  if (dice == 0 || needed <= 0)
    return after (rolls, needed, points);
  return 0.7 * throw_exploding (dice - 1, rolls, needed, points)
         + 0.2 * throw_exploding (dice - 1, rolls, needed - 1, points)
         + 0.1 * throw_exploding (dice, rolls, needed - 1, points);
}

static double
stage_of_wod (int rolls, int needed, int points)
{
  return fmax (throw_exploding (3, rolls, needed, points),
               points > 0 ? throw_exploding (6, rolls, needed, points - 1) : 0);
}

static void
test_points_buy_dice_for_the_stages_that_need_them (void)
{
  g_autoptr (MtWorkspace) workspace = start ("wod", "add Ida;extend Ida Lock 3 7 --cap 4");

  expect (workspace, search (stage_of_wod, 4, 7, 0), search (stage_of_wod, 4, 7, 2));
  mt_test_run (workspace, "stage Ida Lock --spend go-for-broke --faces 8,8,1,1,1,1");
  expect (workspace, search (stage_of_wod, 3, 5, 0), search (stage_of_wod, 3, 5, 1));
}

static void
test_the_limit_of_a_turn_holds_in_a_fight (void)
{
  g_autoptr (MtWorkspace) workspace =
      start ("wod", "add Ida;extend Ida Lock 3 1 --cap 1;join Ida;spend Ida power");

  expect (workspace, 1 - pow (0.7, 3), 1 - pow (0.7, 3));
  mt_test_run (workspace, "next turn");
  expect (workspace, 1 - pow (0.7, 3), 1 - pow (0.7, 6));
}

static void
test_dice_that_are_paid_for_count_once (void)
{
  g_autoptr (MtWorkspace) workspace =
      start ("wod", "add Ida;extend Ida Lock 0 1 --cap 2;spend Ida go-for-broke --real-dice");

  expect (workspace, 1 - pow (0.7, 3) * 0.9, 1 - pow (0.7, 6));
}

static double
throw_cancelling (int dice, int net, int granted, int rolls, int needed, int points)
{
  if (dice == 0)
    return after (rolls, needed - MAX (net, 0) - granted, points);
  return 0.1 * throw_cancelling (dice - 1, net - 1, granted, rolls, needed, points)
         + 0.5 * throw_cancelling (dice - 1, net, granted, rolls, needed, points)
         + 0.4 * throw_cancelling (dice - 1, net + 1, granted, rolls, needed, points);
}

static double
stage_of_classic (int rolls, int needed, int points)
{
  return fmax (throw_cancelling (4, 0, 0, rolls, needed, points),
               points > 0 ? throw_cancelling (4, 0, 1, rolls, needed, points - 1) : 0);
}

static void
test_ones_cancel_and_a_botch_gains_nothing (void)
{
  g_autoptr (MtWorkspace) workspace =
      start ("classic-wod", "add Ida;extend Ida Lock 4 9 --cap 4 --target 7");

  expect (workspace, search (stage_of_classic, 4, 9, 0), search (stage_of_classic, 4, 9, 3));
}

static void
test_ignoring_wounds_may_be_the_better_spend (void)
{
  g_autoptr (MtWorkspace) workspace =
      start ("classic-wod", "add Ida;damage Ida 6;extend Ida Lock 6 3 --cap 1 --target 7");
  const double healthy = throw_cancelling (6, 0, 0, 1, 3, 0);

  /* The one die that is left makes two successes at most. */
  expect (workspace, 0, healthy);
  g_assert_false (get_chance (workspace, FALSE).possible);
}

static double
throw_symbols (int ability, int skill, int rolls, int needed, int points)
{
  const double hit = skill > 0 ? 4.0 / 6 : 3.0 / 6;

  if (ability + skill == 0)
    return after (rolls, needed, points);
  ability -= skill == 0;
  skill -= skill > 0;
  return hit * throw_symbols (ability, skill, rolls, needed - 1, points)
         + (1 - hit) * throw_symbols (ability, skill, rolls, needed, points);
}

static double
stage_of_focus (int rolls, int needed, int points)
{
  double best = 0;

  for (int paid = 0; paid <= MIN (points, 3); paid++)
    best = fmax (best, throw_symbols (3 - paid, paid, rolls, needed, points - paid));
  return best;
}

static void
test_any_number_of_points_is_shared_among_the_stages (void)
{
  g_autoptr (MtWorkspace) workspace = start ("focus", "add Ida will=5;extend Ida Lock 3 6 --cap 3");

  expect (workspace, search (stage_of_focus, 3, 6, 0), search (stage_of_focus, 3, 6, 5));
}

/* A d20 against 15, which may still be forced with a d4 for 1 point and rerolled for 3. */
static double
amend_d20 (int face, int added, gboolean rerolled, int rolls, int needed, int points)
{
  const double stop = after (rolls, needed - (face + added >= 15), points);
  double forced = 0;
  double again = 0;

  for (int d4 = 1; d4 <= 4 && added == 0 && points >= 1; d4++)
    forced += amend_d20 (face, d4, rerolled, rolls, needed, points - 1) / 4;
  for (int d20 = 1; d20 <= 20 && !rerolled && points >= 3; d20++)
    again += amend_d20 (d20, added, TRUE, rolls, needed, points - 3) / 20;
  return fmax (stop, fmax (forced, again));
}

static double
stage_of_destiny (int rolls, int needed, int points)
{
  double sum = 0;

  for (int face = 1; face <= 20; face++)
    sum += amend_d20 (face, 0, FALSE, rolls, needed, points) / 20;
  return sum;
}

static void
test_spends_after_a_roll_are_chosen_by_its_dice (void)
{
  g_autoptr (MtWorkspace) workspace =
      start ("destiny", "add Ida willpower=5;extend Ida Lock 0 3 --cap 5 --target 15");
  const double two_of_four = 1 - pow (0.7, 4) - 4 * 0.3 * pow (0.7, 3);
  const double three_of_four = 4 * pow (0.3, 3) * 0.7 + pow (0.3, 4);

  expect (workspace, 0.3 * two_of_four + 0.7 * three_of_four, search (stage_of_destiny, 5, 3, 5));
  mt_test_run (workspace, "stage Ida Lock --faces 12");
  expect (workspace, three_of_four, amend_d20 (12, 0, FALSE, 5, 3, 5));
  mt_test_run (workspace, "spend Ida force --faces 1");
  expect (workspace, three_of_four, amend_d20 (12, 1, FALSE, 5, 3, 4));
}

#define VAMPIRE_DICE 5 /* of which the last is a Hunger die */

/* A die is a failure, a success or a ten. */
static const double face_weights[] = { 0.5, 0.4, 0.1 };

static double reroll_best (int *faces, int dice, int rolls, int needed, int points);

/* Throws the dice whose bits are in @mask, and goes on to the reroll if it @may_reroll. */
static double
throw_some (int *faces, int dice, guint mask, gboolean may_reroll, int rolls, int needed,
            int points)
{
  const int place = g_bit_nth_lsf (mask, -1);
  const int was = place >= 0 ? faces[place] : 0;
  int counts[3] = { 0 };
  double sum = 0;

  for (int face = 0; face < 3 && place >= 0; face++)
    {
      faces[place] = face;
      sum += face_weights[face]
             * throw_some (faces, dice, mask & (mask - 1), may_reroll, rolls, needed, points);
      faces[place] = was;
    }
  if (place >= 0)
    return sum;
  if (may_reroll)
    return reroll_best (faces, dice, rolls, needed, points);
  for (int i = 0; i < dice; i++)
    counts[faces[i]]++;
  return after (rolls, needed - counts[1] - counts[2] - counts[2] / 2 * 2, points);
}

static double
reroll_best (int *faces, int dice, int rolls, int needed, int points)
{
  double best = throw_some (faces, dice, 0, FALSE, rolls, needed, points);

  /* Any of the plain dice, but not four. */
  for (guint mask = 1; points > 0 && mask < MIN (1U << (dice - 1), 15U); mask++)
    best = fmax (best, throw_some (faces, dice, mask, FALSE, rolls, needed, points - 1));
  return best;
}

static double
throw_vampire (int dice, int rolls, int needed, int points)
{
  return throw_some ((int[VAMPIRE_DICE]){ 0 }, dice, (1U << dice) - 1, TRUE, rolls, needed, points);
}

static double
stage_without_willpower (int rolls, int needed, int points)
{
  return throw_vampire (VAMPIRE_DICE, rolls, needed, 0);
}

/* A track of two boxes pays four times, and after two of them the pool is two dice short. */
static double
stage_of_vampire (int rolls, int needed, int points)
{
  return throw_vampire (points > 2 ? VAMPIRE_DICE : VAMPIRE_DICE - 2, rolls, needed, points);
}

static void
test_rerolls_are_weighed_against_a_shrinking_pool (void)
{
  g_autoptr (MtWorkspace) workspace =
      start ("v5", "add Ida wits=5;extend Ida Lock wits 12 --cap 4");
  const double without = search (stage_without_willpower, 4, 12, 0);
  const double after_two = known[3][10][0];

  expect (workspace, without, search (stage_of_vampire, 4, 12, 4));
  mt_test_run (workspace, "stage Ida Lock --faces 10,7,2,2,2");
  expect (workspace, after_two, reroll_best ((int[]){ 2, 1, 0, 0, 0 }, VAMPIRE_DICE, 4, 12, 4));
}

static void
test_without_a_cap_what_is_possible_is_certain (void)
{
  g_autoptr (MtWorkspace) workspace = start ("wod", "add Ida;extend Ida Lock 1 999");

  g_assert_true (get_chance (workspace, FALSE).certain);
  g_assert_true (get_chance (workspace, TRUE).certain);
  mt_test_run (workspace, "extend Ida Lock 20 1 --cap 999");
  g_assert_false (get_chance (workspace, FALSE).certain);
  mt_test_run (workspace, "extend Ida Lock 1 999 --cap 1");
  g_assert_true (get_chance (workspace, FALSE).possible);
}

static void
test_without_a_cap_points_wait_for_the_best_face (void)
{
  g_autoptr (MtWorkspace) workspace =
      start ("destiny", "add Ida willpower=2;extend Ida Lock 0 1 --target 23");

  /* Each point is spent on a 20, and needs a 3 or a 4. */
  expect (workspace, 0, 0.75);
}

static void
test_there_is_no_figure_that_is_not_exact (void)
{
  g_autoptr (MtWorkspace) workspace = start ("destiny", "add Ida;extend Ida Lock 0 3 --cap 5");
  MtChance chance;

  g_assert_false (find_chance (workspace, FALSE, &chance));
  mt_test_run (workspace, "extend Ida Lock 0 500 --cap 999 --target 11");
  g_assert_false (find_chance (workspace, FALSE, &chance));
}

static void
test_a_long_action_has_odds (gconstpointer game)
{
  const gboolean is_sum = g_str_equal (game, "destiny");
  g_autoptr (MtWorkspace) workspace = start (game, is_sum ? "add Ida willpower=5" : "add Ida");
  const MtGame *rules = mt_workspace_get_campaign (workspace)->game;

  if (mt_named_find (rules->traits, "resolve") != NULL)
    mt_test_run (workspace, "set Ida resolve=4 composure=4");
  mt_test_run (workspace, is_sum ? "extend Ida Lock 1d4 10 --cap 20 --target 15"
                                 : "extend Ida Lock 8 30 --cap 8");
  g_assert_cmpfloat (get_chance (workspace, TRUE).p, >, get_chance (workspace, FALSE).p);
}

int
main (int argc, char **argv)
{
  static const char *const games[] = { "wod", "cofd", "classic-wod", "v5", "focus", "destiny" };

  mt_test_init (&argc, &argv);
  g_test_add_func ("/extended-odds/points-buy-dice-for-the-stages-that-need-them",
                   test_points_buy_dice_for_the_stages_that_need_them);
  g_test_add_func ("/extended-odds/the-limit-of-a-turn-holds-in-a-fight",
                   test_the_limit_of_a_turn_holds_in_a_fight);
  g_test_add_func ("/extended-odds/dice-that-are-paid-for-count-once",
                   test_dice_that_are_paid_for_count_once);
  g_test_add_func ("/extended-odds/ones-cancel-and-a-botch-gains-nothing",
                   test_ones_cancel_and_a_botch_gains_nothing);
  g_test_add_func ("/extended-odds/ignoring-wounds-may-be-the-better-spend",
                   test_ignoring_wounds_may_be_the_better_spend);
  g_test_add_func ("/extended-odds/any-number-of-points-is-shared-among-the-stages",
                   test_any_number_of_points_is_shared_among_the_stages);
  g_test_add_func ("/extended-odds/spends-after-a-roll-are-chosen-by-its-dice",
                   test_spends_after_a_roll_are_chosen_by_its_dice);
  g_test_add_func ("/extended-odds/rerolls-are-weighed-against-a-shrinking-pool",
                   test_rerolls_are_weighed_against_a_shrinking_pool);
  g_test_add_func ("/extended-odds/without-a-cap-what-is-possible-is-certain",
                   test_without_a_cap_what_is_possible_is_certain);
  g_test_add_func ("/extended-odds/without-a-cap-points-wait-for-the-best-face",
                   test_without_a_cap_points_wait_for_the_best_face);
  g_test_add_func ("/extended-odds/there-is-no-figure-that-is-not-exact",
                   test_there_is_no_figure_that_is_not_exact);
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path =
          g_strconcat ("/extended-odds/a-long-action-has-odds/", games[i], NULL);

      g_test_add_data_func (path, games[i], test_a_long_action_has_odds);
    }
  return g_test_run ();
}
