/* House rules, changing the game, and a game that Mettle has never heard of. */

#include <glib/gstdio.h>

#include "app/rules/mt-game-list.h"
#include "app/tray/mt-dice-tray.h"
#include "driver/mt-ui.h"
#include "support/mt-test-games.h"

/* Two pools, no health, one unit on the clock, and eight-sided dice that explode and cancel. */
#define VOYAGE                                                                                                                                        \
  "{'format': 1, 'id': 'voyage', 'label': 'Voyage & <Back>',"                                                                                         \
  " 'clock': {'watch': {'label': 'Watch', 'next': 'Ring the Bell', 'until': 'Until the bell', 'shown': true}},"                                       \
  " 'groups': {'trades': {'label': 'Trades', 'default': 2}},"                                                                                         \
  " 'traits': {'rigging': {'label': 'Rigging', 'group': 'trades'}, 'stärke': {'label': 'Stärke', 'group': 'trades'}},"                              \
  " 'pools': {'grog': {'label': 'Grog', 'max-label': 'Cask', 'max': 'stärke + 1'},"                                                                  \
  "  'renown': {'label': 'Renown', 'max-label': 'Fame', 'max': '4', 'starts': 'empty'}},"                                                             \
  " 'dice': {'reading': 'count', 'sides': 8, 'success-from': 5, 'cancels-up-to': 1, 'fumbles-without-success': true,"                                 \
  "  'outcomes': {'wreck': {'label': 'Wreck', 'when': 'fumbled'}, 'adrift': {'when': 'failed'}, 'ashore': {'when': 'succeeded'}}},"                   \
  " 'limits': {'ration': {'count': 1, 'per': 'watch'}},"                                                                                              \
  " 'spends': {'swig': {'label': 'Swig', 'pool': 'grog', 'limit': 'ration', 'when': 'before-own-roll', 'effect': {'kind': 'add-dice', 'count': %d}}," \
  "  'boast': {'label': 'Boast', 'pool': 'renown'}},"                                                                                                 \
  " 'gains': {'tale': {'label': 'Tall Tale', 'pool': 'renown'}}}"

static void
drop_voyage (int dice)
{
  g_autofree char *json = g_strdup_printf (VOYAGE, dice);

  mt_test_drop_game ("voyage.json", json);
}

static void
open_house_rules (void)
{
  mt_ui_choose ("Campaigns", "House Rules…");
  mt_ui_dialog ("House Rules");
}

static void
change_game (const char *label)
{
  mt_ui_choose ("Campaigns", "Change Game…");
  mt_ui_press (label);
  mt_ui_press ("Change");
}

static gboolean
has_landed (gpointer tray)
{
  return !mt_dice_tray_is_playing (tray);
}

static void
test_invented_game (void)
{
  g_autofree char *path = mt_test_get_game_path ("voyage.json");

  drop_voyage (2);
  mt_ui_restart ();
  mt_ui_create_campaign ("Voyage & <Back>", "First");
  mt_ui_add_character ("Ida");
  mt_ui_expect_points ("Ida", "Grog 3 of 3");
  mt_ui_area ("Renown 0 of 4");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Stärke 2 + 1");
  mt_ui_expect_refusal ("Boast", "No Renown left.");

  /* Of 64 throws of two dice, 4² + 2 · 4 · 3 succeed, and 4² − 3² are a wreck. */
  mt_ui_press ("Rigging*");
  mt_ui_expect_description (mt_ui_control ("Odds"), "63% to succeed Wreck*11%");
  mt_ui_press ("Swig");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  mt_ui_press ("Roll");
  g_assert_false (has_landed (mt_ui_area ("4 dice: *")));
  mt_ui_wait (has_landed, mt_ui_area ("4 dice: *"), "the dice to land");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  mt_ui_expect_points ("Ida", "Grog 2 of 3");
  mt_ui_expect_refusal ("Swig", "The limit is 1 use per Watch.");

  g_assert_no_errno (g_remove (path));
  mt_ui_restart ();
  mt_ui_press ("Ring the Bell");
  mt_ui_expect ("Watch 2");
  mt_ui_expect_sensitive ("Swig", TRUE);
  mt_ui_choose ("Gain", "Tall Tale");
  mt_ui_expect_sensitive ("Boast", TRUE);

  drop_voyage (4);
  mt_ui_restart ();
  mt_ui_press ("Update");
  mt_ui_expect ("4 more dice");
}

static void
test_installing (void)
{
  g_autofree char *path = mt_ui_get_path ("mine.json");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  MtGameList *list = NULL;

  mt_test_drop_game ("broken.json", "{'id': 'broken', 'extends': 'wod', 'lable': 'B'}");
  mt_ui_restart ();
  mt_ui_expect ("lable: There is no such key. Did you mean “label”?");

  list = MT_GAME_LIST (
      gtk_widget_get_ancestor (mt_ui_control ("Install a Game File…"), MT_TYPE_GAME_LIST));
  g_assert_true (
      g_file_set_contents (path, "{\"id\": \"mine\", \"extends\": \"chess\"}", -1, NULL));
  mt_game_list_install (list, file);
  mt_ui_expect ("mine.json: extends: No game “chess” is installed.");
  g_assert_true (
      g_file_set_contents (path, "{\"id\": \"mine\", \"extends\": \"focus\"}", -1, NULL));
  mt_game_list_install (list, file);
  mt_ui_enter ("Campaign name", "First");
  g_assert_cmpstr (mt_window_state_get_campaign (mt_ui_get_window_state ())->game->id, ==, "mine");
}

static void
test_spends_and_pools (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_select ("Tobias Wren");
  mt_ui_type ("Dice pool", "1");
  mt_ui_press ("Go for Broke");
  open_house_rules ();
  mt_ui_expect_sensitive ("Reset All", FALSE);
  mt_ui_enter ("Go for Broke: Dice", "1");
  mt_ui_enter ("Resist: Cost", "9");
  mt_ui_press ("Power: In play");
  mt_ui_enter ("Willpower: Maximum", "Resolve + Luck");
  mt_ui_expect_fault ("Willpower: Maximum", "There is no trait “Luck”.");
  mt_ui_type ("Willpower: Maximum", "Wits + Drive");
  mt_ui_dismiss ();

  mt_ui_expect_points ("Tobias Wren", "Willpower 5 of 7");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Wits 3 + Drive 4");
  mt_ui_expect_description (mt_ui_control ("Odds"), "51% to succeed*");
  mt_ui_expect_refusal ("Resist", "Needs 9 Willpower; has 5.");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Power");

  open_house_rules ();
  mt_ui_press ("Reset Willpower: Maximum");
  mt_ui_expect_field ("Willpower: Maximum", "resolve + composure - lost-willpower");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Reset Willpower: Maximum");
  mt_ui_choose ("Vice: Limited per", "No limit");
  mt_ui_expect_no (NULL, MT_UI_FIELD, "Vice: Uses");
  mt_ui_press ("Undo");
  mt_ui_expect_field ("Vice: Uses", "1");
  mt_ui_press ("Go for Broke: In play");
  mt_ui_dismiss ();
  mt_ui_expect_description (mt_ui_control ("Odds"), "30% to succeed*");

  open_house_rules ();
  mt_ui_press ("Reset All");
  mt_ui_expect_field ("Resist: Cost", "1");
  mt_ui_dismiss ();
  mt_ui_expect_sensitive ("Power", TRUE);
}

static void
test_faces (void)
{
  mt_ui_open_example (MT_UI_FOCUS);
  mt_ui_type ("Dice pool", "1");
  mt_ui_press ("Set the Faces…");
  mt_ui_press ("Dice: These faces are right");
  mt_ui_dismiss ();
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Set the Faces…");
  mt_ui_press ("Undo");

  mt_ui_press ("Set the Faces…");
  mt_ui_enter ("Ability: Sides", "12");
  mt_ui_press ("Ability: success on face 12");
  mt_ui_expect_description (mt_ui_control ("Ability: success on face 12"), "1 time");
  mt_ui_enter ("Press: ± Ability dice", "1");
  mt_ui_dismiss ();
  mt_ui_expect_description (mt_ui_control ("Odds"), "33% to succeed ");
  mt_ui_press ("Press");
  mt_ui_press ("Roll");
  mt_ui_area ("2 dice: *");

  open_house_rules ();
  mt_ui_press ("Reset Ability: Faces");
  mt_ui_expect_field ("Ability: Sides", "6");
  mt_ui_dismiss ();
  mt_ui_control ("Set the Faces…");
}

static void
test_changing_the_game (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_select ("Mara Lindqvist");
  mt_ui_press ("Rote");
  mt_ui_roll ("Medicine");
  mt_ui_press ("Edit");
  change_game (MT_UI_DESTINY);
  mt_ui_expect_points ("Mara Lindqvist", "Willpower 0 of 5");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "Contacts");
  mt_ui_roll ("Contacts");

  change_game ("Classic World of Darkness");
  mt_ui_type ("Difficulty", "10");
  mt_ui_type ("Dice pool", "2");
  mt_ui_expect_description (mt_ui_control ("Odds"), "17% to succeed Botch*17%");
  mt_ui_press ("Automatic Success");
  mt_ui_press ("Roll");
  mt_ui_area ("2 dice: *, 1 bought success");
  mt_ui_expect ("*difficulty 10*");

  for (int i = 0; i < 4; i++)
    mt_ui_press ("Undo");
  mt_ui_expect_points ("Mara Lindqvist", "Willpower 6 of 6");
  mt_ui_expect ("Mara Lindqvist · Medicine*");
}

int
main (int argc, char **argv)
{
  int status = 0;

  mt_test_games_begin ();
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/rules/invented-game", test_invented_game);
  mt_ui_add ("/rules/installing", test_installing);
  mt_ui_add ("/rules/spends-and-pools", test_spends_and_pools);
  mt_ui_add ("/rules/faces", test_faces);
  mt_ui_add ("/rules/changing-the-game", test_changing_the_game);
  status = mt_ui_run ();
  mt_test_games_end ();
  return status;
}
