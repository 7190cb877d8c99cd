/* The spends and gains of World of Darkness. */

#include "driver/mt-ui.h"

#define TOBIAS "Tobias Wren"

/* He has Willpower 3 of 5, Wits 3 and Defense 3. */
static void
start_with_tobias (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_select (TOBIAS);
}

static void
test_go_for_broke_is_paid_with_one_roll (void)
{
  start_with_tobias ();
  mt_ui_press ("Wits");
  mt_ui_press ("Stealth");
  mt_ui_expect_field ("Dice pool", "Wits + Stealth");
  mt_ui_press ("Go for Broke");
  mt_ui_expect ("* = 8 dice");
  mt_ui_expect_points (TOBIAS, "Willpower 3 of 5");
  mt_ui_press ("Roll");
  mt_ui_expect_points (TOBIAS, "Willpower 2 of 5");
  mt_ui_expect_on ("Go for Broke", FALSE);
  mt_ui_expect ("* = 5 dice");
}

static void
test_ways_out_of_a_refusal (void)
{
  start_with_tobias ();
  mt_ui_press ("Power");
  mt_ui_expect_refusal ("Power", "Already spent this turn.");
  mt_ui_choose ("Allow Anyway", "Power");
  mt_ui_expect_points (TOBIAS, "Willpower 1 of 5");

  mt_ui_press_beside ("Power", "Next Turn");
  mt_ui_expect ("*Turn 2");
  mt_ui_press ("Power");
  mt_ui_expect_points (TOBIAS, "Willpower 0 of 5");
  mt_ui_press ("Next Turn");
  mt_ui_expect_refusal ("Power", "No Willpower left.");
}

static void
assert_shown_once (MtUiKind kind, const char *name)
{
  g_autoptr (GPtrArray) found = mt_ui_list (mt_ui_area ("Spends"), kind, name);

  g_assert_cmpuint (found->len, ==, 1);
}

static void
test_a_shared_reason_is_given_once (void)
{
  start_with_tobias ();
  mt_ui_press ("Power");
  mt_ui_expect_refusal ("Go for Broke", "Already spent this turn.");
  mt_ui_expect_refusal ("Resist", "Already spent this turn.");
  mt_ui_expect_refusal ("Power", "Already spent this turn.");
  assert_shown_once (MT_UI_TEXT, "Already spent this turn.");
  assert_shown_once (MT_UI_CONTROL, "Next Turn");
  assert_shown_once (MT_UI_CONTROL, "Allow Anyway");

  /* Resist goes on to ask for its trait. */
  mt_ui_choose ("Allow Anyway", "Resist");
  mt_ui_press ("Stamina");
  mt_ui_expect_points (TOBIAS, "Willpower 1 of 5");
}

static void
test_a_refused_toggle_is_allowed_anyway (void)
{
  start_with_tobias ();
  mt_ui_press ("Power");
  mt_ui_type ("Dice pool", "Wits");
  mt_ui_choose ("Allow Anyway", "Go for Broke");
  mt_ui_expect_on ("Go for Broke", TRUE);
  mt_ui_press ("Roll");
  mt_ui_expect_points (TOBIAS, "Willpower 1 of 5");
  mt_ui_expect_refusal ("Go for Broke", "Already spent this turn.");
}

static void
test_a_chance_die_warns_and_is_refunded (void)
{
  start_with_tobias ();
  mt_ui_type ("Dice pool", "Wits - 7");
  mt_ui_expect_beside ("Go for Broke", "Still only a chance die.");
  mt_ui_expect_description (mt_ui_control ("Go for Broke"), "*Still only a chance die.");
  mt_ui_press ("Go for Broke");
  mt_ui_press ("Roll");
  mt_ui_expect_points (TOBIAS, "Willpower 2 of 5");
  mt_ui_expect_beside ("Refund", TOBIAS " bought only a chance die.");
  mt_ui_press ("Refund");
  mt_ui_expect_points (TOBIAS, "Willpower 3 of 5");

  mt_ui_press ("Undo");
  mt_ui_press ("No Refund");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Refund");
  mt_ui_expect_points (TOBIAS, "Willpower 2 of 5");
}

static void
test_resist_raises_a_chosen_trait (void)
{
  static const char *const traits[] = { "Defense", "Stamina", "Resolve", "Composure" };

  start_with_tobias ();
  for (gsize i = 0; i < G_N_ELEMENTS (traits); i++)
    {
      g_autofree char *chip = g_strdup_printf ("Resist on %s *", traits[i]);

      mt_ui_choose ("Resist", traits[i]);
      mt_ui_expect_in (mt_ui_area ("Sheet"), chip);
      mt_ui_expect_points (TOBIAS, "Willpower 2 of 5");
      mt_ui_press ("Undo");
      mt_ui_expect_no (mt_ui_area ("Sheet"), MT_UI_TEXT, chip);
    }
}

static void
test_an_opponent_resists (void)
{
  start_with_tobias ();
  mt_ui_type ("Dice pool", "6");
  mt_ui_choose ("Against…", "Thrall 1");
  /* Defense 2 and Armor 1 leave three dice, and Resist leaves one. */
  mt_ui_expect_beside ("Thrall 1: Resist", "*66% → 30%");
  mt_ui_press ("Thrall 1: Resist");
  mt_ui_find (mt_ui_roster_row ("Thrall 1"), MT_UI_AREA, "Willpower 2 of 4");
  mt_ui_expect ("* = 1 die");
  mt_ui_press ("Roll");
  mt_ui_expect (TOBIAS " *s Thrall 1: *");
  mt_ui_expect ("6 − Defense 2 − Resist 2 − Armor 1");
  mt_ui_expect_points (TOBIAS, "Willpower 3 of 5");
}

static void
test_a_nameless_opponent_rolls (void)
{
  start_with_tobias ();
  mt_ui_choose ("Roller", "A Nameless Opponent");
  mt_ui_expect_description (mt_ui_control ("Against…"), TOBIAS);
  mt_ui_type ("Dice pool", "7");
  mt_ui_expect ("* = 4 dice");
  mt_ui_expect_refusal ("Go for Broke", "Only for a roll of one’s own.");
  mt_ui_press ("Resist");
  mt_ui_expect_points (TOBIAS, "Willpower 2 of 5");
  mt_ui_expect ("* = 2 dice");
  mt_ui_press ("Roll");
  mt_ui_expect ("An opponent *s " TOBIAS ": *");
}

static void
test_gains_keep_their_limits (void)
{
  start_with_tobias ();
  mt_ui_correct_points ("1");
  mt_ui_choose ("Regain", "Vice");
  mt_ui_expect_points (TOBIAS, "Willpower 2 of 5");

  mt_ui_press ("Regain");
  mt_ui_expect_refusal ("Vice", "Vice has already paid this scene.");
  mt_ui_press_beside ("Vice", "Allow Anyway");
  mt_ui_expect_points (TOBIAS, "Willpower 3 of 5");

  mt_ui_choose ("Regain", "Virtue");
  mt_ui_expect_points (TOBIAS, "Willpower 5 of 5");
  mt_ui_press ("Regain");
  mt_ui_expect_refusal ("Rest", "*is already full.");
}

static void
test_points_are_corrected_by_hand (void)
{
  start_with_tobias ();
  mt_ui_correct_points ("5");
  mt_ui_expect_points (TOBIAS, "Willpower 5 of 5");
  mt_ui_expect (TOBIAS ": Willpower corrected by hand, 3 → 5");
  mt_ui_press ("Undo");
  mt_ui_expect_points (TOBIAS, "Willpower 3 of 5");
}

static void
test_the_clock_tells_what_expired_and_refilled (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Next Turn");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Iron Mind*2 turns left*");
  mt_ui_press ("Next Turn");
  mt_ui_press ("Next Turn");
  mt_ui_expect_toast ("*Iron Mind expired for Ines Okafor: Resolve 4 → 2*");
  mt_ui_expect_points ("Ines Okafor", "Willpower 4 of 4");

  mt_ui_choose ("End More of the Clock", "End Story");
  mt_ui_expect_toast ("*" TOBIAS " refilled: Willpower 3 → 5*");
  mt_ui_find (mt_ui_roster_row (TOBIAS), MT_UI_AREA, "Willpower 5 of 5");
}

static void
test_real_dice_pay_at_once (void)
{
  start_with_tobias ();
  mt_ui_press ("Real Dice");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Roll");
  mt_ui_type ("Dice pool", "1");
  mt_ui_press ("Go for Broke");
  mt_ui_expect_points (TOBIAS, "Willpower 2 of 5");

  /* Four dice, and a fifth for the ten. */
  mt_ui_enter ("Faces", "0 2 3 8 4");
  mt_ui_expect ("2 successes*");
  mt_ui_expect_field ("Faces", "");
  mt_ui_expect_points (TOBIAS, "Willpower 2 of 5");

  mt_ui_type ("Successes", "5");
  mt_ui_press ("Record");
  mt_ui_expect ("*Exceptional success*");

  mt_ui_restart ();
  mt_ui_expect_on ("Real Dice", TRUE);
}

static void
test_bad_faces_are_refused_and_kept (void)
{
  start_with_tobias ();
  mt_ui_press ("Real Dice");
  mt_ui_type ("Dice pool", "2");
  mt_ui_enter ("Faces", "3 11");
  mt_ui_expect_fault ("Faces", "*“11”*");
  mt_ui_expect_field ("Faces", "3 11");
  mt_ui_enter ("Successes", "plenty");
  mt_ui_expect_fault ("Successes", "*“plenty”*");
  mt_ui_expect ("The dice land here.");

  mt_ui_enter ("Faces", "3 9");
  mt_ui_expect ("1 success*");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "*“plenty”*");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/wod/go-for-broke-is-paid-with-one-roll", test_go_for_broke_is_paid_with_one_roll);
  mt_ui_add ("/wod/ways-out-of-a-refusal", test_ways_out_of_a_refusal);
  mt_ui_add ("/wod/a-shared-reason-is-given-once", test_a_shared_reason_is_given_once);
  mt_ui_add ("/wod/a-refused-toggle-is-allowed-anyway", test_a_refused_toggle_is_allowed_anyway);
  mt_ui_add ("/wod/a-chance-die-warns-and-is-refunded", test_a_chance_die_warns_and_is_refunded);
  mt_ui_add ("/wod/resist-raises-a-chosen-trait", test_resist_raises_a_chosen_trait);
  mt_ui_add ("/wod/an-opponent-resists", test_an_opponent_resists);
  mt_ui_add ("/wod/a-nameless-opponent-rolls", test_a_nameless_opponent_rolls);
  mt_ui_add ("/wod/gains-keep-their-limits", test_gains_keep_their_limits);
  mt_ui_add ("/wod/points-are-corrected-by-hand", test_points_are_corrected_by_hand);
  mt_ui_add ("/wod/the-clock-tells-what-expired-and-refilled",
             test_the_clock_tells_what_expired_and_refilled);
  mt_ui_add ("/wod/real-dice-pay-at-once", test_real_dice_pay_at_once);
  mt_ui_add ("/wod/bad-faces-are-refused-and-kept", test_bad_faces_are_refused_and_kept);
  return mt_ui_run ();
}
