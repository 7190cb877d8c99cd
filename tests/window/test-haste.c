/* Held keys, double clicks and keys that come too soon, with animations on. */

#include "driver/mt-ui.h"

#define INES "Ines Okafor"
#define HELD_KEY_MS 30
#define QUICK_KEY_MS 120
/* Longer than a toast takes to come or go. */
#define ANIMATION_MS 600

static void
open_animated (const char *game)
{
  mt_ui_open_example (game);
  mt_ui_field ("Dice pool");
  mt_ui_animate ();
}

static void
test_quick_turns (void)
{
  open_animated (MT_UI_WOD);
  mt_ui_keys ("n");
  mt_ui_pause (ANIMATION_MS);
  mt_ui_repeat_key ("n", 2, QUICK_KEY_MS);
  mt_ui_keys ("n Escape");
  mt_ui_pause (ANIMATION_MS);
  mt_ui_expect ("Scene 1 · Turn 5");
}

static void
test_held_undo_and_redo (void)
{
  open_animated (MT_UI_WOD);
  mt_ui_repeat_key ("n", 8, HELD_KEY_MS);
  mt_ui_repeat_key ("ctrl+z", 20, HELD_KEY_MS);
  mt_ui_expect ("Scene 1 · Turn 1");
  mt_ui_repeat_key ("ctrl+shift+z", 20, HELD_KEY_MS);
  mt_ui_pause (ANIMATION_MS);
  mt_ui_expect ("Scene 1 · Turn 9");
  mt_ui_expect_toast ("Redone: Turn 8 ended");
}

static void
test_double_clicks (void)
{
  open_animated (MT_UI_WOD);
  mt_ui_keys ("n");
  mt_ui_pause (ANIMATION_MS);
  mt_ui_click_with_pointer (mt_ui_control ("Next Turn"), 2);
  mt_ui_pause (ANIMATION_MS);
  mt_ui_expect ("Scene 1 · Turn 4");

  mt_ui_type ("Dice pool", "5");
  mt_ui_click_with_pointer (mt_ui_control ("Power"), 2);
  mt_ui_click_with_pointer (mt_ui_control ("Roll"), 2);
  mt_ui_expect_points (INES, "Willpower 3 of 4");
}

static void
test_a_toast_undoes_and_redoes (void)
{
  open_animated (MT_UI_WOD);
  mt_ui_keys ("n");
  mt_ui_click (mt_ui_find_beside (mt_ui_control ("Dismiss"), MT_UI_CONTROL, "Undo"));
  mt_ui_expect_toast ("Undone: Turn 1 ended");
  mt_ui_press_beside ("Dismiss", "Redo");
  mt_ui_expect ("Scene 1 · Turn 2");
  mt_ui_press ("Dismiss");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Dismiss");
}

static void
test_a_character_is_added_in_a_narrow_window (void)
{
  open_animated (MT_UI_WOD);
  mt_ui_resize (640);
  mt_ui_expect_no (NULL, MT_UI_AREA, "Roster");
  mt_ui_keys ("ctrl+n");
  mt_ui_expect_focus ("Name");
  mt_ui_write ("Nell");
  mt_ui_keys ("Return");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Nell");
}

static void
test_traits_are_added_one_after_another (void)
{
  open_animated (MT_UI_WOD);
  mt_ui_press ("Edit");
  mt_ui_press ("Add Trait");
  mt_ui_write ("Auspex");
  mt_ui_keys ("Return");
  mt_ui_write ("Celerity");
  mt_ui_keys ("Return Escape");
  mt_ui_expect_field ("Auspex", "0");
  mt_ui_expect_field ("Celerity", "0");

  /* A word that misses its field plays no keys. */
  mt_ui_write ("fence");
  mt_ui_expect ("Scene 1 · Turn 1");
  mt_ui_keys ("Escape n");
  mt_ui_expect ("Scene 1 · Turn 2");
}

static void
test_enter_takes_no_way_out_of_a_refused_gain (void)
{
  open_animated (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_keys ("Escape");
  for (int points = 2; points <= 3; points++)
    {
      mt_ui_keys ("g Return");
      mt_ui_expect_nothing_in_front ();
    }
  mt_ui_keys ("g Return");
  mt_ui_pause (ANIMATION_MS);
  mt_ui_expect_refusal ("Missed Attack", "Setbacks have already paid twice this turn.");

  /* The way out is one Tab on. */
  mt_ui_expect_in (mt_ui_get_window (), "Scene 1 · Turn 1");
  mt_ui_keys ("Tab Return");
  mt_ui_expect ("Scene 1 · Turn 2");
  mt_ui_expect_points ("Wick", "Willpower 3 of 5");
}

static void
test_a_second_enter_presses_no_neighbour (void)
{
  open_animated (MT_UI_WOD);
  mt_ui_press ("Power");
  gtk_widget_grab_focus (mt_ui_find_beside (mt_ui_control ("Power"), MT_UI_CONTROL, "Next Turn"));
  mt_ui_keys ("Return");
  mt_ui_expect ("Scene 1 · Turn 2");
  mt_ui_keys ("Return");
  mt_ui_pause (ANIMATION_MS);
  mt_ui_expect_points (INES, "Willpower 4 of 6");
}

/* Were the time quadratic, the driver's patience would run out many times over. */
static void
test_one_long_word_is_shown_and_edited (void)
{
  g_autofree char *word = g_strnfill (100000, 'W');

  open_animated (MT_UI_WOD);
  mt_ui_command ("write '" INES "' notes %s", word);
  mt_ui_expect ("WWW*W…");
  mt_ui_press ("Show All");
  mt_ui_expect_field ("Notes", word);
  g_assert_cmpint (gtk_text_view_get_wrap_mode (GTK_TEXT_VIEW (mt_ui_field ("Notes"))), ==,
                   GTK_WRAP_CHAR);
  mt_ui_dismiss ();
  mt_ui_press ("Edit");
  mt_ui_expect_field ("Notes", word);
  mt_ui_type ("Notes", "Two words");
  g_assert_cmpint (gtk_text_view_get_wrap_mode (GTK_TEXT_VIEW (mt_ui_field ("Notes"))), ==,
                   GTK_WRAP_WORD_CHAR);
  mt_ui_press ("Done");
  mt_ui_expect ("Two words");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Show All");
}

static void
test_a_held_key_acts_once (void)
{
  open_animated (MT_UI_WOD);
  mt_ui_hold_key ("n");
  mt_ui_expect ("Scene 1 · Turn 2");
  mt_ui_hold_key ("ctrl+t");
  mt_ui_expect ("Scene 1 · Turn 3");
  mt_ui_keys ("n n");
  mt_ui_expect ("Scene 1 · Turn 5");
  mt_ui_hold_key ("ctrl+z");
  mt_ui_expect ("Scene 1 · Turn 1");
}

static void
test_a_held_key_types_only_where_it_began (void)
{
  open_animated (MT_UI_WOD);
  mt_ui_hold_key ("d");
  mt_ui_expect_field ("Amount", "1");
  mt_ui_keys ("Escape");
  mt_ui_type ("Dice pool", "5");
  mt_ui_keys ("Escape");
  mt_ui_hold_key ("l");
  mt_ui_expect_field ("Dice pool", "5");
  mt_ui_hold_key ("w");
  mt_ui_expect_field ("Dice pool", "www*");
}

static void
count_press (int *presses)
{
  (*presses)++;
}

static void
test_a_double_click_ends_with_its_popover (void)
{
  GtkGesture *click = gtk_gesture_click_new ();
  int presses = 0;

  open_animated (MT_UI_WOD);
  mt_ui_open_boost ("Strength");
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (count_press), &presses);
  gtk_widget_add_controller (
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (mt_ui_get_window ())),
      GTK_EVENT_CONTROLLER (click));
  mt_ui_click_with_pointer (mt_ui_control ("Add"), 2);
  mt_ui_expect_toast ("*Strength 2 → 3*");
  g_assert_cmpint (presses, ==, 0);

  mt_ui_pause (ANIMATION_MS);
  mt_ui_click_with_pointer (mt_ui_control ("Wits"), 1);
  g_assert_cmpint (presses, ==, 1);
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/haste/quick-turns", test_quick_turns);
  mt_ui_add ("/haste/held-undo-and-redo", test_held_undo_and_redo);
  mt_ui_add ("/haste/double-clicks", test_double_clicks);
  mt_ui_add ("/haste/a-toast-undoes-and-redoes", test_a_toast_undoes_and_redoes);
  mt_ui_add ("/haste/a-character-is-added-in-a-narrow-window",
             test_a_character_is_added_in_a_narrow_window);
  mt_ui_add ("/haste/traits-are-added-one-after-another", test_traits_are_added_one_after_another);
  mt_ui_add ("/haste/enter-takes-no-way-out-of-a-refused-gain",
             test_enter_takes_no_way_out_of_a_refused_gain);
  mt_ui_add ("/haste/a-second-enter-presses-no-neighbour",
             test_a_second_enter_presses_no_neighbour);
  mt_ui_add ("/haste/one-long-word-is-shown-and-edited", test_one_long_word_is_shown_and_edited);
  mt_ui_add ("/haste/a-held-key-acts-once", test_a_held_key_acts_once);
  mt_ui_add ("/haste/a-held-key-types-only-where-it-began",
             test_a_held_key_types_only_where_it_began);
  mt_ui_add ("/haste/a-double-click-ends-with-its-popover",
             test_a_double_click_ends_with_its_popover);
  return mt_ui_run ();
}
