/* Vampire 5 in the window: picking dice for a reroll, tracks, standard rolls and contests. */

#include "driver/mt-ui.h"

#define ILSE "Ilse Marrow"
#define TEO "Teo Brandt"

/* Two successes of four, and the last two dice are Hunger dice. */
static void
fail_a_roll (void)
{
  mt_ui_open_example (MT_UI_VAMPIRE);
  mt_ui_command ("roll '" ILSE "' 7 --target 4 --faces 2,3,4,8,5,7,2");
}

static void
expect_rerolled (const char *faces)
{
  const MtRoll *roll = mt_window_state_get_campaign (mt_ui_get_window_state ())->roll;
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < roll->throw->dice->len; i++)
    if (g_array_index (roll->throw->dice, MtDie, i).fate == MT_FATE_REROLLED)
      g_string_append_printf (found, "%d", g_array_index (roll->throw->dice, MtDie, i).face);
  g_assert_cmpstr (found->str, ==, faces);
}

static void
test_the_advised_dice_are_marked_and_rerolled (void)
{
  fail_a_roll ();
  mt_ui_expect_description (mt_ui_control ("Die 1: 2"), "Advised for the reroll");
  mt_ui_expect_description (mt_ui_control ("Die 4: 8 (success)"), "");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Die 7*");
  mt_ui_area ("7 dice: *, Hunger 7 (success), Hunger 2");
  mt_ui_expect_beside ("Reroll", "0% → 50%");
  mt_ui_press ("Reroll");
  mt_ui_expect_points (ILSE, "Willpower 3 of 5*");
  expect_rerolled ("234");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Die *");
}

static void
test_the_chance_follows_each_click (void)
{
  fail_a_roll ();
  mt_ui_click_with_pointer (mt_ui_control ("Die 5: 5"), 1);
  mt_ui_expect_beside ("Reroll", "0% → 0%");
  mt_ui_click_with_pointer (mt_ui_control ("Die 2: 3"), 1);
  mt_ui_expect_beside ("Reroll", "0% → 25%");
  mt_ui_expect_beside ("Reroll", "Your pick; the best gives 50%");
  mt_ui_press ("Reroll");
  mt_ui_expect_points (ILSE, "Willpower 3 of 5*");
  expect_rerolled ("35");
}

static void
test_dice_are_picked_by_keyboard (void)
{
  fail_a_roll ();
  mt_ui_keys ("w space 7 2 3 5");
  /* A fourth die takes the place of the first, and a Hunger die cannot be picked. */
  mt_ui_expect_on ("Die 1: 2", FALSE);
  mt_ui_expect_on ("Die 5: 5", TRUE);
  mt_ui_keys ("3 s");
  mt_ui_expect_points (ILSE, "Willpower 3 of 5*");
  expect_rerolled ("35");
  mt_ui_keys ("ctrl+z");
  mt_ui_expect_points (ILSE, "Willpower 4 of 5*");
  mt_ui_expect_on ("Die 5: 5", FALSE);
}

static void
test_a_pair_of_tens_lies_first (void)
{
  mt_ui_open_example (MT_UI_VAMPIRE);
  mt_ui_command ("roll '" ILSE "' 5 --faces 3,4,10,10,1");
  mt_ui_expect ("If it wins: Messy critical\nIf it loses: Bestial failure");
  mt_ui_control ("Die 1: 10 (two successes)");
  mt_ui_keys ("w 4 s");
  mt_ui_expect_points (ILSE, "Willpower 3 of 5*");
  expect_rerolled ("4");
}

static void
test_real_dice_are_picked_and_then_typed (void)
{
  mt_ui_open_example (MT_UI_VAMPIRE);
  mt_ui_press ("Real Dice");
  mt_ui_type ("Dice pool", "4");
  mt_ui_type ("Target", "2");
  mt_ui_enter ("Faces", "2 3 7 4");
  mt_ui_press ("Die 2: 3");
  mt_ui_press ("Reroll");
  mt_ui_expect_focus ("Faces");
  mt_ui_restart ();
  mt_ui_enter ("Faces", "9");
  mt_ui_expect ("2 successes · Win");
  expect_rerolled ("3");
}

static void
test_no_die_is_advised_that_can_only_lose (void)
{
  mt_ui_open_example (MT_UI_VAMPIRE);
  mt_ui_command ("roll '" ILSE "' 4 --faces 8,6,3,2");
  mt_ui_expect_description (mt_ui_control ("Die 2: 6 (success)"), "");
  mt_ui_expect_refusal ("Reroll", "No reroll is advised. You can still click dice.");
  mt_ui_keys ("w 2 s");
  mt_ui_expect_points (ILSE, "Willpower 3 of 5*");
  expect_rerolled ("6");
}

static void
test_the_arrows_stay_among_the_dice (void)
{
  fail_a_roll ();
  mt_ui_keys ("w Up space Down Down space s");
  mt_ui_expect_points (ILSE, "Willpower 3 of 5*");
  expect_rerolled ("35");
}

static void
test_real_dice_go_to_the_pool_that_is_shown (void)
{
  mt_ui_open_example (MT_UI_VAMPIRE);
  mt_ui_press ("Real Dice");
  mt_ui_type ("Dice pool", "4");
  mt_ui_type ("Target", "2");
  mt_ui_enter ("Faces", "2 3 7 4");
  mt_ui_press ("Reroll");
  g_assert_cmpstr (gtk_entry_get_placeholder_text (GTK_ENTRY (mt_ui_field ("Faces"))), ==,
                   "Faces for Reroll (2, 3)");
  mt_ui_choose ("Rolls", "Rouse Check");
  mt_ui_enter ("Faces", "2");
  mt_ui_expect_toast ("*Hunger 2 → 3*");
  mt_ui_expect_refusal ("Reroll", "Nothing can be spent on “Rouse Check”.");
}

static void
test_a_full_track_warns_and_pays (void)
{
  fail_a_roll ();
  mt_ui_command ("set '" ILSE "' willpower=0");
  mt_ui_expect_beside ("Reroll", "No box is free: the mark will be “Aggravated”.");
  mt_ui_press ("Reroll");
  mt_ui_area ("Willpower 0 of 5, Superficial 4, Aggravated 1");
  mt_ui_type ("Dice pool", "Charisma");
  mt_ui_expect ("*Charisma 4 − impaired 2*");

  mt_ui_press ("Correct Points");
  mt_ui_enter ("Aggravated", "0");
  mt_ui_expect_field ("Correct by hand", "1");
  mt_ui_dismiss ();
  mt_ui_area ("Willpower 1 of 5, Superficial 4");
}

static void
test_a_rouse_check_raises_hunger (void)
{
  mt_ui_open_example (MT_UI_VAMPIRE);
  mt_ui_press ("Real Dice");
  mt_ui_type ("Target", "3");
  mt_ui_choose ("Rolls", "Rouse Check");
  mt_ui_expect ("Rouse Check 1 = 1 die against 1");
  mt_ui_expect_refusal ("Blood Surge", "Nothing can be spent on “Rouse Check”.");
  mt_ui_enter ("Faces", "5");
  mt_ui_expect_toast ("*Hunger 2 → 3*");

  mt_ui_command ("set '" ILSE "' hunger=5");
  mt_ui_expect ("At Hunger 5 the Blood cannot be roused.");
}

static void
test_the_winner_of_a_contest_deals_its_margin (void)
{
  mt_ui_open_example (MT_UI_VAMPIRE);
  mt_ui_command ("roll-saved '" TEO "' 'Boat Hook' --contest '" ILSE "' --faces 6,6,6,6,2,2");
  mt_ui_command ("roll '" ILSE "' dexterity --contest '" TEO "' --faces 6,2,2");
  mt_ui_expect ("Superficial?3 · Aggravated?5");
  mt_ui_press ("Aggravated");
  mt_ui_expect_toast (ILSE " took 5 damage (Aggravated)*");
}

static void
test_a_contest_of_words_deals_no_damage (void)
{
  mt_ui_open_example (MT_UI_VAMPIRE);
  mt_ui_press ("Real Dice");
  mt_ui_choose ("Against…", TEO);
  mt_ui_press ("Contested");
  mt_ui_type ("Dice pool", "Charisma + Persuasion");
  mt_ui_enter ("Successes", "4");
  mt_ui_command ("roll '" TEO "' resolve --contest '" ILSE "' --result 1");
  mt_ui_expect ("*" ILSE " * " TEO ", 4 to 1*");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Aggravated");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/vampire/the-advised-dice-are-marked-and-rerolled",
             test_the_advised_dice_are_marked_and_rerolled);
  mt_ui_add ("/vampire/the-chance-follows-each-click", test_the_chance_follows_each_click);
  mt_ui_add ("/vampire/dice-are-picked-by-keyboard", test_dice_are_picked_by_keyboard);
  mt_ui_add ("/vampire/a-pair-of-tens-lies-first", test_a_pair_of_tens_lies_first);
  mt_ui_add ("/vampire/real-dice-are-picked-and-then-typed",
             test_real_dice_are_picked_and_then_typed);
  mt_ui_add ("/vampire/no-die-is-advised-that-can-only-lose",
             test_no_die_is_advised_that_can_only_lose);
  mt_ui_add ("/vampire/the-arrows-stay-among-the-dice", test_the_arrows_stay_among_the_dice);
  mt_ui_add ("/vampire/real-dice-go-to-the-pool-that-is-shown",
             test_real_dice_go_to_the_pool_that_is_shown);
  mt_ui_add ("/vampire/a-full-track-warns-and-pays", test_a_full_track_warns_and_pays);
  mt_ui_add ("/vampire/a-rouse-check-raises-hunger", test_a_rouse_check_raises_hunger);
  mt_ui_add ("/vampire/the-winner-of-a-contest-deals-its-margin",
             test_the_winner_of_a_contest_deals_its_margin);
  mt_ui_add ("/vampire/a-contest-of-words-deals-no-damage",
             test_a_contest_of_words_deals_no_damage);
  return mt_ui_run ();
}
