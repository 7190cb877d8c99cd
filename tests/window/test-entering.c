/* Entering a sheet quickly, and what a table adds to it. */

#include "driver/mt-ui.h"

#define DOTS 5
#define BOXES 6

static void
begin_character (const char *game)
{
  mt_ui_create_campaign (game, "Test");
  mt_ui_keys ("ctrl+n");
  mt_ui_enter ("Name", "Nora");
  mt_ui_expect_focus ("Concept");
}

static void
click_place (GtkWidget *pips, int place, int count, int button)
{
  mt_ui_click_at (pips, gtk_widget_get_width (pips) * (2 * place - 1) / (2 * count), button);
}

static void
test_dots_are_clicked_and_digits_typed (void)
{
  GtkWidget *dots = NULL;

  begin_character (MT_UI_COFD);
  dots = gtk_widget_get_prev_sibling (mt_ui_field ("Intelligence"));
  click_place (dots, 3, DOTS, GDK_BUTTON_PRIMARY);
  mt_ui_expect_field ("Intelligence", "3");
  click_place (dots, 3, DOTS, GDK_BUTTON_PRIMARY);
  mt_ui_expect_field ("Intelligence", "2");

  gtk_widget_grab_focus (mt_ui_field ("Wits"));
  mt_ui_keys ("4 Tab 3 Tab 2 ctrl+e");
  mt_ui_expect_description (mt_ui_control ("Wits"), "4");
  mt_ui_expect_description (mt_ui_control ("Strength"), "2");
  mt_ui_expect_points ("Nora", "Willpower 4 of 4");

  /* Add Trait stands between these two. */
  mt_ui_press ("Edit");
  gtk_widget_grab_focus (mt_ui_field ("Science"));
  mt_ui_keys ("1 Tab 2 Tab 3 ctrl+e");
  mt_ui_expect_description (mt_ui_control ("Athletics"), "2");
  mt_ui_expect_description (mt_ui_control ("Brawl"), "3");
}

static void
test_merits_and_gear_follow_each_other_by_keyboard (void)
{
  static const char *const names[] = { "fast 2", "sword", "kev", "guil" };

  begin_character (MT_UI_COFD);
  mt_ui_keys ("ctrl+g");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      mt_ui_write (names[i]);
      mt_ui_keys ("Return");
    }
  mt_ui_keys ("Escape ctrl+u");
  mt_ui_dialog ("Experience of Nora");
  mt_ui_keys ("3 Return");
  mt_ui_dismiss ();
  mt_ui_keys ("ctrl+j");
  mt_ui_type ("Trait", "ath");
  mt_ui_enter ("Specialty", "Climbing");
  mt_ui_expect_nothing_in_front ();
  mt_ui_press ("Done");
  mt_ui_expect ("Athletics: Climbing");
  mt_ui_control ("Fast Reflexes 2");
  mt_ui_control ("More for Sword");
  mt_ui_expect_description (mt_ui_control ("Armor"), "1, from 0");
  mt_ui_expect_in (mt_ui_roster_row ("Nora"), "Guilty");
  mt_ui_expect ("*3 Beats");
}

static void
add_traits_to_last_group (const char *typed)
{
  g_autoptr (GPtrArray) buttons = mt_ui_list (NULL, MT_UI_CONTROL, "Add Trait");

  mt_ui_click (g_ptr_array_index (buttons, buttons->len - 1));
  mt_ui_type ("Trait name", typed);
}

static void
test_a_vampire_gets_places_of_its_own (void)
{
  begin_character (MT_UI_WOD);
  mt_ui_press ("Add Detail");
  mt_ui_enter ("Name", "Clan");
  mt_ui_expect_focus ("Clan");
  mt_ui_type ("Clan", MT_UI_AWKWARD_NAME);
  mt_ui_press ("Add Group");
  mt_ui_enter ("Name", "Disciplines");
  mt_ui_control ("More for Disciplines");

  add_traits_to_last_group ("Auspex 2, Celerity 3");
  mt_ui_press ("For the whole campaign");
  mt_ui_press ("Add");
  mt_ui_expect_focus ("Trait name");
  mt_ui_dismiss ();
  mt_ui_expect_field ("Celerity", "3");
  add_traits_to_last_group ("");
  mt_ui_expect_on ("For the whole campaign", TRUE);
  mt_ui_dismiss ();

  mt_ui_choose ("More for Celerity", "Move Up");
  mt_ui_choose ("More for Auspex", "Rename…");
  mt_ui_enter ("Name", "Wits");
  mt_ui_expect ("*already names*");
  mt_ui_enter ("Name", "Sight");
  mt_ui_expect_field ("Sight", "2");
  mt_ui_choose ("More for Disciplines", "Rename…");
  mt_ui_enter ("Name", "Gifts");
  mt_ui_control ("More for Gifts");

  mt_ui_restart ();
  mt_ui_expect ("Gifts");
  mt_ui_expect ("Clan");
  mt_ui_expect (MT_UI_AWKWARD_NAME);
  mt_ui_expect_description (mt_ui_control ("Sight"), "2");
}

static void
test_health_boxes_are_clicked (void)
{
  GtkWidget *boxes = NULL;

  begin_character (MT_UI_WOD);
  mt_ui_press ("Done");
  boxes = gtk_widget_get_first_child (mt_ui_find (mt_ui_area ("Sheet"), MT_UI_AREA, "Health*"));
  click_place (boxes, 2, BOXES, GDK_BUTTON_PRIMARY);
  mt_ui_area ("Health*Bashing 2*");
  click_place (boxes, 1, BOXES, GDK_BUTTON_PRIMARY);
  mt_ui_area ("Health*Lethal 1*");
  click_place (boxes, 1, BOXES, GDK_BUTTON_SECONDARY);
  mt_ui_expect_no (NULL, MT_UI_AREA, "Health*Lethal*");
  mt_ui_area ("Health*Bashing 1*");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/entering/dots-are-clicked-and-digits-typed", test_dots_are_clicked_and_digits_typed);
  mt_ui_add ("/entering/merits-and-gear-follow-each-other-by-keyboard",
             test_merits_and_gear_follow_each_other_by_keyboard);
  mt_ui_add ("/entering/a-vampire-gets-places-of-its-own", test_a_vampire_gets_places_of_its_own);
  mt_ui_add ("/entering/health-boxes-are-clicked", test_health_boxes_are_clicked);
  return mt_ui_run ();
}
