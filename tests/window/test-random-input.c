/* Seeded random keys and clicks in each game, with animations on, while another process changes the
 * campaign. Any crash or warning fails it. METTLE_INPUT_SEED and METTLE_INPUT_EVENTS choose
 * another run or a longer one. */

#include "driver/mt-ui.h"
#include "support/mt-test-workspace.h"

#define SEED 1
#define EVENTS 100
#define HELD_KEY_MS 30

#define PICK(rand, list) ((list)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (list))])

static const char *const shortcuts[] = {
  "l",       "plus",    "minus",
  "t",       "s",       "w",
  "k",       "shift+s", "r",
  "r",       "a",       "ctrl+s",
  "x",       "p",       "v",
  "ctrl+n",  "ctrl+e",  "n",
  "n",       "e",       "f",
  "shift+f", "i",       "g",
  "b",       "d",       "o",
  "c",       "h",       "m",
  "ctrl+z",  "ctrl+z",  "ctrl+shift+z",
  "slash",   "1",       "ctrl+1",
  "ctrl+2",  "alt+Up",  "alt+Down",
  "shift+h",
};
static const char *const moves[] = { "Tab",    "Tab",    "shift+Tab", "Down",  "Up",
                                     "Right",  "Return", "Return",    "space", "BackSpace",
                                     "Escape", "Escape", "Escape" };
static const char *const texts[] = {
  "str + dex", "3 ability + 1 risk", "wis + 1d4", "4d6kh3", "200", "7", "8,3,10", "<b>&x", "Ann"
};
static const char *const rival_commands[] = {
  "undo",
  "redo",
  "next turn",
  "next scene",
  "end-fight",
  "change-game classic-wod",
  "change-game destiny",
  "add Rival",
  "delete Rival",
  "option real-dice=on",
};

/* These lead out of Mettle, or need a window manager. */
static const char *const avoided[] = { "Main Menu",
                                       "Players’ Screen",
                                       "Minimize",
                                       "Maximize",
                                       "Choose Portrait…",
                                       "Install a Game File…",
                                       "Open the Games Folder",
                                       "Import*",
                                       "Export*",
                                       "Print*" };

static int
read_setting (const char *name, int usual)
{
  return g_getenv (name) != NULL ? (int) g_ascii_strtoll (g_getenv (name), NULL, 10) : usual;
}

static void
disable_avoided_controls (void)
{
  g_autoptr (GPtrArray) closers = mt_ui_list (mt_ui_get_window (), MT_UI_CONTROL, "Close");

  MT_EACH (GtkWidget, closer, closers)
    gtk_widget_set_sensitive (closer, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (avoided); i++)
    {
      g_autoptr (GPtrArray) controls = mt_ui_list (NULL, MT_UI_CONTROL, avoided[i]);

      MT_EACH (GtkWidget, control, controls)
        gtk_widget_set_sensitive (control, FALSE);
    }
}

/* A click on what has scrolled away can land on the window's edge. With no window manager, GTK
 * then misses the button's release and warns at the next popover. */
static gboolean
is_within_window (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t bounds;
  graphene_point_t middle;

  g_assert_true (gtk_widget_compute_bounds (widget, native, &bounds));
  graphene_rect_get_center (&bounds, &middle);
  return gtk_widget_contains (native, middle.x, middle.y);
}

static void
click_somewhere (GRand *rand)
{
  g_autoptr (GPtrArray) widgets =
      mt_ui_list (NULL, g_rand_int_range (rand, 0, 4) > 0 ? MT_UI_CONTROL : MT_UI_TEXT, "?*");
  const double place = g_rand_double (rand);
  const int count = g_rand_int_range (rand, 0, 4) > 0 ? 1 : 2;
  GtkWidget *widget = widgets->len > 0 ? widgets->pdata[(guint) (place * widgets->len)] : NULL;
  g_autofree char *name = widget != NULL ? mt_ui_read_name (widget) : NULL;

  if (widget == NULL || !is_within_window (widget))
    return;
  g_test_message ("%d × click on %.40s", count, g_strdelimit (name, "\n", ' '));
  mt_ui_click_with_pointer (widget, count);
}

static void
send_event (GRand *rand)
{
  const int kind = g_rand_int_range (rand, 0, 100);
  const char *key = kind % 2 == 0 ? PICK (rand, shortcuts) : PICK (rand, moves);
  const char *text = PICK (rand, texts);
  const char *command = PICK (rand, rival_commands);
  const int count = kind % 10 == 0 ? 4 : 1;

  if (kind < 35)
    click_somewhere (rand);
  else if (kind < 90)
    {
      g_test_message ("%d × %s", count, key);
      mt_ui_repeat_key (key, count, count > 1 ? HELD_KEY_MS : 0);
    }
  else if (kind < 95)
    {
      g_test_message ("type %s", text);
      mt_ui_write (text);
    }
  else
    {
      g_test_message ("mettle-cli %s", command);
      mt_ui_command_unseen (command);
    }
}

static void
test_random_input (gconstpointer game)
{
  g_autoptr (GRand) rand =
      g_rand_new_with_seed (g_str_hash (game) + read_setting ("METTLE_INPUT_SEED", SEED));
  MtWorkspace *workspace = mt_window_state_get_workspace (mt_ui_get_window_state ());
  g_autoptr (MtWorkspace) stored = NULL;

  mt_ui_open_example (game);
  mt_ui_field ("Dice pool");
  /* The players' screen follows it all, from under the window. */
  mt_ui_choose ("Players’ Screen", "Only by Name");
  mt_ui_choose ("Players’ Screen", "Show in a Second Window");
  gtk_window_present (GTK_WINDOW (mt_ui_get_window ()));
  mt_ui_animate ();
  /* GTK 4.8 leaks the window after some double clicks that open a dialog. */
  mt_ui_allow_leaks ();
  for (int i = read_setting ("METTLE_INPUT_EVENTS", EVENTS); i > 0; i--)
    {
      disable_avoided_controls ();
      send_event (rand);
    }

  mt_window_state_flush (mt_ui_get_window_state ());
  g_assert_true (mt_workspace_refresh (workspace, NULL));
  stored = mt_ui_read_database ();
  if (mt_workspace_get_campaign (workspace) != NULL)
    {
      g_autofree char *shown = mt_test_dump (workspace);

      mt_test_assert_dump (stored, shown);
    }
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add_with_data ("/random-input/wod", test_random_input, MT_UI_WOD);
  mt_ui_add_with_data ("/random-input/cofd", test_random_input, MT_UI_COFD);
  mt_ui_add_with_data ("/random-input/classic-wod", test_random_input, MT_UI_CLASSIC);
  mt_ui_add_with_data ("/random-input/v5", test_random_input, MT_UI_VAMPIRE);
  mt_ui_add_with_data ("/random-input/focus", test_random_input, MT_UI_FOCUS);
  mt_ui_add_with_data ("/random-input/destiny", test_random_input, MT_UI_DESTINY);
  return mt_ui_run ();
}
