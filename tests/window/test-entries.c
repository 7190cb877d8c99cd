/* Conditions, merits and gear: giving them, their menus, the editor and the library. */

#include "driver/mt-ui.h"

#define SEARCH "Condition, merit or gear"
#define TOBIAS "Tobias Wren"

static void
give (const char *typed)
{
  mt_ui_press ("Condition");
  mt_ui_enter (SEARCH, typed);
}

static void
choose_in_submenu (const char *button, const char *submenu, const char *item)
{
  mt_ui_choose (button, submenu);
  mt_ui_press (item);
}

static void
test_a_key_and_a_few_letters_give_a_condition (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_keys ("Escape q Return");
  mt_ui_expect ("Give to Wick");
  mt_ui_write ("poi");
  mt_ui_keys ("Return");
  mt_ui_expect_nothing_in_front ();
  mt_ui_expect_in (mt_ui_roster_row ("Wick"), "Poisoned");

  mt_ui_keys ("q");
  mt_ui_write ("exh 2");
  mt_ui_keys ("Return");
  mt_ui_expect_in (mt_ui_roster_row ("Wick"), "Poisoned · Exhaustion 2");
  mt_ui_roll ("Dexterity");
  mt_ui_expect ("Wick · *Exhaustion*");

  mt_ui_press ("Remove Poisoned*");
  mt_ui_expect_in (mt_ui_roster_row ("Wick"), "Exhaustion 2");
}

static void
test_several_get_it_in_one_step (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_press ("Condition");
  mt_ui_press ("Round");
  mt_ui_type ("Length", "3");
  mt_ui_press ("Others Too");
  mt_ui_press ("Drowned Sailor 1");
  mt_ui_enter (SEARCH, "prone");
  mt_ui_expect ("Prone · *3 rounds left");
  mt_ui_expect_in (mt_ui_roster_row ("Drowned Sailor 1"), "Prone");

  mt_ui_press ("Undo");
  mt_ui_expect_no (mt_ui_area ("Roster"), MT_UI_TEXT, "Prone");
}

static void
test_resolving_gives_a_beat (void)
{
  mt_ui_open_example (MT_UI_COFD);
  mt_ui_select ("Dario Quill");
  mt_ui_choose ("Spooked", "Resolve for a Beat");
  mt_ui_expect ("1 of 1 Experience unspent*");
  mt_ui_expect_no (mt_ui_area ("Roster"), MT_UI_TEXT, "Spooked");
}

static void
test_a_merit_has_a_menu (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_select (TOBIAS);
  mt_ui_expect_no (NULL, MT_UI_TEXT, "Merits and Gear");
  give ("fleet 7");
  mt_ui_expect_fault (SEARCH, "*7*");
  mt_ui_enter (SEARCH, "fleet 2");
  mt_ui_expect_description (mt_ui_control ("Speed"), "12, from 10");
  mt_ui_choose ("Fleet of Foot 2", "Raise the Rating");
  mt_ui_expect_description (mt_ui_control ("Speed"), "13, from 10");

  mt_ui_press ("Athletics");
  mt_ui_choose ("Fleet of Foot 3", "Add to the Pool");
  mt_ui_expect_field ("Dice pool", "Athletics + Fleet of Foot");

  mt_ui_choose ("Fleet of Foot 3", "Switch Off");
  mt_ui_expect_description (mt_ui_control ("Speed"), "10");
  mt_ui_choose ("Fleet of Foot 3", "Remove");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "Merits and Gear");
}

static void
test_effects_are_built_from_menus (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_select (TOBIAS);
  give (MT_UI_AWKWARD_NAME);
  mt_ui_expect_field ("Name", MT_UI_AWKWARD_NAME);
  mt_ui_press ("Add Effect");
  mt_ui_press ("Give");
  mt_ui_expect_beside ("Choose a Trait", "Choose a trait.");

  mt_ui_choose ("Add to a Trait", "Take from Rolls");
  choose_in_submenu ("All Rolls", "Physical Skills", "Drive");
  mt_ui_control ("Only Drive");
  mt_ui_enter ("Amount", "pluck");
  mt_ui_expect_beside ("Only Drive", "*“pluck”*");
  mt_ui_enter ("Amount", "2");
  mt_ui_expect_nothing_in_front ();
  mt_ui_roll ("Dexterity + Drive");
  mt_ui_expect (TOBIAS " · *" MT_UI_AWKWARD_NAME "*");

  mt_ui_restart ();
  mt_ui_choose (MT_UI_AWKWARD_NAME " · *", "Edit…");
  mt_ui_expect_field ("Amount", "2");
  mt_ui_choose ("Take from Rolls", "Add to a Trait");
  choose_in_submenu ("Choose a Trait", "Physical Attributes", "Strength");
  mt_ui_enter ("Amount", "Speed");
  mt_ui_expect ("*Strength*Speed*");
  mt_ui_enter ("Amount", "1");
  mt_ui_expect_nothing_in_front ();
  mt_ui_expect_description (mt_ui_control ("Strength"), "3, from 2");
}

static void
test_the_library_changes_no_sheet (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("define Calm --kind condition --effect composure+1");
  mt_ui_select (TOBIAS);
  give ("calm");
  mt_ui_choose ("Night Shift*", "Library…");
  mt_ui_press ("Edit Calm");
  mt_ui_enter ("Amount", "3");
  mt_ui_expect ("Condition · Composure +3");

  mt_ui_press ("New…");
  mt_ui_enter ("Name", "calm");
  mt_ui_expect ("The library already has “Calm”.");
  mt_ui_press ("Cancel");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Remove Giant");
  mt_ui_press ("Remove Calm");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "Calm");
  mt_ui_dismiss ();
  mt_ui_expect_description (mt_ui_control ("Composure"), "4, from 3");
}

static void
test_a_boost_adds_dice_to_rolls (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_press ("Boost");
  mt_ui_press ("All Rolls");
  mt_ui_type ("Amount", "1d6");
  mt_ui_press ("Drain");
  mt_ui_expect ("All rolls −1d6 · *");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/entries/a-key-and-a-few-letters-give-a-condition",
             test_a_key_and_a_few_letters_give_a_condition);
  mt_ui_add ("/entries/several-get-it-in-one-step", test_several_get_it_in_one_step);
  mt_ui_add ("/entries/resolving-gives-a-beat", test_resolving_gives_a_beat);
  mt_ui_add ("/entries/a-merit-has-a-menu", test_a_merit_has_a_menu);
  mt_ui_add ("/entries/effects-are-built-from-menus", test_effects_are_built_from_menus);
  mt_ui_add ("/entries/the-library-changes-no-sheet", test_the_library_changes_no_sheet);
  mt_ui_add ("/entries/a-boost-adds-dice-to-rolls", test_a_boost_adds_dice_to_rolls);
  return mt_ui_run ();
}
