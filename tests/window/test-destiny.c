/* The spends and gains of Destiny d20. */

#include "driver/mt-ui.h"

/* In the example they have 3 points of 5, 5 of 6 and 1 of 5. */
#define BRANNOCH "Brannoch Vale"
#define SEFA "Sefa Tidecaller"
#define WICK "Wick"

static void
test_force_and_miracle_amend_an_open_roll (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select (SEFA);
  mt_ui_expect_refusal ("Force", "Needs an open roll.");
  mt_ui_type ("Target", "40");
  mt_ui_roll ("Wisdom");
  mt_ui_press ("Force");
  mt_ui_expect_points (SEFA, "Willpower 4 of 6");
  mt_ui_expect_refusal ("Force", "Force was already used on this roll.");
  mt_ui_press ("Miracle");
  mt_ui_expect_points (SEFA, "Willpower 1 of 6");
  mt_ui_expect (SEFA " · Wisdom 4 − Exhaustion 2 · target 40 · Force · Miracle");
}

static void
test_the_odds_are_of_turning_this_result (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_press ("Real Dice");
  mt_ui_type ("Dice pool", "2");
  mt_ui_type ("Target", "12");
  mt_ui_enter ("Faces", "8");
  /* Two short: three faces of a d4 make that up, and eleven of a new d20. */
  mt_ui_expect_beside ("Force", "0% → 75%");
  mt_ui_expect_beside ("Miracle", "0% → 55%");

  mt_ui_press ("Force");
  mt_ui_expect_points (BRANNOCH, "Willpower 2 of 5");
  mt_ui_enter ("Faces", "5");
  mt_ui_expect_fault ("Faces", "*“5”*");
  mt_ui_enter ("Faces", "2");
  mt_ui_expect ("12 · Success");
}

static void
test_push_lowers_the_save_of_a_foe (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Drowned Sailor 1");
  mt_ui_choose ("Against…", SEFA);
  mt_ui_choose ("Check", "Save");
  mt_ui_roll ("30");
  mt_ui_press (SEFA ": Push");
  mt_ui_find (mt_ui_roster_row (SEFA), MT_UI_AREA, "Willpower 4 of 6");
  mt_ui_expect ("*vs. " SEFA " · target 15 · *Push");
}

static void
test_the_table_says_how_a_roll_went (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_choose ("Check", "Save");
  mt_ui_roll ("Wisdom");
  mt_ui_press ("Failed");
  mt_ui_expect_points (BRANNOCH, "Willpower 4 of 5");
  mt_ui_expect_toast ("*gained from Failed Save*");

  mt_ui_press ("Roll");
  mt_ui_press ("Succeeded");
  mt_ui_expect ("* · Success");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Succeeded");
  mt_ui_expect_points (BRANNOCH, "Willpower 4 of 5");
}

static void
test_a_miss_pays_once_it_is_accepted (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_press ("Real Dice");
  mt_ui_choose ("Check", "Attack");
  mt_ui_type ("Dice pool", "2");
  mt_ui_type ("Target", "15");
  mt_ui_enter ("Faces", "9");
  mt_ui_expect_points (BRANNOCH, "Willpower 3 of 5");
  mt_ui_press ("Accept");
  mt_ui_expect_points (BRANNOCH, "Willpower 4 of 5");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Accept");
}

static void
test_setbacks_pay_twice_a_turn (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select (WICK);
  mt_ui_choose ("Gain", "Missed Attack");
  mt_ui_choose ("Gain", "Failed Save");
  mt_ui_expect_points (WICK, "Willpower 3 of 5");
  mt_ui_press ("Gain");
  mt_ui_expect_refusal ("Foe Saved", "Setbacks have already paid twice this turn.");
  mt_ui_press_beside ("Foe Saved", "Next Turn");
  mt_ui_choose ("Gain", "Foe Saved");
  mt_ui_expect_points (WICK, "Willpower 4 of 5");
}

static void
test_an_overflow_point_is_spent_first_or_wasted (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select (SEFA);
  mt_ui_correct_points ("6");
  mt_ui_choose ("Gain", "Roleplay");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Overflow point*");
  mt_ui_press ("Ask the Tide");
  mt_ui_expect_points (SEFA, "Willpower 5 of 6");
  mt_ui_expect_no (mt_ui_area ("Sheet"), MT_UI_TEXT, "Overflow point*");

  mt_ui_press ("Undo");
  mt_ui_press ("Remove Overflow point*");
  mt_ui_expect (SEFA " wasted an overflow point");
  mt_ui_expect_no (mt_ui_area ("Sheet"), MT_UI_TEXT, "Overflow point*");
  mt_ui_expect_points (SEFA, "Willpower 6 of 6");
}

static void
test_a_destiny_brings_its_feature (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select (WICK);
  mt_ui_expect_refusal ("Destiny Feature", "*Has no Destiny*");
  mt_ui_press ("Edit");
  mt_ui_press ("Add a Destiny");
  mt_ui_type ("Destiny", "The Deep Road");
  mt_ui_type ("Name of its feature", "Hold Breath");
  mt_ui_enter ("Cost", "2");
  mt_ui_press ("Done");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "The Deep Road\nHold Breath (2 points)*");
  mt_ui_expect_refusal ("Hold Breath", "Needs 2 Willpower; has 1.");

  mt_ui_choose ("Gain", "Destiny");
  mt_ui_press ("Hold Breath");
  mt_ui_expect_points (WICK, "Willpower 0 of 5");

  mt_ui_press ("Edit");
  mt_ui_press ("Remove Destiny");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Hold Breath");
}

static void
test_limit_break_asks_first (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_expect_refusal ("Limit Break", "Needs 5 Willpower; has 3.");
  mt_ui_select (SEFA);
  mt_ui_press ("Limit Break");
  mt_ui_expect_in (mt_ui_dialog ("Limit Break"), "*It costs " SEFA " 5 Willpower.");
  mt_ui_press ("Cancel");
  mt_ui_expect_points (SEFA, "Willpower 5 of 6");

  mt_ui_press ("Limit Break");
  g_assert_true (
      gtk_widget_activate (mt_ui_get_row (mt_ui_find (NULL, MT_UI_TEXT, "Get the Reaction back"))));
  mt_ui_expect_field ("What happens?", "Get the Reaction back");
  mt_ui_enter ("What happens?", "Parts the sea");
  mt_ui_expect_points (SEFA, "Willpower 0 of 6");
  mt_ui_expect (SEFA " used Limit Break*Parts the sea*");
}

static void
test_a_game_session_ends_with_nominations (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_choose ("Gain", "Nomination");
  mt_ui_choose ("End More of the Clock", "End Game Session");
  mt_ui_dialog ("Nomination");
  mt_ui_expect_sensitive (BRANNOCH, FALSE);
  mt_ui_expect_beside (BRANNOCH, "Already nominated this game session.");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Drowned Sailor 1");
  mt_ui_press (WICK);
  mt_ui_press ("End Game Session");
  mt_ui_dialog ("Recap");
  mt_ui_dismiss ();
  mt_ui_find (mt_ui_roster_row (WICK), MT_UI_AREA, "Willpower 2 of 5");
  mt_ui_expect_points (BRANNOCH, "Willpower 4 of 5");

  mt_ui_press ("Undo");
  mt_ui_find (mt_ui_roster_row (WICK), MT_UI_AREA, "Willpower 1 of 5");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/destiny/force-and-miracle-amend-an-open-roll",
             test_force_and_miracle_amend_an_open_roll);
  mt_ui_add ("/destiny/the-odds-are-of-turning-this-result",
             test_the_odds_are_of_turning_this_result);
  mt_ui_add ("/destiny/push-lowers-the-save-of-a-foe", test_push_lowers_the_save_of_a_foe);
  mt_ui_add ("/destiny/the-table-says-how-a-roll-went", test_the_table_says_how_a_roll_went);
  mt_ui_add ("/destiny/a-miss-pays-once-it-is-accepted", test_a_miss_pays_once_it_is_accepted);
  mt_ui_add ("/destiny/setbacks-pay-twice-a-turn", test_setbacks_pay_twice_a_turn);
  mt_ui_add ("/destiny/an-overflow-point-is-spent-first-or-wasted",
             test_an_overflow_point_is_spent_first_or_wasted);
  mt_ui_add ("/destiny/a-destiny-brings-its-feature", test_a_destiny_brings_its_feature);
  mt_ui_add ("/destiny/limit-break-asks-first", test_limit_break_asks_first);
  mt_ui_add ("/destiny/a-game-session-ends-with-nominations",
             test_a_game_session_ends_with_nominations);
  return mt_ui_run ();
}
