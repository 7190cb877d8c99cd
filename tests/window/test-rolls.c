/* The pool entry, the odds, dice notation and the tray. */

#include "driver/mt-ui.h"

static void
test_an_unknown_trait_is_named (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_type ("Dice pool", "Wits + Juggling");
  mt_ui_expect_fault ("Dice pool", "*“Juggling”*");
  mt_ui_expect_sensitive ("Roll", FALSE);
  mt_ui_expect_description (mt_ui_control ("Roll"), "*“Juggling”*");

  mt_ui_type ("Dice pool", "Wits");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "*“Juggling”*");
  mt_ui_expect_sensitive ("Roll", TRUE);
}

static void
test_a_pool_that_was_not_rolled_is_kept (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_type ("Dice pool", "Wits + 2");
  mt_ui_restart ();
  mt_ui_expect_field ("Dice pool", "Wits + 2");
}

static void
test_too_many_dice_and_none_are_refused (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_enter ("Dice pool", "10000");
  mt_ui_expect_fault ("Dice pool", "*10000*");
  mt_ui_expect_sensitive ("Roll", FALSE);
  mt_ui_enter ("Dice pool", "");
  mt_ui_expect_fault ("Dice pool", "The pool is empty*");
  mt_ui_expect ("The dice land here.");
}

static void
test_odds_follow_the_pool (void)
{
  mt_ui_open_example (MT_UI_WOD);
  /* A die misses seven times in ten. */
  mt_ui_type ("Dice pool", "3");
  mt_ui_expect_beside ("Roll", "66% to succeed");
  mt_ui_expect_beside ("Go for Broke", "66% → 88%");
  mt_ui_press ("One More");
  mt_ui_expect_beside ("Roll", "76% to succeed");
  mt_ui_press ("Go for Broke");
  mt_ui_expect_beside ("Roll", "92% to succeed");
  mt_ui_expect_description (mt_ui_control ("Odds"), "92% to succeed*");
}

static void
test_likely_is_not_called_certain (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_type ("Dice pool", "40");
  mt_ui_expect_beside ("Roll", ">99*% to succeed");
}

static void
test_the_chart_has_a_text (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_type ("Dice pool", "3");
  mt_ui_press ("Odds");
  mt_ui_expect ("Without: 66% to succeed*");
  mt_ui_expect ("With Go for Broke: 88% to succeed*");
  mt_ui_expect_description (mt_ui_area ("Distribution"),
                            "Without.*At least 1: 66%.*With Go for Broke.*At least 1: 88%.*");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "At least");

  mt_ui_press ("As Text");
  mt_ui_expect ("At least");
  mt_ui_expect ("66%");
  mt_ui_expect ("88%");
  mt_ui_expect_no (NULL, MT_UI_AREA, "Distribution");
}

static void
test_notation_needs_no_character (void)
{
  mt_ui_create_campaign (MT_UI_WOD, "First");
  mt_ui_type ("Dice pool", "2D6 + 3");
  mt_ui_expect ("Dice notation, read as 2d6*3");
  mt_ui_expect_beside ("Roll", "10.0 on average");
  mt_ui_press ("Odds");
  mt_ui_expect_description (mt_ui_area ("Distribution"), "*At least 5: 100%.*At least 10: 58%.*");
  mt_ui_dismiss ();
  mt_ui_press ("Roll");
  mt_ui_expect ("The table rolled 2d6*3: *");
}

static void
test_bad_notation_is_refused (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_type ("Dice pool", "d1!");
  mt_ui_expect_fault ("Dice pool", "*never*");
  mt_ui_expect_sensitive ("Roll", FALSE);
  mt_ui_type ("Dice pool", "3d6");
  mt_ui_expect_sensitive ("Roll", TRUE);
  mt_ui_expect_refusal ("Go for Broke", "Not for dice notation.");
}

static void
note_landing (gboolean *has_landed)
{
  *has_landed = TRUE;
}

static void
test_a_roll_is_stored_before_the_dice_land (void)
{
  g_autoptr (MtWorkspace) stored = NULL;
  gboolean has_landed = FALSE;
  GtkWidget *tray = NULL;

  mt_ui_open_example (MT_UI_WOD);
  mt_ui_roll ("1");
  tray = mt_ui_area (MT_UI_TRAY);
  g_signal_connect_swapped (tray, "landed", G_CALLBACK (note_landing), &has_landed);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  mt_ui_type ("Dice pool", "Wits");
  mt_ui_press ("Go for Broke");

  /* The main loop does not run from here to the checks, so no frame can come between. */
  g_signal_emit_by_name (mt_ui_control ("Roll"), "clicked");
  stored = mt_ui_read_database ();
  g_assert_cmpstr (mt_workspace_get_campaign (stored)->roll->pool, ==, "wits");
  g_assert_false (has_landed);
  g_assert_false (mt_ui_has (NULL, MT_UI_TEXT, "Ines Okafor · Wits*"));

  mt_ui_expect ("Ines Okafor · Wits 2 + Go for Broke 3");
  g_assert_true (has_landed);
  g_signal_handlers_disconnect_by_data (tray, &has_landed);

  /* Closing in mid-roll loses nothing. */
  mt_ui_roll ("Dexterity");
  mt_ui_restart ();
  mt_ui_expect ("Ines Okafor · Dexterity 3");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/rolls/an-unknown-trait-is-named", test_an_unknown_trait_is_named);
  mt_ui_add ("/rolls/too-many-dice-and-none-are-refused", test_too_many_dice_and_none_are_refused);
  mt_ui_add ("/rolls/odds-follow-the-pool", test_odds_follow_the_pool);
  mt_ui_add ("/rolls/likely-is-not-called-certain", test_likely_is_not_called_certain);
  mt_ui_add ("/rolls/the-chart-has-a-text", test_the_chart_has_a_text);
  mt_ui_add ("/rolls/notation-needs-no-character", test_notation_needs_no_character);
  mt_ui_add ("/rolls/bad-notation-is-refused", test_bad_notation_is_refused);
  mt_ui_add ("/rolls/a-roll-is-stored-before-the-dice-land",
             test_a_roll_is_stored_before_the_dice_land);
  mt_ui_add ("/rolls/a-pool-that-was-not-rolled-is-kept", test_a_pool_that_was_not_rolled_is_kept);
  return mt_ui_run ();
}
