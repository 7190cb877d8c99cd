/* The upgrades and modifications of Will & Focus. */

#include "driver/mt-ui.h"

#define ASHET "Ashet of the Wells"

static void
test_upgrades_turn_ability_dice_into_skill_dice (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_type ("Dice pool", "3");
  mt_ui_enter ("Points", "2");
  mt_ui_expect_on ("Upgrade", TRUE);
  mt_ui_expect ("*1 Ability*2 Skill*");
  mt_ui_expect_points (ASHET, "Willpower 4 of 5");
  mt_ui_press ("Roll");
  mt_ui_expect_points (ASHET, "Willpower 2 of 5");
  mt_ui_expect (ASHET " · 3 · *Upgrade");
  mt_ui_expect_on ("Upgrade", FALSE);
  mt_ui_expect_field ("Points", "1");
}

static void
test_each_further_point_has_its_odds (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_type ("Dice pool", "2");
  /* An Ability die misses one time in two, and a Skill die one in three. */
  mt_ui_expect_beside ("Upgrade", "1 point?75% → 83%\n2 points?75% → 89%");
  mt_ui_expect_description (mt_ui_control ("Odds"), "75% to succeed*");
  mt_ui_expect_beside ("Set the Faces…", "The dice have placeholder faces.");

  mt_ui_correct_points ("1");
  mt_ui_expect_beside ("Upgrade", "1 point?75% → 83%");
  mt_ui_correct_points ("0");
  mt_ui_expect_no (mt_ui_area ("Spends"), MT_UI_TEXT, "*→*");
}

static void
test_press_and_upgrade_exclude_each_other (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_type ("Dice pool", "3");
  mt_ui_press ("Upgrade");
  mt_ui_expect_refusal ("Press", "The roll already has Upgrade*");
  mt_ui_press ("Upgrade");
  mt_ui_press ("Press");
  mt_ui_expect_refusal ("Upgrade", "The roll already has Press*");
  mt_ui_expect_refusal ("Brace", "The roll already has Press*");
  mt_ui_press ("Roll");
  mt_ui_expect (ASHET " · 3 · *Press");
  mt_ui_expect_points (ASHET, "Willpower 4 of 5");
}

static void
test_steppers_write_the_pool (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_enter ("Ability dice", "2");
  mt_ui_enter ("Risk dice", "1");
  mt_ui_expect_field ("Dice pool", "2*1 Risk");
  mt_ui_type ("Dice pool", "4");
  mt_ui_expect_field ("Ability dice", "4");
  mt_ui_expect_field ("Risk dice", "0");
}

static void
test_the_untrained_have_luck (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_select ("Pim");
  mt_ui_expect_points ("Pim", "Luck 3 of 3");
  mt_ui_press ("Edit");
  mt_ui_enter ("Focus", "1");
  mt_ui_expect_points ("Pim", "Willpower 4 of 4");
}

static void
test_a_new_act_refills (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_choose ("End More of the Clock", "End Act");
  mt_ui_expect_toast ("*" ASHET " refilled: Willpower 4 → 5*");
  mt_ui_expect_toast ("*Bitter Tea expired*");
  mt_ui_expect ("Act 2*");
  mt_ui_expect_points (ASHET, "Willpower 5 of 5");
}

static void
test_real_dice_take_the_upgrades_that_were_paid (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_press ("Real Dice");
  mt_ui_type ("Dice pool", "3");
  mt_ui_enter ("Points", "2");
  mt_ui_press ("Upgrade");
  mt_ui_expect_points (ASHET, "Willpower 2 of 5");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Upgrade · 2 points paid for this roll");

  /* A three is a success only on a Skill die. */
  mt_ui_enter ("Faces", "3 3 3");
  mt_ui_expect ("2 successes*");
  mt_ui_expect_no (mt_ui_area ("Sheet"), MT_UI_TEXT, "Upgrade · 2 points paid for this roll");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/focus/upgrades-turn-ability-dice-into-skill-dice",
             test_upgrades_turn_ability_dice_into_skill_dice);
  mt_ui_add ("/focus/each-further-point-has-its-odds", test_each_further_point_has_its_odds);
  mt_ui_add ("/focus/press-and-upgrade-exclude-each-other",
             test_press_and_upgrade_exclude_each_other);
  mt_ui_add ("/focus/steppers-write-the-pool", test_steppers_write_the_pool);
  mt_ui_add ("/focus/the-untrained-have-luck", test_the_untrained_have_luck);
  mt_ui_add ("/focus/a-new-act-refills", test_a_new_act_refills);
  mt_ui_add ("/focus/real-dice-take-the-upgrades-that-were-paid",
             test_real_dice_take_the_upgrades_that_were_paid);
  return mt_ui_run ();
}
