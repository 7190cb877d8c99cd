/* Every control of every view, popover and dialog has a name for screen readers. */

#include "base/mt-each.h"
#include "driver/mt-ui.h"

static gboolean
is_interactive (GtkWidget *widget)
{
  static const GtkAccessibleRole roles[] = {
    GTK_ACCESSIBLE_ROLE_BUTTON,
    GTK_ACCESSIBLE_ROLE_CHECKBOX,
    GTK_ACCESSIBLE_ROLE_COMBO_BOX,
    GTK_ACCESSIBLE_ROLE_LINK,
    GTK_ACCESSIBLE_ROLE_MENU_ITEM,
    GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX,
    GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO,
    GTK_ACCESSIBLE_ROLE_RADIO,
    GTK_ACCESSIBLE_ROLE_SEARCH_BOX,
    GTK_ACCESSIBLE_ROLE_SLIDER,
    GTK_ACCESSIBLE_ROLE_SPIN_BUTTON,
    GTK_ACCESSIBLE_ROLE_SWITCH,
    GTK_ACCESSIBLE_ROLE_TAB,
    GTK_ACCESSIBLE_ROLE_TEXT_BOX,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == roles[i])
      return TRUE;
  return gtk_widget_get_focusable (widget) && !GTK_IS_SCROLLED_WINDOW (widget)
         && !GTK_IS_LIST_BOX (widget) && !GTK_IS_LABEL (widget);
}

/* A label inside a control does not count, nor does a tooltip: GTK 4.8 reads out neither. */
static gboolean
has_name (GtkWidget *widget)
{
  g_autofree char *name = mt_ui_read_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);

  if (*name != '\0')
    return strchr (name, '_') == NULL;
  /* GTK has an icon button labelled by its icon, which says nothing. */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_label (GTK_BUTTON (widget)) == NULL)
    return FALSE;
  return gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                           GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* Their parts are GTK's business. */
static gboolean
is_made_of_parts (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget)
         || ADW_IS_COMBO_ROW (widget);
}

/* Returns the number of controls, and adds the way to each nameless one to @faults. */
static int
walk (GtkWidget *widget, const char *way, GString *faults)
{
  g_autofree char *name = mt_ui_read_name (widget);
  g_autofree char *here = g_strdup_printf ("%s/%s", way, G_OBJECT_TYPE_NAME (widget));
  int controls = is_interactive (widget);

  if (controls > 0 && !has_name (widget))
    g_string_append_printf (faults, "\n%s “%s”", here, name);
  for (GtkWidget *child = gtk_widget_get_first_child (widget);
       child != NULL && !is_made_of_parts (widget); child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      controls += walk (
          child,
          g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Mt") ? G_OBJECT_TYPE_NAME (widget) : here,
          faults);
  return controls;
}

static void
check_front (void)
{
  g_autoptr (GString) faults = g_string_new (NULL);

  g_assert_cmpint (walk (mt_ui_get_front (), "", faults), >, 0);
  if (faults->len == 0)
    return;
  g_printerr ("These have no name:%s\n", faults->str);
  g_test_fail ();
}

static gboolean
is_covered (gpointer below)
{
  return mt_ui_get_front () != below && gtk_widget_get_mapped (mt_ui_get_front ());
}

static void
check_and_dismiss (GtkWidget *below)
{
  mt_ui_wait (is_covered, below, "a popover or dialog");
  mt_ui_settle ();
  check_front ();
  mt_ui_dismiss ();
}

static void
check_behind (const char *control)
{
  GtkWidget *below = mt_ui_get_front ();

  mt_ui_press (control);
  check_and_dismiss (below);
}

/* What is in front, and what each of its menu buttons opens. */
static void
check_with_menus (void)
{
  GtkWidget *below = mt_ui_get_front ();
  g_autoptr (GPtrArray) controls = mt_ui_list (NULL, MT_UI_CONTROL, "*");

  check_front ();
  MT_EACH (GtkWidget, control, controls)
    if (GTK_IS_MENU_BUTTON (control) && gtk_widget_is_sensitive (control))
      {
        mt_ui_click (control);
        check_and_dismiss (below);
      }
}

static void
check_action (const char *action)
{
  g_assert_true (gtk_widget_activate_action (mt_ui_get_window (), action, NULL));
  check_and_dismiss (mt_ui_get_window ());
}

static void
test_the_walk_finds_nameless_controls (void)
{
  g_autoptr (GtkWidget) icon =
      g_object_ref_sink (gtk_button_new_from_icon_name ("list-add-symbolic"));
  g_autoptr (GtkWidget) entry = g_object_ref_sink (gtk_entry_new ());
  g_autoptr (GtkWidget) button = g_object_ref_sink (gtk_button_new_with_label ("Roll"));

  g_assert_true (is_interactive (icon) && !has_name (icon));
  g_assert_true (is_interactive (entry) && !has_name (entry));
  g_assert_true (is_interactive (button) && has_name (button));
}

static void
test_a_game (gconstpointer game)
{
  const MtCampaign *campaign = NULL;
  g_autofree char *name = NULL;
  gboolean has_health = FALSE;

  mt_ui_open_example (game);
  campaign = mt_window_state_get_campaign (mt_ui_get_window_state ());
  has_health = campaign->game->health.max != NULL;
  name = g_shell_quote (mt_window_state_get_character (mt_ui_get_window_state ())->name);
  mt_ui_command ("counter %s Arrows 6", name);
  mt_ui_command ("save-roll %s Shove 30", name);
  mt_ui_command ("extend %s Climb 3 10", name);
  mt_ui_command ("join %s", name);
  mt_ui_command ("throwaway Ogre");
  mt_ui_choose ("Against…", "Ogre");
  mt_ui_press ("Shove");
  check_with_menus ();
  check_behind ("Combatant Menu");
  check_behind ("More for Shove");
  check_behind ("Arrows 6 of 6");
  check_behind ("Saved roll, counter or extended action");
  check_action ("win.save-roll");
  check_action ("win.begin-extended");
  check_action ("win.fight");
  check_action ("win.boost");
  check_action ("win.house-rules");
  if (has_health)
    check_action ("win.damage");

  mt_ui_press ("Real Dice");
  mt_ui_press ("Show Everyone");
  mt_ui_press ("Party View");
  check_front ();
  check_behind ("Add Character");
  check_behind ("Sort and Archive");
  check_behind ("Spend for *");
  mt_ui_press ("Hide NPCs and Notes");
  check_front ();
  mt_ui_press ("Show Them");
  mt_ui_press ("Party View");
  mt_ui_press ("Edit");
  check_with_menus ();
}

static void
test_the_dialogs (void)
{
  static const char *const actions[] = {
    "win.new-campaign", "win.campaign-options", "win.add-counter",
    "win.notes",        "win.history",          "win.recap",
    "win.shortcuts",    "win.export",           "win.change-game",
    "app.preferences",
  };

  check_with_menus ();
  mt_ui_open_example (MT_UI_DESTINY);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    check_action (actions[i]);

  mt_ui_select ("Sefa Tidecaller");
  check_behind ("Limit Break");
  mt_ui_press ("Boost");
  mt_ui_press ("Others Too");
  check_and_dismiss (mt_ui_get_window ());
  mt_ui_choose ("End More of the Clock", "End Game Session");
  check_and_dismiss (mt_ui_get_window ());

  mt_ui_command ("new-campaign Old --game wod");
  mt_ui_command ("delete-campaign Old");
  check_action ("win.bin");
  mt_ui_command ("backup");
  gtk_widget_activate_action (mt_ui_get_window (), "win.restore", NULL);
  mt_ui_expect ("*The Drowned Crown*");
  check_and_dismiss (mt_ui_get_window ());
}

static void
test_the_preview_of_an_import (void)
{
  g_autofree char *path = mt_ui_get_path ("people.csv");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  mt_ui_open_example (MT_UI_WOD);
  g_assert_true (g_file_set_contents (path, "Name,Str,Shoes\nAnnika,3,red\nBo,many,\n", -1, NULL));
  gtk_widget_activate_action (mt_ui_get_window (), "win.import-files", "^as",
                              (const char *[]){ uri, NULL });
  mt_ui_dialog ("Import");
  mt_ui_expect ("Annika");
  check_and_dismiss (mt_ui_get_window ());
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add_with_data ("/names/wod", test_a_game, MT_UI_WOD);
  mt_ui_add_with_data ("/names/focus", test_a_game, MT_UI_FOCUS);
  mt_ui_add_with_data ("/names/destiny", test_a_game, MT_UI_DESTINY);
  mt_ui_add_with_data ("/names/classic-wod", test_a_game, MT_UI_CLASSIC);
  mt_ui_add_with_data ("/names/v5", test_a_game, MT_UI_VAMPIRE);
  mt_ui_add ("/names/the-walk-finds-nameless-controls", test_the_walk_finds_nameless_controls);
  mt_ui_add ("/names/the-dialogs", test_the_dialogs);
  mt_ui_add ("/names/the-preview-of-an-import", test_the_preview_of_an_import);
  return mt_ui_run ();
}
