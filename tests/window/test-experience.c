/* Awards, Beats, purchases, and the rolls that mark the sheet. */

#include "driver/mt-ui.h"

static void
test_the_price_is_shown_first (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_select ("Mara Lindqvist");
  mt_ui_press ("Experience…");
  mt_ui_type ("Trait or merit", "resolve");
  mt_ui_expect ("Resolve 4 costs 20 Experience.");
  mt_ui_press ("Buy");
  mt_ui_expect ("*20*7*");
  mt_ui_enter ("Price", "5");
  mt_ui_expect ("2 of 7 Experience unspent");
  mt_ui_expect ("Game Session 1 · −5 Experience · Resolve 4");
  mt_ui_keys ("ctrl+z");
  mt_ui_expect ("7 of 7 Experience unspent");
  mt_ui_keys ("ctrl+y");

  mt_ui_type ("What for*", MT_UI_AWKWARD_NAME);
  mt_ui_enter ("Amount", "3");
  mt_ui_keys ("Return");
  mt_ui_expect ("Type how many to award.");
  mt_ui_expect ("* · +3 Experience · " MT_UI_AWKWARD_NAME);
  mt_ui_dismiss ();
  mt_ui_expect_points ("Mara Lindqvist", "Willpower 7 of 7");
}

static void
test_a_game_session_ends_with_an_award (void)
{
  mt_ui_open_example (MT_UI_COFD);
  g_action_group_activate_action (G_ACTION_GROUP (mt_ui_get_window ()), "end-unit",
                                  g_variant_new_string ("session"));
  mt_ui_expect_in (mt_ui_dialog ("Recap"), "Willpower");
  mt_ui_expect ("Experience");
  mt_ui_enter ("Amount", "13");
  mt_ui_expect ("16");
  mt_ui_dismiss ();
  mt_ui_select ("Noor Halabi");
  mt_ui_expect ("5 of 5 Experience unspent · 1 Beat");
  mt_ui_press ("Experience…");
  mt_ui_expect ("Game Session 1 · +13 Beats*");
  mt_ui_dismiss ();
  mt_ui_select ("The Conductor");
  mt_ui_expect_no (mt_ui_area ("Sheet"), MT_UI_TEXT, "*Experience unspent*");
}

static void
test_an_aspiration_is_fulfilled (void)
{
  mt_ui_open_example (MT_UI_COFD);
  mt_ui_select ("Noor Halabi");
  mt_ui_press ("Fulfil for a Beat");
  mt_ui_expect ("2 of 2 Experience unspent · 4 Beats");
  mt_ui_expect_no (mt_ui_area ("Sheet"), MT_UI_TEXT, "Aspiration 1");
  mt_ui_press ("Beat");
  mt_ui_expect ("3 of 3 Experience unspent*");
}

static void
test_a_breaking_point_costs_integrity (void)
{
  mt_ui_open_example (MT_UI_COFD);
  mt_ui_select ("Dario Quill");
  mt_ui_press ("Real Dice");
  mt_ui_keys ("Escape k");
  mt_ui_press ("Breaking Point*");
  mt_ui_expect ("* (Integrity 7)*");
  mt_ui_expect_sensitive ("Go for Broke*", FALSE);
  mt_ui_enter ("Successes", "0");
  mt_ui_expect_description (mt_ui_control ("Integrity"), "6");
  mt_ui_press ("Undo");
  mt_ui_expect_description (mt_ui_control ("Integrity"), "7");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/experience/the-price-is-shown-first", test_the_price_is_shown_first);
  mt_ui_add ("/experience/a-game-session-ends-with-an-award",
             test_a_game_session_ends_with_an_award);
  mt_ui_add ("/experience/an-aspiration-is-fulfilled", test_an_aspiration_is_fulfilled);
  mt_ui_add ("/experience/a-breaking-point-costs-integrity", test_a_breaking_point_costs_integrity);
  return mt_ui_run ();
}
