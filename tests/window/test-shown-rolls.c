/* What is rolled is what is shown. */

#include "driver/mt-ui.h"

#define INES "Ines Okafor"
#define THRALL "Thrall 1"

static void
assert_rolled_with (const char *options)
{
  g_autofree char *rolled = g_strjoinv (
      ",",
      (char **) mt_window_state_get_campaign (mt_ui_get_window_state ())->roll->options->pdata);

  g_assert_cmpstr (rolled, ==, options);
}

static void
roll_with_specialty_and_rote (void)
{
  mt_ui_type ("Dice pool", "Intelligence + Science");
  mt_ui_press ("Specialty");
  mt_ui_press ("Rote");
  mt_ui_press ("Roll");
  assert_rolled_with ("specialty,rote");
}

static void
test_options_stay_for_the_same_pool (void)
{
  mt_ui_open_example (MT_UI_WOD);
  roll_with_specialty_and_rote ();
  mt_ui_expect (INES " · Intelligence 3 + Science 3 + Specialty 1 · Rote");
  mt_ui_press ("One More");
  mt_ui_type_on ("Dice pool", " - 2");
  mt_ui_press ("Roll");
  assert_rolled_with ("specialty,rote");
}

static void
test_options_go_with_a_new_pool (void)
{
  mt_ui_open_example (MT_UI_WOD);
  roll_with_specialty_and_rote ();
  mt_ui_press ("Wits");
  mt_ui_expect_on ("Specialty", FALSE);
  mt_ui_expect_on ("Rote", FALSE);

  roll_with_specialty_and_rote ();
  mt_ui_choose ("10-again", "9-again");
  mt_ui_roll ("Intelligence + Medicine");
  assert_rolled_with ("9-again");
}

static void
test_options_go_with_another_character (void)
{
  mt_ui_open_example (MT_UI_CLASSIC);
  mt_ui_type ("Dice pool", "Wits");
  mt_ui_type ("Difficulty", "9");
  mt_ui_press ("Specialty");
  mt_ui_press ("Roll");
  mt_ui_keys ("Escape c");
  mt_ui_expect_on ("Specialty", FALSE);
  mt_ui_expect_field ("Difficulty", "");
  mt_ui_expect ("*Wits * at difficulty 6");

  mt_ui_type ("Difficulty", "9");
  mt_ui_press ("Roll");
  mt_ui_press ("Strength");
  mt_ui_expect_field ("Difficulty", "");
}

static void
test_an_npc_takes_over_the_attack_but_no_specialty (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("option real-dice=on");
  mt_ui_command ("join 'The Landlord' '" THRALL "' '" INES "'");
  mt_ui_command ("option real-dice=off");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "The Landlord");
  mt_ui_choose ("Against…", INES);
  mt_ui_type ("Dice pool", "Dexterity + Firearms");
  mt_ui_press ("Ranged");
  mt_ui_press ("Specialty");
  mt_ui_press ("Roll");
  mt_ui_press ("Next*");
  mt_ui_expect_in (mt_ui_area ("Sheet"), THRALL);
  mt_ui_press ("Roll");
  assert_rolled_with ("ranged");
}

static void
test_a_saved_roll_takes_what_was_just_switched_on (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_press ("Advantage");
  mt_ui_type ("Target", "17");
  mt_ui_press ("Dagger");
  assert_rolled_with ("advantage,attack");
  mt_ui_expect ("Wick · Dexterity 4 + Attack 3 · target 17*Advantage");

  mt_ui_press ("Stealth");
  mt_ui_press ("Roll");
  assert_rolled_with ("");
  mt_ui_expect_field ("Target", "");
}

static void
test_contested_is_shown_while_it_is_on (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_choose ("Against…", THRALL);
  mt_ui_press ("Contested");
  mt_ui_choose ("More for Revolver", "Prepare Without Rolling");
  mt_ui_expect_on ("Contested", TRUE);
  mt_ui_press ("Contested");
  mt_ui_press ("Roll");
  g_assert_cmpint (mt_window_state_get_campaign (mt_ui_get_window_state ())->roll->contest, ==,
                   MT_CONTEST_NONE);
}

static void
test_an_unanswered_contest_ends_with_the_scene (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_choose ("Against…", THRALL);
  mt_ui_press ("Contested");
  mt_ui_roll ("Wits");
  mt_ui_expect ("Now " THRALL " answers");
  mt_ui_press ("Dexterity");
  mt_ui_expect_on ("Contested", TRUE);

  mt_ui_keys ("Escape e");
  mt_ui_expect_toast ("*" THRALL " left the contest unanswered*");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "Now * answers");
  mt_ui_expect ("Against…");
  mt_ui_press ("Undo");
  mt_ui_expect_on ("Contested", TRUE);
}

static void
test_only_an_attack_meets_defense (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_choose ("Against…", THRALL);
  mt_ui_type ("Dice pool", "Manipulation + Persuasion + 20");
  mt_ui_expect ("Manipulation 3 + Persuasion 2 + 20 = 25 dice");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, THRALL ": Resist");
  mt_ui_choose ("Not Resisted", "Composure");
  mt_ui_press ("Roll");
  mt_ui_expect (INES " · Manipulation 3 + Persuasion 2 + 20 − Composure 2 · vs. " THRALL);
  g_assert_false (mt_ui_has (NULL, MT_UI_CONTROL, "Bashing"));

  mt_ui_roll ("Dexterity + Firearms + 20");
  mt_ui_expect (INES " *s " THRALL ": *");
  mt_ui_expect ("* − Defense 2 − Armor 1");
  mt_ui_control ("Bashing");
}

static void
test_a_roll_keeps_its_own_working (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_choose ("Against…", THRALL);
  mt_ui_roll ("6");
  mt_ui_expect ("6 − Defense 2 − Armor 1");
  mt_ui_expect ("Next roll: 6 − Defense 1 − Armor 1 = 4 dice");

  mt_ui_press ("Roll");
  mt_ui_expect ("6 − Defense 1 − Armor 1");
  mt_ui_press ("Undo");
  mt_ui_restart ();
  mt_ui_expect ("6 − Defense 2 − Armor 1");
  mt_ui_press ("History");
  mt_ui_expect (INES " * " THRALL ": *\n6 − Defense 2 − Armor 1");
}

static void
test_a_users_words_stay_words_in_the_working (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("boost '" INES "' rolls+1 --for scene --label '{trait:wits} 100%% <b>'");
  mt_ui_roll ("2");
  mt_ui_expect (INES " · 2 + {trait:wits} 100% <b> 1");
}

static void
test_a_typed_save_shows_as_a_save (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_type ("Dice pool", "Dexterity Save");
  mt_ui_control ("Save");
  mt_ui_type ("Dice pool", "Dexterity");
  mt_ui_control ("Check");
}

static void
test_notation_takes_no_options (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_press ("Advantage");
  mt_ui_type ("Dice pool", "1d20 + 5");
  mt_ui_expect_sensitive ("Advantage", FALSE);
  mt_ui_expect ("Dice notation*It takes no options, target or opponent.");
}

static void
test_dice_are_no_amount_for_a_boost (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_open_boost ("Wisdom");
  mt_ui_expect_focus ("Amount");
  mt_ui_write ("1d4");
  mt_ui_keys ("Return");
  mt_ui_expect_fault ("Amount", "Amount: “1d4” is not a whole number from 1 to 9999.");
  mt_ui_press ("Add");
  mt_ui_expect_field ("Amount", "1d4");
  mt_ui_type ("Amount", "4");
  mt_ui_press ("Add");
  mt_ui_expect_toast ("*Wisdom 11 → 15");
}

static void
test_a_stepper_takes_only_numbers (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_enter ("Ability dice", "2d6");
  mt_ui_expect_toast ("Ability dice: “2d6” is not a whole number from 0 to 200.");
  mt_ui_expect_field ("Ability dice", "0");
}

static void
test_a_nomination_at_the_maximum_is_wasted (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_correct_points ("5");
  g_assert_true (gtk_widget_activate_action (mt_ui_get_window (), "win.end-unit", "s", "session"));
  mt_ui_dialog ("Nomination");
  mt_ui_expect_beside ("Wick", "Already at the maximum, so the point would be wasted.");
  mt_ui_press ("Wick");
  mt_ui_press ("End Game Session");
  mt_ui_dialog ("Recap");
  mt_ui_dismiss ();
  g_assert_cmpuint (mt_window_state_get_character (mt_ui_get_window_state ())->overflow->len, ==,
                    0);
}

static void
test_a_bad_difficulty_marks_its_own_field (void)
{
  mt_ui_open_example (MT_UI_CLASSIC);
  mt_ui_type ("Dice pool", "Wits");
  mt_ui_type ("Difficulty", "11");
  mt_ui_keys ("Escape r");
  mt_ui_expect_focus ("Difficulty");
  mt_ui_expect_description (mt_ui_field ("Difficulty"), "A difficulty must be from * not “11”.");
  g_assert_true (gtk_widget_has_css_class (mt_ui_field ("Difficulty"), "error"));
  g_assert_false (gtk_widget_has_css_class (mt_ui_field ("Dice pool"), "error"));

  mt_ui_type ("Difficulty", "8");
  mt_ui_type_on ("Dice pool", " + nonsense");
  mt_ui_keys ("Escape r");
  mt_ui_expect_focus ("Dice pool");
  g_assert_false (gtk_widget_has_css_class (mt_ui_field ("Difficulty"), "error"));
  g_assert_true (gtk_widget_has_css_class (mt_ui_field ("Dice pool"), "error"));
}

static void
test_a_pool_built_anew_is_a_new_pool (void)
{
  mt_ui_open_example (MT_UI_CLASSIC);
  mt_ui_type ("Dice pool", "Wits");
  mt_ui_type ("Difficulty", "9");
  mt_ui_press ("Roll");
  mt_ui_press ("Roll");
  mt_ui_expect_field ("Difficulty", "9");
  mt_ui_press ("Wits");
  mt_ui_expect_field ("Dice pool", "Wits");
  mt_ui_expect_field ("Difficulty", "");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/shown-rolls/options-stay-for-the-same-pool", test_options_stay_for_the_same_pool);
  mt_ui_add ("/shown-rolls/options-go-with-a-new-pool", test_options_go_with_a_new_pool);
  mt_ui_add ("/shown-rolls/options-go-with-another-character",
             test_options_go_with_another_character);
  mt_ui_add ("/shown-rolls/an-npc-takes-over-the-attack-but-no-specialty",
             test_an_npc_takes_over_the_attack_but_no_specialty);
  mt_ui_add ("/shown-rolls/a-saved-roll-takes-what-was-just-switched-on",
             test_a_saved_roll_takes_what_was_just_switched_on);
  mt_ui_add ("/shown-rolls/contested-is-shown-while-it-is-on",
             test_contested_is_shown_while_it_is_on);
  mt_ui_add ("/shown-rolls/an-unanswered-contest-ends-with-the-scene",
             test_an_unanswered_contest_ends_with_the_scene);
  mt_ui_add ("/shown-rolls/only-an-attack-meets-defense", test_only_an_attack_meets_defense);
  mt_ui_add ("/shown-rolls/a-roll-keeps-its-own-working", test_a_roll_keeps_its_own_working);
  mt_ui_add ("/shown-rolls/a-users-words-stay-words-in-the-working",
             test_a_users_words_stay_words_in_the_working);
  mt_ui_add ("/shown-rolls/a-typed-save-shows-as-a-save", test_a_typed_save_shows_as_a_save);
  mt_ui_add ("/shown-rolls/notation-takes-no-options", test_notation_takes_no_options);
  mt_ui_add ("/shown-rolls/dice-are-no-amount-for-a-boost", test_dice_are_no_amount_for_a_boost);
  mt_ui_add ("/shown-rolls/a-stepper-takes-only-numbers", test_a_stepper_takes_only_numbers);
  mt_ui_add ("/shown-rolls/a-nomination-at-the-maximum-is-wasted",
             test_a_nomination_at_the_maximum_is_wasted);
  mt_ui_add ("/shown-rolls/a-bad-difficulty-marks-its-own-field",
             test_a_bad_difficulty_marks_its_own_field);
  mt_ui_add ("/shown-rolls/a-pool-built-anew-is-a-new-pool", test_a_pool_built_anew_is_a_new_pool);
  return mt_ui_run ();
}
