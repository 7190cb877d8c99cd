/* Editing a sheet, and boosting its traits. */

#include "driver/mt-ui.h"

#include "app/sheet/mt-portrait.h"

#include <glib/gstdio.h>

#define INES "Ines Okafor"
#define TOBIAS "Tobias Wren"

static void
start_editing (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Edit");
}

static void
open_trait_adder (void)
{
  g_autoptr (GPtrArray) buttons = mt_ui_list (NULL, MT_UI_CONTROL, "Add Trait");

  g_assert_cmpuint (buttons->len, >, 0);
  mt_ui_click (buttons->pdata[buttons->len - 1]);
}

static void
test_an_extra_trait_belongs_to_one_character (void)
{
  start_editing ();
  open_trait_adder ();
  mt_ui_enter ("Trait name", "Luck Charm");
  mt_ui_dismiss ();
  mt_ui_enter ("Luck Charm", "3");
  mt_ui_press ("Done");
  mt_ui_press ("Luck Charm");
  mt_ui_expect ("Luck Charm 3 = 3 dice");
  mt_ui_select (TOBIAS);
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Luck Charm");

  mt_ui_select (INES);
  mt_ui_press ("Edit");
  mt_ui_choose ("More for Luck Charm", "Remove");
  mt_ui_expect_no (NULL, MT_UI_FIELD, "Luck Charm");
}

static void
test_an_extra_trait_belongs_to_the_campaign (void)
{
  start_editing ();
  open_trait_adder ();
  mt_ui_enter ("Trait name", "");
  mt_ui_expect_fault ("Trait name", "A name cannot be empty.");
  mt_ui_enter ("Trait name", "Wits");
  mt_ui_expect_fault ("Trait name", "*Wits*");
  mt_ui_type ("Trait name", "Status");
  mt_ui_press ("For the whole campaign");
  mt_ui_press ("Add");
  mt_ui_dismiss ();
  mt_ui_select (TOBIAS);
  mt_ui_expect_field ("Status", "0");
}

static void
test_traits_and_boosts_are_never_markup (void)
{
  start_editing ();
  open_trait_adder ();
  mt_ui_enter ("Trait name", MT_UI_AWKWARD_NAME);
  mt_ui_dismiss ();
  mt_ui_enter (MT_UI_AWKWARD_NAME, "2");
  mt_ui_press ("Done");
  mt_ui_open_boost (MT_UI_AWKWARD_NAME);
  mt_ui_expect (MT_UI_AWKWARD_NAME ", now 2");
  mt_ui_enter ("Boost name", MT_UI_AWKWARD_NAME);
  mt_ui_expect_in (mt_ui_area ("Sheet"), MT_UI_AWKWARD_NAME "*+1*");
  mt_ui_press (MT_UI_AWKWARD_NAME);
  mt_ui_expect (MT_UI_AWKWARD_NAME " * = 3 dice");
  mt_ui_command ("unboost '" INES "' 'Iron Mind'");
  mt_ui_choose ("End More of the Clock", "End Scene");
  mt_ui_expect_toast ("*" MT_UI_AWKWARD_NAME " expired for " INES ": " MT_UI_AWKWARD_NAME
                      " 3 → 2*");
}

static void
test_a_value_out_of_range_is_refused (void)
{
  start_editing ();
  mt_ui_enter ("Wits", "5000");
  mt_ui_expect ("Wits: “5000” is not a whole number*");
  mt_ui_expect_field ("Wits", "2");
}

static void
test_a_derived_trait_is_fixed_and_derived_again (void)
{
  start_editing ();
  mt_ui_enter ("Wits", "3");
  mt_ui_expect_field ("Defense", "3");
  mt_ui_enter ("Defense", "5");
  mt_ui_enter ("Wits", "1");
  mt_ui_expect_field ("Defense", "5");
  mt_ui_press ("Derive Defense Again");
  mt_ui_expect_field ("Defense", "1");
}

static void
test_a_specialty_adds_a_die (void)
{
  start_editing ();
  mt_ui_choose ("Add a Specialty", "Physical Skills");
  mt_ui_press ("Firearms");
  mt_ui_type ("Specialties in Firearms", "Pistols");
  mt_ui_press ("Done");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "*Firearms: Pistols*");
  mt_ui_press ("Firearms");
  mt_ui_press ("Specialty");
  mt_ui_expect ("* = 3 dice");
}

static void
test_details_show_under_the_name (void)
{
  start_editing ();
  mt_ui_type ("Concept", "Coroner");
  mt_ui_choose ("Suggestions for Vice", "Envy");
  mt_ui_press ("NPC");
  mt_ui_press ("Done");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Coroner · Justice / Envy · NPC");
}

static void
test_renaming_refuses_a_taken_name (void)
{
  start_editing ();
  mt_ui_type ("Name", TOBIAS);
  mt_ui_expect_fault ("Name", "There is already a character called*");
  mt_ui_roster_row (INES);
  mt_ui_type ("Name", "Ines Wren");
  mt_ui_roster_row ("Ines Wren");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "There is already*");
}

static gboolean
are_notes_stored (gpointer notes)
{
  g_autoptr (MtWorkspace) stored = mt_ui_read_database ();
  const MtCharacter *character =
      mt_campaign_find_character (mt_workspace_get_campaign (stored), TOBIAS);

  return g_str_equal (mt_texts_get (character->details, MT_DETAIL_NOTES), notes);
}

static void
test_notes_are_stored_while_typing_as_one_step (void)
{
  start_editing ();
  mt_ui_select (TOBIAS);
  mt_ui_type ("Notes", "Owes ");
  mt_ui_type_on ("Notes", "a");
  mt_ui_wait (are_notes_stored, (gpointer) "Owes a", "the first words to be stored");
  mt_ui_type_on ("Notes", " favour");
  mt_ui_wait (are_notes_stored, (gpointer) "Owes a favour", "the rest to be stored");

  mt_ui_press ("Undo");
  mt_ui_expect_field ("Notes", "");
  mt_ui_press ("Redo");
  mt_ui_expect_field ("Notes", "Owes a favour");
}

static void
test_closing_stores_what_is_being_typed (void)
{
  start_editing ();
  mt_ui_type ("Notes", "Last words");
  mt_ui_restart ();
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Last words");
  mt_ui_press ("Edit");
  mt_ui_type ("Wits", "4");
  mt_ui_restart ();
  mt_ui_expect_description (mt_ui_control ("Wits"), "4");
}

static void
test_traits_are_drained_and_set (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_open_boost ("Dexterity");
  mt_ui_press ("Drain");
  mt_ui_expect_description (mt_ui_control ("Dexterity"), "2, from 3");
  mt_ui_open_boost ("Strength");
  mt_ui_type ("Amount", "5");
  mt_ui_press ("Set");
  mt_ui_expect_description (mt_ui_control ("Strength"), "5, from 2");

  mt_ui_press ("Remove *Dexterity*");
  mt_ui_expect_description (mt_ui_control ("Dexterity"), "3");
  mt_ui_expect_description (mt_ui_control ("Strength"), "5, from 2");
}

static void
test_a_boost_lends_points_for_its_length (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_select (TOBIAS);
  mt_ui_press ("Boost");
  mt_ui_press ("Composure");
  mt_ui_press ("Turn");
  mt_ui_enter ("Length", "2");
  mt_ui_press ("Add");
  mt_ui_expect_points (TOBIAS, "Willpower 4 of 6");
  mt_ui_press ("Next Turn");
  mt_ui_expect_points (TOBIAS, "Willpower 4 of 6");
  mt_ui_press ("Next Turn");
  mt_ui_expect_points (TOBIAS, "Willpower 3 of 5");
}

static GdkPaintable *
find_portrait (GtkWidget *widget)
{
  GdkPaintable *portrait =
      ADW_IS_AVATAR (widget) ? adw_avatar_get_custom_image (ADW_AVATAR (widget)) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && portrait == NULL;
       child = gtk_widget_get_next_sibling (child))
    portrait = find_portrait (child);
  return portrait;
}

/* As the file chooser would, which is the desktop's and cannot be driven from here. */
static void
choose_portrait (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  mt_portrait_set (mt_ui_get_window_state (),
                   mt_window_state_get_selected (mt_ui_get_window_state ()), file);
}

static void
test_a_portrait_is_squared_and_kept (void)
{
  g_autofree char *path = mt_ui_get_path ("face.png");
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 600, 900);
  GdkPaintable *portrait = NULL;

  gdk_pixbuf_fill (picture, 0x336699ff);
  g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, NULL));
  mt_ui_open_example (MT_UI_WOD);
  choose_portrait (path);
  g_assert_nonnull (find_portrait (mt_ui_roster_row (INES)));
  g_assert_null (find_portrait (mt_ui_roster_row (TOBIAS)));

  g_assert_no_errno (g_remove (path));
  mt_ui_restart ();
  portrait = find_portrait (mt_ui_area ("Sheet"));
  g_assert_nonnull (portrait);
  g_assert_cmpint (gdk_paintable_get_intrinsic_width (portrait), ==, 256);
  g_assert_cmpint (gdk_paintable_get_intrinsic_height (portrait), ==, 256);

  mt_ui_press ("Edit");
  mt_ui_press ("Remove Portrait");
  g_assert_null (find_portrait (mt_ui_area ("Sheet")));
}

static void
test_a_file_that_is_no_picture_is_refused (void)
{
  g_autofree char *path = mt_ui_get_path ("notes.png");

  g_assert_true (g_file_set_contents (path, "Only words", -1, NULL));
  mt_ui_open_example (MT_UI_WOD);
  choose_portrait (path);
  mt_ui_expect_toast ("“notes.png” is not a picture that Mettle can read.");
  g_assert_null (find_portrait (mt_ui_area ("Sheet")));
}

/* GTK warns if a label that wraps can get narrower than its own ellipsis. */
static void
test_a_tiny_name_is_measured (void)
{
  int least = 0;
  int natural = 0;

  mt_ui_open_example (MT_UI_WOD);
  mt_ui_add_character ("i i");
  gtk_widget_measure (mt_ui_find (mt_ui_area ("Sheet"), MT_UI_TEXT, "i i"),
                      GTK_ORIENTATION_HORIZONTAL, 200, &least, &natural, NULL, NULL);
  g_assert_cmpint (least, <=, natural);
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/sheet/an-extra-trait-belongs-to-one-character",
             test_an_extra_trait_belongs_to_one_character);
  mt_ui_add ("/sheet/an-extra-trait-belongs-to-the-campaign",
             test_an_extra_trait_belongs_to_the_campaign);
  mt_ui_add ("/sheet/traits-and-boosts-are-never-markup", test_traits_and_boosts_are_never_markup);
  mt_ui_add ("/sheet/a-value-out-of-range-is-refused", test_a_value_out_of_range_is_refused);
  mt_ui_add ("/sheet/a-derived-trait-is-fixed-and-derived-again",
             test_a_derived_trait_is_fixed_and_derived_again);
  mt_ui_add ("/sheet/a-specialty-adds-a-die", test_a_specialty_adds_a_die);
  mt_ui_add ("/sheet/details-show-under-the-name", test_details_show_under_the_name);
  mt_ui_add ("/sheet/renaming-refuses-a-taken-name", test_renaming_refuses_a_taken_name);
  mt_ui_add ("/sheet/notes-are-stored-while-typing-as-one-step",
             test_notes_are_stored_while_typing_as_one_step);
  mt_ui_add ("/sheet/closing-stores-what-is-being-typed", test_closing_stores_what_is_being_typed);
  mt_ui_add ("/sheet/traits-are-drained-and-set", test_traits_are_drained_and_set);
  mt_ui_add ("/sheet/a-boost-lends-points-for-its-length",
             test_a_boost_lends_points_for_its_length);
  mt_ui_add ("/sheet/a-portrait-is-squared-and-kept", test_a_portrait_is_squared_and_kept);
  mt_ui_add ("/sheet/a-file-that-is-no-picture-is-refused",
             test_a_file_that_is_no_picture_is_refused);
  mt_ui_add ("/sheet/a-tiny-name-is-measured", test_a_tiny_name_is_measured);
  return mt_ui_run ();
}
