/* Adding, finding, ordering and removing characters. */

#include "driver/mt-ui.h"

/* Those of the example, of whom the last two are NPCs. */
#define INES "Ines Okafor"
#define MARA "Mara Lindqvist"
#define TOBIAS "Tobias Wren"
#define LANDLORD "The Landlord"
#define THRALL "Thrall 1"

static void
test_search_finds_names_and_concepts (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_type ("Search", "wren");
  mt_ui_expect_roster (TOBIAS);
  mt_ui_type ("Search", "zebra");
  mt_ui_expect ("Nobody here.");
  mt_ui_enter ("Search", "paramedic");
  mt_ui_expect_in (mt_ui_area ("Sheet"), MARA);
  mt_ui_expect_roster (INES, MARA, TOBIAS, LANDLORD, THRALL);
}

static void
test_players_and_npcs_are_shown_apart (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Players");
  mt_ui_expect_roster (INES, MARA, TOBIAS);
  mt_ui_press ("NPCs");
  mt_ui_add_character ("Watchman");
  mt_ui_expect_roster (LANDLORD, THRALL, "Watchman");
}

static void
test_order_and_selection_last (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_choose ("Sort and Archive", "By Name");
  mt_ui_expect_roster (INES, MARA, LANDLORD, THRALL, TOBIAS);
  mt_ui_choose ("Sort and Archive", "As Added");
  mt_ui_expect_roster (INES, TOBIAS, MARA, LANDLORD, THRALL);
  mt_ui_choose ("Sort and Archive", "Most Points First");
  mt_ui_expect_roster (LANDLORD, MARA, INES, THRALL, TOBIAS);
  mt_ui_select (MARA);
  mt_ui_correct_points ("0");
  mt_ui_expect_roster (LANDLORD, INES, THRALL, TOBIAS, MARA);

  mt_ui_restart ();
  mt_ui_expect_roster (LANDLORD, INES, THRALL, TOBIAS, MARA);
  mt_ui_expect_in (mt_ui_area ("Sheet"), MARA);
}

static void
test_duplicates_are_numbered (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_select (THRALL);
  mt_ui_choose ("Character Menu", "Duplicate");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Thrall 2");
  mt_ui_expect_description (mt_ui_control ("Brawl"), "3");
  mt_ui_choose ("Character Menu", "Duplicate");
  mt_ui_expect_roster (INES, MARA, TOBIAS, LANDLORD, THRALL, "Thrall 2", "Thrall 3");
}

static void
test_the_archive_gives_back (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_choose ("Character Menu", "Archive");
  mt_ui_expect_roster (MARA, TOBIAS, LANDLORD, THRALL);
  mt_ui_choose ("Sort and Archive", "Show the Archive");
  mt_ui_expect_roster (INES);
  mt_ui_select (INES);
  mt_ui_choose ("Character Menu", "Bring Back from the Archive");
  mt_ui_press ("All");
  mt_ui_expect_roster (INES, MARA, TOBIAS, LANDLORD, THRALL);
}

static void
test_deleting_is_undone_from_its_toast (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_choose ("Character Menu", "Delete");
  mt_ui_expect_roster (MARA, TOBIAS, LANDLORD, THRALL);
  mt_ui_expect_toast (INES " was deleted");
  mt_ui_click (mt_ui_find_beside (mt_ui_find (NULL, MT_UI_TEXT, INES " was deleted"), MT_UI_CONTROL,
                                  "Undo"));
  mt_ui_select (INES);
  mt_ui_expect_points (INES, "Willpower 5 of 6");
}

static void
test_the_last_character_goes_while_being_edited (void)
{
  mt_ui_create_campaign (MT_UI_DESTINY, "First");
  mt_ui_press ("Add a Character");
  mt_ui_enter ("Name", "Ida");
  mt_ui_type ("Concept", "Short-lived");
  mt_ui_choose ("Character Menu", "Delete");
  mt_ui_expect ("No Characters Yet");
  mt_ui_press ("Undo");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Short-lived");
}

static void
test_empty_and_taken_names_are_refused (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Add Character");
  mt_ui_enter ("Name", "  ");
  mt_ui_expect_fault ("Name", "A name cannot be empty.");
  mt_ui_enter ("Name", "tobias wren");
  mt_ui_expect_fault ("Name", "There is already a character called*");
  mt_ui_dismiss ();
  mt_ui_expect_roster (INES, MARA, TOBIAS, LANDLORD, THRALL);
}

static void
test_a_name_is_never_markup (void)
{
  mt_ui_create_campaign (MT_UI_DESTINY, "First");
  mt_ui_add_character (MT_UI_AWKWARD_NAME);
  mt_ui_expect_roster (MT_UI_AWKWARD_NAME);
  mt_ui_roll ("Strength");
  mt_ui_expect (MT_UI_AWKWARD_NAME " · Strength 0");
  mt_ui_choose ("End More of the Clock", "End Game Session");
  mt_ui_expect_in (mt_ui_dialog ("Nomination"), MT_UI_AWKWARD_NAME);
  mt_ui_press ("Cancel");
  mt_ui_press ("History");
  mt_ui_expect_in (mt_ui_dialog ("History"), MT_UI_AWKWARD_NAME " joined the roster");
  mt_ui_dismiss ();
  mt_ui_choose ("Character Menu", "Delete");
  mt_ui_expect_toast (MT_UI_AWKWARD_NAME " was deleted");
}

static void
test_rows_are_filled_as_they_come_into_view (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("add Zed --npc");
  for (int i = 0; i < 40; i++)
    mt_ui_command ("duplicate Zed");
  mt_ui_command ("set 'Zed 40' resolve=4 composure=5");
  mt_ui_select (INES);
  mt_ui_expect_no (mt_ui_area ("Roster"), MT_UI_TEXT, "Zed 40");

  gtk_widget_grab_focus (mt_ui_roster_row (INES));
  mt_ui_keys ("End");
  mt_ui_expect_in_view (mt_ui_area ("Roster"), "Zed 40");
  mt_ui_expect_in (mt_ui_roster_row ("Zed 40"), "9/9");
  mt_ui_expect_in_view (mt_ui_area ("Roster"), "Zed 35");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/roster/search-finds-names-and-concepts", test_search_finds_names_and_concepts);
  mt_ui_add ("/roster/players-and-npcs-are-shown-apart", test_players_and_npcs_are_shown_apart);
  mt_ui_add ("/roster/order-and-selection-last", test_order_and_selection_last);
  mt_ui_add ("/roster/duplicates-are-numbered", test_duplicates_are_numbered);
  mt_ui_add ("/roster/the-archive-gives-back", test_the_archive_gives_back);
  mt_ui_add ("/roster/deleting-is-undone-from-its-toast", test_deleting_is_undone_from_its_toast);
  mt_ui_add ("/roster/the-last-character-goes-while-being-edited",
             test_the_last_character_goes_while_being_edited);
  mt_ui_add ("/roster/empty-and-taken-names-are-refused", test_empty_and_taken_names_are_refused);
  mt_ui_add ("/roster/a-name-is-never-markup", test_a_name_is_never_markup);
  mt_ui_add ("/roster/rows-are-filled-as-they-come-into-view",
             test_rows_are_filled_as_they_come_into_view);
  return mt_ui_run ();
}
