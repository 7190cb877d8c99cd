/* Preferences and About. */

#include "config.h"

#include "app/preferences/mt-preferences.h"
#include "app/tray/mt-dice-tray.h"
#include "driver/mt-ui.h"

static AdwComboRow *
find_row (const char *title)
{
  return ADW_COMBO_ROW (
      gtk_widget_get_ancestor (mt_ui_find (NULL, MT_UI_TEXT, title), ADW_TYPE_COMBO_ROW));
}

static const char *
read_choice (AdwComboRow *row)
{
  return gtk_string_object_get_string (adw_combo_row_get_selected_item (row));
}

static void
prefer (const char *title, const char *choice)
{
  AdwComboRow *row = NULL;
  GListModel *choices = NULL;

  mt_ui_choose ("Main Menu", "Preferences");
  mt_ui_dialog ("Preferences");
  row = find_row (title);
  choices = adw_combo_row_get_model (row);
  for (guint i = 0; i < g_list_model_get_n_items (choices); i++)
    if (g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (choices), i), choice))
      adw_combo_row_set_selected (row, i);
  g_assert_cmpstr (read_choice (row), ==, choice);
  mt_ui_dismiss ();
}

static void
expect_stored (const char *key, const char *nick)
{
  g_autofree char *stored = g_settings_get_string (mt_preferences_get (), key);

  g_assert_cmpstr (stored, ==, nick);
}

static gboolean
is_tray_dark (void)
{
  GdkRGBA color;

  g_assert_true (gtk_style_context_lookup_color (gtk_widget_get_style_context (mt_ui_get_window ()),
                                                 "tray_color", &color));
  return color.green < 0.5;
}

static void
test_the_colour_scheme_is_applied_and_stored (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  prefer ("Colour Scheme", "Dark");
  g_assert_true (adw_style_manager_get_dark (style));
  g_assert_true (is_tray_dark ());
  expect_stored (MT_KEY_COLOR_SCHEME, "dark");

  prefer ("Colour Scheme", "Light");
  g_assert_cmpint (adw_style_manager_get_color_scheme (style), ==, ADW_COLOR_SCHEME_FORCE_LIGHT);
  g_assert_false (is_tray_dark ());
  expect_stored (MT_KEY_COLOR_SCHEME, "light");

  prefer ("Colour Scheme", "System");
  g_assert_cmpint (adw_style_manager_get_color_scheme (style), ==, ADW_COLOR_SCHEME_DEFAULT);
  expect_stored (MT_KEY_COLOR_SCHEME, "system");
}

static void
test_the_dialog_shows_what_is_stored (void)
{
  g_auto (GStrv) actions = gtk_application_get_actions_for_accel (
      GTK_APPLICATION (g_application_get_default ()), "<Control>comma");

  g_assert_cmpstrv (actions, ((const char *[]){ "app.preferences", NULL }));
  g_settings_set_string (mt_preferences_get (), MT_KEY_ANIMATION_SPEED, "fast");
  gtk_widget_activate_action (mt_ui_get_window (), actions[0], NULL);
  mt_ui_dialog ("Preferences");
  g_assert_cmpstr (read_choice (find_row ("Animation Speed")), ==, "Fast");
  mt_ui_expect ("Nothing moves while animations are off*");

  g_settings_reset (mt_preferences_get (), MT_KEY_ANIMATION_SPEED);
  g_assert_cmpstr (read_choice (find_row ("Animation Speed")), ==, "Normal");
}

static void
ignore_value (double value, gpointer unused)
{
}

static void
test_the_speed_sets_the_duration (void)
{
  static const struct
  {
    const char *choice;
    guint milliseconds;
  } speeds[] = { { "Slow", 2000 }, { "Fast", 500 }, { "Off", 0 }, { "Normal", 1000 } };
  g_autoptr (AdwAnimation) animation = adw_timed_animation_new (
      mt_ui_get_window (), 0, 1, 1, adw_callback_animation_target_new (ignore_value, NULL, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      prefer ("Animation Speed", speeds[i].choice);
      mt_preferences_play (animation, 1000);
      g_assert_cmpuint (adw_timed_animation_get_duration (ADW_TIMED_ANIMATION (animation)), ==,
                        speeds[i].milliseconds);
    }
}

/* Looks before the main loop can run, so the machine's speed does not matter. */
static gboolean
do_dice_tumble_at (const char *speed)
{
  gboolean is_playing = FALSE;
  GtkWidget *tray = mt_ui_area (MT_UI_TRAY);

  prefer ("Animation Speed", speed);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_signal_emit_by_name (mt_ui_control ("Roll"), "clicked");
  is_playing = mt_dice_tray_is_playing (MT_DICE_TRAY (tray));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  return is_playing;
}

static void
test_dice_simply_appear_when_it_is_off (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_roll ("5");
  g_assert_false (do_dice_tumble_at ("Off"));
  g_assert_true (do_dice_tumble_at ("Normal"));
}

static void
test_about_says_whose_the_games_are (void)
{
  AdwAboutWindow *about = NULL;

  mt_ui_choose ("Main Menu", "About Mettle");
  mt_ui_expect (MT_VERSION);
  about = ADW_ABOUT_WINDOW (mt_ui_get_front ());
  g_assert_nonnull (strstr (adw_about_window_get_comments (about), "belong to their publishers"));
  g_assert_cmpint (adw_about_window_get_license_type (about), ==, GTK_LICENSE_GPL_3_0);
  mt_ui_dismiss ();
}

int
main (int argc, char **argv)
{
  /* Also when this is run by hand, the user's own preferences stay as they are. */
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/preferences/the-colour-scheme-is-applied-and-stored",
             test_the_colour_scheme_is_applied_and_stored);
  mt_ui_add ("/preferences/the-dialog-shows-what-is-stored", test_the_dialog_shows_what_is_stored);
  mt_ui_add ("/preferences/the-speed-sets-the-duration", test_the_speed_sets_the_duration);
  mt_ui_add ("/preferences/dice-simply-appear-when-it-is-off",
             test_dice_simply_appear_when_it_is_off);
  mt_ui_add ("/preferences/about-says-whose-the-games-are", test_about_says_whose_the_games_are);
  return mt_ui_run ();
}
