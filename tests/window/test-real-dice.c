/* With real dice, what is paid waits for its roll, and Mettle throws nothing. */

#include "driver/mt-ui.h"

#define ASHET "Ashet of the Wells"
#define SAILOR "Drowned Sailor 1"

static void
pay_for_an_upgrade (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_press ("Real Dice");
  mt_ui_type ("Dice pool", "3");
  mt_ui_press ("Upgrade");
  mt_ui_expect_points (ASHET, "Willpower 3 of 5");
}

static void
test_a_second_upgrade_adds (void)
{
  pay_for_an_upgrade ();
  mt_ui_expect_beside ("Upgrade", "Adds to the 1 point paid.");
  mt_ui_press ("Upgrade");
  mt_ui_expect ("3 = 1 Ability + 2 Skill");
  mt_ui_expect_points (ASHET, "Willpower 2 of 5");
  mt_ui_enter ("Faces", "3 3 3");
  mt_ui_expect ("2 successes*");
}

static void
test_the_last_field_is_offered_again (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Real Dice");
  mt_ui_type ("Dice pool", "2");
  mt_ui_enter ("Successes", "1");
  mt_ui_enter ("Dice pool", "2");
  mt_ui_expect_focus ("Successes");
  mt_ui_enter ("Faces", "8 3");
  mt_ui_enter ("Dice pool", "2");
  mt_ui_expect_focus ("Faces");
}

static void
test_press_waits_for_a_new_roll (void)
{
  pay_for_an_upgrade ();
  mt_ui_expect_refusal ("Press", "The roll already has Upgrade.");
  mt_ui_press_beside ("Press", "New Roll");
  mt_ui_expect ("3 = 3 Ability");
  mt_ui_press ("Press");
  mt_ui_expect_refusal ("Upgrade", "The roll already has Press.");
  mt_ui_expect_refusal ("Press", "The roll already has Press.");
  mt_ui_expect_points (ASHET, "Willpower 3 of 5");
}

static void
test_paid_dice_outlast_the_switch (void)
{
  pay_for_an_upgrade ();
  mt_ui_press ("Real Dice");
  mt_ui_expect ("3 = 2 Ability + 1 Skill");
  mt_ui_press ("Roll");
  mt_ui_expect (ASHET " · 3 · *Upgrade");
  mt_ui_expect_points (ASHET, "Willpower 3 of 5");
}

static void
test_paid_dice_are_not_paid_twice_by_roll (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("option real-dice=on turn-limits=by-roll");
  mt_ui_press ("Go for Broke");
  mt_ui_expect_refusal ("Go for Broke", "Already spent this turn.");
  mt_ui_expect_refusal ("Resist", "Already spent this turn.");
  mt_ui_press_beside ("Go for Broke", "New Roll");
  mt_ui_press ("Go for Broke");
  mt_ui_expect_points ("Ines Okafor", "Willpower 3 of 6");
}

static void
attack_with_a_dagger (const char *face)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_press ("Real Dice");
  mt_ui_choose ("Against…", SAILOR);
  mt_ui_keys ("1");
  mt_ui_write (face);
  mt_ui_keys ("Return");
}

static void
test_the_field_that_waits_has_the_focus (void)
{
  attack_with_a_dagger ("2");
  mt_ui_press ("Force");
  mt_ui_expect_focus ("Faces");
  mt_ui_keys ("3 Return");
  mt_ui_expect ("12 · Success");
  mt_ui_expect_focus ("Damage");
  mt_ui_keys ("6 Return");
  mt_ui_expect_toast ("*Hit Points 22 → 16*");
}

static void
test_damage_is_typed (void)
{
  attack_with_a_dagger ("12");
  mt_ui_expect ("Roll 1d4 + 4 and type the total.");
  mt_ui_expect_field ("Damage", "");
  mt_ui_enter ("Damage", "1d4 + 4");
  mt_ui_expect_fault ("Damage", "With real dice, roll 1d4 + 4 and type the total.");

  mt_ui_keys ("Escape d");
  mt_ui_write ("2d6");
  mt_ui_keys ("Return");
  mt_ui_expect ("With real dice, roll 2d6 and type the total.");
  mt_ui_dismiss ();
  g_assert_cmpint (mt_window_state_get_character (mt_ui_get_window_state ())->damage, ==, 0);
}

static void
test_typed_dice_go_to_nobody_else (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Real Dice");
  mt_ui_command ("join 'Ines Okafor' 'Thrall 1'");
  mt_ui_type ("Faces", "8 9 3");
  mt_ui_type ("Successes", "2");
  mt_ui_press ("Next Combatant");
  mt_ui_expect_field ("Faces", "");
  mt_ui_expect_field ("Successes", "");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/real-dice/a-second-upgrade-adds", test_a_second_upgrade_adds);
  mt_ui_add ("/real-dice/the-last-field-is-offered-again", test_the_last_field_is_offered_again);
  mt_ui_add ("/real-dice/press-waits-for-a-new-roll", test_press_waits_for_a_new_roll);
  mt_ui_add ("/real-dice/paid-dice-outlast-the-switch", test_paid_dice_outlast_the_switch);
  mt_ui_add ("/real-dice/paid-dice-are-not-paid-twice-by-roll",
             test_paid_dice_are_not_paid_twice_by_roll);
  mt_ui_add ("/real-dice/the-field-that-waits-has-the-focus",
             test_the_field_that_waits_has_the_focus);
  mt_ui_add ("/real-dice/damage-is-typed", test_damage_is_typed);
  mt_ui_add ("/real-dice/typed-dice-go-to-nobody-else", test_typed_dice_go_to_nobody_else);
  return mt_ui_run ();
}
