/* Saved rolls, counters, extended actions and contested rolls. */

#include "driver/mt-ui.h"

#define INES "Ines Okafor"
#define TOBIAS "Tobias Wren"

static void
start_with_tobias (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_select (TOBIAS);
}

static void
begin_item (const char *kind, const char *name)
{
  mt_ui_choose ("Saved roll, counter or extended action", kind);
  mt_ui_type ("Name", name);
}

static void
test_a_saved_roll_deals_its_damage (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_type ("Dice pool", "Dexterity + 30");
  begin_item ("Save a Roll…", MT_UI_AWKWARD_NAME);
  mt_ui_expect_field ("Dice pool", "Dexterity + 30");
  mt_ui_press ("Attack");

  mt_ui_enter ("Damage", "1d6 + pluck");
  mt_ui_expect ("*“pluck”*");
  mt_ui_enter ("Damage", "30 + 1d6");
  mt_ui_expect_nothing_in_front ();

  mt_ui_restart ();
  mt_ui_choose ("Against…", "Drowned Sailor 1");
  mt_ui_press ("Real Dice");
  mt_ui_press (MT_UI_AWKWARD_NAME);
  mt_ui_enter ("Faces", "7");
  mt_ui_expect ("Roll 1d6 + 30 and type the total.");
  mt_ui_type ("Damage", "34");
  mt_ui_press ("Damage Drowned Sailor 1");
  mt_ui_expect_toast ("*Hit Points 22 → 0*");
}

static void
test_a_saved_roll_is_changed_and_removed (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Revolver");
  mt_ui_expect (INES " · Dexterity 3 + Firearms 2 + 2*");
  mt_ui_choose ("More for Revolver", "Edit…");
  mt_ui_expect_on ("Ranged", TRUE);
  mt_ui_type ("Dice pool", "Dexterity + 1");
  mt_ui_press ("Change");
  mt_ui_press ("Revolver");
  mt_ui_expect (INES " · Dexterity 3 + 1*");

  /* The roll, then the change. */
  mt_ui_press ("Undo");
  mt_ui_press ("Undo");
  mt_ui_press ("Revolver");
  mt_ui_expect (INES " · Dexterity 3 + Firearms 2 + 2*");

  mt_ui_choose ("More for Revolver", "Remove");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "*Revolver");
  mt_ui_press ("Undo");
  mt_ui_control ("Revolver");
}

static void
test_counters_refill_with_a_rest (void)
{
  start_with_tobias ();
  begin_item ("Add a Counter…", "Vitae");
  mt_ui_type ("Maximum", "Stamina * 2");
  mt_ui_press ("Refills with a rest");
  mt_ui_press ("Add");
  mt_ui_press ("One More of Vitae");
  mt_ui_press ("One Less of Vitae");
  mt_ui_press ("One Less of Vitae");
  mt_ui_control ("Vitae 2 of 4");
  mt_ui_choose ("End More of the Clock", "Rest");
  mt_ui_control ("Vitae 4 of 4");
  mt_ui_press ("Undo");
  mt_ui_choose ("Vitae 2 of 4", "Refill");
  mt_ui_command ("set '" TOBIAS "' stamina=3");
  mt_ui_control ("Vitae 6 of 6");
}

static void
begin_lock (const char *needed, const char *cap)
{
  start_with_tobias ();
  mt_ui_type ("Dice pool", "Dexterity + Larceny");
  begin_item ("Begin an Extended Action…", "Lock");
  mt_ui_type ("Successes needed", needed);
  mt_ui_type ("Most rolls", cap);
  mt_ui_press ("Begin");
}

static void
test_an_extended_action_shows_its_chance (void)
{
  start_with_tobias ();
  mt_ui_command ("extend '" TOBIAS "' Lock 1 1 --cap 1");
  mt_ui_expect ("30% to finish, 76% with Willpower");
  mt_ui_command ("set '" TOBIAS "' willpower=0");
  mt_ui_expect ("30% to finish");
  mt_ui_press ("Next Stage");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "* to finish*");
}

static void
test_stages_repeat_the_pool_but_not_the_spend (void)
{
  begin_lock ("90", "3");
  mt_ui_press ("Go for Broke");
  mt_ui_press ("Next Stage");
  mt_ui_expect_points (TOBIAS, "Willpower 2 of 5");

  mt_ui_restart ();
  mt_ui_expect_in (mt_ui_area ("Sheet"), "* of 90 successes · *1*3*");
  mt_ui_press ("Next Stage");
  mt_ui_expect (TOBIAS " · Dexterity 3 + Larceny 2");
  mt_ui_expect_points (TOBIAS, "Willpower 2 of 5");
  mt_ui_press ("Go for Broke");
  mt_ui_press ("Next Stage");
  mt_ui_expect_points (TOBIAS, "Willpower 1 of 5");
  mt_ui_expect ("*Turn 1");
  mt_ui_expect ("*Out of rolls");
  mt_ui_expect_sensitive ("Next Stage", FALSE);
  mt_ui_press ("Undo");
  mt_ui_expect_sensitive ("Next Stage", TRUE);
}

static void
test_stages_take_real_dice (void)
{
  begin_lock ("5", "");
  mt_ui_press ("Real Dice");
  mt_ui_press ("Go for Broke");
  mt_ui_press ("Next Stage");
  mt_ui_enter ("Successes", "2");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "2 of 5 successes · 1 roll");

  mt_ui_restart ();
  mt_ui_press ("Next Stage");
  mt_ui_press ("Go for Broke");
  mt_ui_enter ("Successes", "3");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "5 of 5 successes · 2 rolls · Finished");
  mt_ui_expect_points (TOBIAS, "Willpower 1 of 5");
}

static void
test_both_sides_of_a_contest_spend (void)
{
  start_with_tobias ();
  mt_ui_press ("Real Dice");
  mt_ui_type ("Dice pool", "Wits");
  mt_ui_choose ("Against…", INES);
  mt_ui_press ("Contested");
  mt_ui_press ("Go for Broke");
  mt_ui_enter ("Successes", "2");
  mt_ui_expect_in (mt_ui_area ("Sheet"), INES);

  mt_ui_restart ();
  mt_ui_expect_on ("Contested", TRUE);
  mt_ui_press ("Go for Broke");
  mt_ui_enter ("Successes", "3");
  mt_ui_expect (INES " beats " TOBIAS ", 3 to 2");
  mt_ui_expect_points (INES, "Willpower 4 of 6");
  mt_ui_find (mt_ui_roster_row (TOBIAS), MT_UI_AREA, "Willpower 2 of 5");

  mt_ui_press ("Undo");
  mt_ui_expect_on ("Contested", TRUE);
  mt_ui_enter ("Successes", "2");
  mt_ui_expect ("A tie: *");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/items/a-saved-roll-deals-its-damage", test_a_saved_roll_deals_its_damage);
  mt_ui_add ("/items/a-saved-roll-is-changed-and-removed",
             test_a_saved_roll_is_changed_and_removed);
  mt_ui_add ("/items/counters-refill-with-a-rest", test_counters_refill_with_a_rest);
  mt_ui_add ("/items/stages-repeat-the-pool-but-not-the-spend",
             test_stages_repeat_the_pool_but_not_the_spend);
  mt_ui_add ("/items/stages-take-real-dice", test_stages_take_real_dice);
  mt_ui_add ("/items/both-sides-of-a-contest-spend", test_both_sides_of_a_contest_spend);
  mt_ui_add ("/items/an-extended-action-shows-its-chance",
             test_an_extended_action_shows_its_chance);
  return mt_ui_run ();
}
