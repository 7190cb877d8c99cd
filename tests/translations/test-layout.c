/* The window in German, whose words are the longest. It runs under tests/translations/in-german. */

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/sheet/mt-campaign-commands.h"
#include "commands/time/mt-fight.h"
#include "game/mt-game-files.h"
#include "window/driver/mt-ui.h"

#define HALF_A_SCREEN 640

static void
assert_fits (GtkWidget *window)
{
  int width = 0;

  /* Widths depend on the font, so it is the desktop's. */
  g_object_set (gtk_widget_get_settings (window), "gtk-font-name", "Cantarell 11", NULL);
  mt_ui_settle ();
  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, HALF_A_SCREEN);
}

static void
activate (const char *action)
{
  g_assert_true (gtk_widget_activate_action (mt_ui_get_window (), action, NULL));
}

static void
open_example (const char *game)
{
  g_assert_true (mt_workspace_create_campaign (
      mt_window_state_get_workspace (mt_ui_get_window_state ()), NULL, game, NULL));
  mt_ui_area ("Willenskraft * von *");
}

static void
start_fight (void)
{
  MtChange *change = mt_window_state_begin (mt_ui_get_window_state ());

  MT_EACH (const MtCharacter, character, change->before->characters)
    mt_command_join_fight (change, &character->id, 1);
  g_assert_true (mt_window_state_commit (mt_ui_get_window_state (), change, NULL));
}

static void
switch_real_dice (const char *value)
{
  MtChange *change = mt_window_state_begin (mt_ui_get_window_state ());

  mt_command_set_campaign_option (change, "real-dice", value);
  g_assert_true (mt_window_state_commit (mt_ui_get_window_state (), change, NULL));
}

static void
test_fits_half_a_screen (gconstpointer game)
{
  GtkWidget *window = mt_ui_get_window ();

  gtk_window_set_default_size (GTK_WINDOW (window), HALF_A_SCREEN, 720);
  assert_fits (window);
  open_example (game);
  mt_ui_type ("Würfelpool", "3");
  g_assert_true (gtk_widget_activate_action (window, "win.spend", "i", 0));
  activate ("win.roll");
  assert_fits (window);
  switch_real_dice ("on");
  assert_fits (window);
  switch_real_dice ("off");

  activate ("win.edit");
  assert_fits (window);
  activate ("win.edit");
  start_fight ();
  assert_fits (window);
  activate ("win.party");
  assert_fits (window);
}

static void
test_dialogs_fit (void)
{
  static const char *const actions[] = {
    "win.add-counter", "win.begin-extended", "win.campaign-options",
    "win.change-game", "win.export",         "win.fight",
    "win.history",     "win.house-rules",    "win.new-campaign",
    "win.notes",       "win.recap",          "win.restore",
    "win.save-roll",   "win.shortcuts",      "win.boost",
    "win.gain",        "win.give",           "win.experience",
    "win.library",     "win.add-group",      "win.group-roll",
    "win.encounters",
  };

  open_example ("wod");
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_test_message ("%s", actions[i]);
      activate (actions[i]);
      mt_ui_settle ();
      g_assert_true (mt_ui_get_front () != mt_ui_get_window ());
      assert_fits (mt_ui_get_front ());
      mt_ui_dismiss ();
    }
}

static void
claim_mnemonics (GMenuModel *menu, GHashTable *taken)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autofree char *label = NULL;
      const char *mark =
          g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label)
              ? strchr (label, '_')
              : NULL;

      if (section != NULL)
        claim_mnemonics (section, taken);
      else if (mark != NULL
               && !g_hash_table_add (
                   taken, GUINT_TO_POINTER (g_unichar_tolower (g_utf8_get_char (mark + 1)))))
        g_error ("The mnemonic of “%s” is taken", label);
    }
}

/* Returns how many menus there are under @widget. */
static int
check_menus (GtkWidget *widget)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  GMenuModel *menu = GTK_IS_MENU_BUTTON (widget)
                         ? gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (widget))
                         : NULL;
  int count = menu != NULL;

  if (menu != NULL)
    claim_mnemonics (menu, taken);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += check_menus (child);
  return count;
}

static void
test_mnemonics_differ (void)
{
  static const char *const menus[] = { "Kampagnen", "Hauptmenü", "Charaktermenü" };
  open_example ("wod");
  /* Each is made when it is first opened. */
  for (gsize i = 0; i < G_N_ELEMENTS (menus); i++)
    {
      mt_ui_press (menus[i]);
      mt_ui_dismiss ();
    }
  g_assert_cmpint (check_menus (mt_ui_get_window ()), >=, G_N_ELEMENTS (menus));
}

static void
test_pool_is_remembered_by_id (void)
{
  g_autoptr (MtWorkspace) stored = NULL;
  g_autofree char *pool = NULL;

  open_example ("wod");
  mt_ui_enter ("Würfelpool", "stä + handgem");
  mt_ui_expect ("Ines Okafor · Stärke 2 + Handgemenge 0 − ungeübt 1");
  mt_ui_restart ();
  mt_ui_expect_field ("Würfelpool", "Stärke + Handgemenge");

  stored = mt_ui_read_database ();
  pool = mt_workspace_recall (stored, mt_workspace_get_campaign (stored)->id, "pool");
  g_assert_cmpstr (pool, ==, "strength + brawl");
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) games = NULL;

  mt_ui_init (&argc, &argv);
  mt_text_init_locale ();
  games = mt_game_files_list_shipped ();
  for (char **game = games; *game != NULL; game++)
    {
      g_autofree char *path = g_strconcat ("/german/fits-half-a-screen/", *game, NULL);

      mt_ui_add_with_data (path, test_fits_half_a_screen, *game);
    }
  mt_ui_add ("/german/pool-is-remembered-by-id", test_pool_is_remembered_by_id);
  mt_ui_add ("/german/dialogs-fit", test_dialogs_fit);
  mt_ui_add ("/german/mnemonics-differ", test_mnemonics_differ);
  return mt_ui_run ();
}
