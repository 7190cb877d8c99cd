/* Keeping several campaigns, reading their history, and closing the window. */

#include "driver/mt-ui.h"

static void
expect_campaign (const char *name)
{
  mt_ui_expect_in (mt_ui_control ("Campaigns"), name);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (mt_ui_get_window ())), ==, name);
}

static void
ask_for_new_campaign (void)
{
  mt_ui_choose ("Campaigns", "New Campaign…");
  mt_ui_dialog ("New Campaign");
}

static void
test_switching_changes_game_and_roster (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_select ("Tobias Wren");
  mt_ui_press ("Edit");
  ask_for_new_campaign ();
  mt_ui_open_example (MT_UI_DESTINY);
  expect_campaign ("The Drowned Crown");
  mt_ui_expect_points ("Brannoch Vale", "Willpower 3 of 5");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Go for Broke");
  ask_for_new_campaign ();
  mt_ui_create_campaign (MT_UI_FOCUS, "Third");
  mt_ui_expect ("No Characters Yet");

  mt_ui_choose ("Campaigns", "Night Shift");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Tobias Wren");
  mt_ui_expect_sensitive ("Go for Broke", TRUE);
  mt_ui_restart ();
  expect_campaign ("Night Shift");
}

static void
test_empty_and_taken_names_are_refused (void)
{
  mt_ui_press ("Create Campaign");
  mt_ui_expect_fault ("Campaign name", "A name cannot be empty.");
  mt_ui_enter ("Campaign name", "First");
  ask_for_new_campaign ();
  mt_ui_enter ("Campaign name", "First");
  mt_ui_expect_fault ("Campaign name", "There is already a campaign called “First”.");
  mt_ui_enter ("Campaign name", "Second");

  mt_ui_choose ("Campaigns", "Rename and Options…");
  /* What is stored on the way to a refused name does not stay. */
  mt_ui_type ("Campaign name", "Firs");
  mt_ui_expect_in (mt_ui_get_window (), "Firs");
  mt_ui_type_on ("Campaign name", "t");
  mt_ui_expect_fault ("Campaign name", "There is already a campaign called “First”.");
  mt_ui_dismiss ();
  expect_campaign ("Second");
}

static void
test_renaming_is_undone (void)
{
  mt_ui_create_campaign (MT_UI_WOD, "First");
  mt_ui_choose ("Campaigns", "Rename and Options…");
  mt_ui_expect_field ("Campaign name", "First");
  mt_ui_type ("Campaign name", "Chronicle");
  mt_ui_dismiss ();
  expect_campaign ("Chronicle");
  mt_ui_press ("Undo");
  expect_campaign ("First");
}

static void
test_deleting_is_undone_from_its_toast (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_choose ("Campaigns", "Delete Campaign");
  mt_ui_expect ("Welcome to Mettle");
  mt_ui_expect_toast ("The Salt Road was moved to the bin");
  mt_ui_press ("Undo");
  expect_campaign ("The Salt Road");
  mt_ui_expect_points ("Ashet of the Wells", "Willpower 4 of 5");
}

static void
test_the_bin_restores_after_a_restart (void)
{
  mt_ui_create_campaign (MT_UI_WOD, MT_UI_AWKWARD_NAME);
  mt_ui_add_character ("Ida");
  mt_ui_press ("Campaigns");
  mt_ui_control (MT_UI_AWKWARD_NAME);
  mt_ui_press ("Delete Campaign");
  mt_ui_expect_toast (MT_UI_AWKWARD_NAME " was moved to the bin");

  mt_ui_restart ();
  mt_ui_press ("Restore from the Bin…");
  mt_ui_expect_in (mt_ui_dialog ("Bin"), MT_UI_AWKWARD_NAME);
  mt_ui_press ("Restore");
  expect_campaign (MT_UI_AWKWARD_NAME);
  mt_ui_expect_roster ("Ida");
}

static void
test_erasing_asks_first (void)
{
  mt_ui_create_campaign (MT_UI_WOD, "First");
  ask_for_new_campaign ();
  mt_ui_create_campaign (MT_UI_WOD, "Second");
  mt_ui_choose ("Campaigns", "Delete Campaign");
  expect_campaign ("First");

  mt_ui_choose ("Campaigns", "Restore from the Bin…");
  mt_ui_press ("Erase for Good");
  mt_ui_expect ("“Second” will be gone for good*");
  mt_ui_press ("Cancel");
  mt_ui_expect_in (mt_ui_dialog ("Bin"), "Second");
  mt_ui_press ("Erase for Good");
  mt_ui_press ("Erase");
  mt_ui_expect_in (mt_ui_dialog ("Bin"), "The bin is empty.");
}

static void
test_history_tells_who_what_before_and_after (void)
{
  GtkWidget *history = NULL;

  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Power");
  mt_ui_press ("History");
  history = mt_ui_dialog ("History");
  mt_ui_expect_in (history, "Ines Okafor used Power: Willpower 5 → 4");

  /* It stays open beside the window, and follows it. */
  mt_ui_click (mt_ui_find (mt_ui_get_window (), MT_UI_CONTROL, "Undo"));
  mt_ui_expect_in (history, "Ines Okafor used Power: Willpower 5 → 4 (undone)");
}

static void
test_the_window_follows_another_writer (void)
{
  g_autoptr (MtWorkspace) other = NULL;

  mt_ui_create_campaign (MT_UI_WOD, "First");
  mt_ui_add_character ("Ida");
  mt_ui_add_character ("Joe");
  other = mt_ui_read_database ();
  g_ptr_array_unref (mt_workspace_take_step (other, MT_UNDO, NULL));
  mt_ui_expect_roster ("Ida");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Ida");
}

static void
test_quitting_takes_open_dialogs_along (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Sefa Tidecaller");
  mt_ui_press ("Limit Break");
  mt_ui_dialog ("Limit Break");
  mt_ui_restart ();
  mt_ui_expect_points ("Sefa Tidecaller", "Willpower 5 of 6");

  mt_ui_choose ("Campaigns", "Rename and Options…");
  mt_ui_type ("Campaign name", "Half Typed");
  mt_ui_restart ();
  expect_campaign ("Half Typed");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/campaigns/switching-changes-game-and-roster",
             test_switching_changes_game_and_roster);
  mt_ui_add ("/campaigns/empty-and-taken-names-are-refused",
             test_empty_and_taken_names_are_refused);
  mt_ui_add ("/campaigns/renaming-is-undone", test_renaming_is_undone);
  mt_ui_add ("/campaigns/deleting-is-undone-from-its-toast",
             test_deleting_is_undone_from_its_toast);
  mt_ui_add ("/campaigns/the-bin-restores-after-a-restart", test_the_bin_restores_after_a_restart);
  mt_ui_add ("/campaigns/erasing-asks-first", test_erasing_asks_first);
  mt_ui_add ("/campaigns/history-tells-who-what-before-and-after",
             test_history_tells_who_what_before_and_after);
  mt_ui_add ("/campaigns/the-window-follows-another-writer",
             test_the_window_follows_another_writer);
  mt_ui_add ("/campaigns/quitting-takes-open-dialogs-along",
             test_quitting_takes_open_dialogs_along);
  return mt_ui_run ();
}
