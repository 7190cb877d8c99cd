/* The order, attacks and health. */

#include "base/mt-each.h"
#include "driver/mt-ui.h"

#define INES "Ines Okafor"
#define TOBIAS "Tobias Wren"
#define THRALL "Thrall 1"
#define BRANNOCH "Brannoch Vale"
#define NARROW 640
#define LOW 480

static void
start_brawl (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("join '" INES "' '" TOBIAS "' '" THRALL "'");
}

static GtkWidget *
find_combatant (const char *name)
{
  return mt_ui_find (mt_ui_area ("Order"), MT_UI_AREA, name);
}

static void
choose_for (const char *name, const char *item)
{
  mt_ui_click (mt_ui_find (find_combatant (name), MT_UI_CONTROL, "Combatant Menu"));
  mt_ui_press (item);
}

static graphene_rect_t
get_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, mt_ui_get_window (), &bounds));
  return bounds;
}

static void
test_combatants_join_and_leave (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_press ("Fight…");
  mt_ui_press ("Nobody");
  mt_ui_press ("Start Fight");
  mt_ui_expect ("Tick someone, or name a throwaway.");
  mt_ui_press (TOBIAS);
  mt_ui_type ("Name", MT_UI_AWKWARD_NAME);
  mt_ui_type ("Initiative", "soon");
  mt_ui_press ("Start Fight");
  mt_ui_expect ("*“soon”*");
  mt_ui_type ("Initiative", "12");
  mt_ui_type ("Health", "4");
  mt_ui_type ("How many", "2");
  mt_ui_press ("Start Fight");
  mt_ui_expect_order (MT_UI_AWKWARD_NAME " 1", MT_UI_AWKWARD_NAME " 2", TOBIAS);
  mt_ui_expect ("Turn * · " MT_UI_AWKWARD_NAME " 1");

  mt_ui_press ("Combatants…");
  mt_ui_press (TOBIAS);
  mt_ui_press (INES);
  mt_ui_press ("Change");
  mt_ui_expect_order (MT_UI_AWKWARD_NAME " 1", MT_UI_AWKWARD_NAME " 2", INES);
  choose_for (MT_UI_AWKWARD_NAME " 2", "Keep After the Fight");
  mt_ui_press ("End Fight");
  mt_ui_roster_row (MT_UI_AWKWARD_NAME " 2");
  mt_ui_expect_no (mt_ui_area ("Roster"), MT_UI_TEXT, MT_UI_AWKWARD_NAME " 1");
}

static void
test_the_order_is_typed_and_dragged (void)
{
  start_brawl ();
  mt_ui_enter ("Initiative of " TOBIAS, "9");
  mt_ui_expect_order (TOBIAS, INES, THRALL);
  mt_ui_enter ("Initiative of " INES, "first");
  mt_ui_expect_toast ("*“first”*");
  mt_ui_drag (find_combatant (THRALL), find_combatant (TOBIAS));
  mt_ui_expect_order (THRALL, TOBIAS, INES);

  mt_ui_press ("Undo");
  mt_ui_press ("Undo");
  mt_ui_expect_order (INES, TOBIAS, THRALL);
  mt_ui_expect_field ("Initiative of " TOBIAS, "");
  mt_ui_expect_field ("Initiative of " INES, "");
}

static void
test_a_mistyped_initiative_does_not_linger (void)
{
  start_brawl ();
  mt_ui_enter ("Initiative of " INES, "9");
  mt_ui_enter ("Initiative of " INES, "");
  mt_ui_expect_field ("Initiative of " INES, "9");
}

static void
test_the_next_button_stays_under_the_pointer (void)
{
  float left = 0;

  start_brawl ();
  mt_ui_command ("rename '" TOBIAS "' 'Bartholomew Featherstonehaugh the Younger'");
  left = get_bounds (mt_ui_control ("Next Combatant")).origin.x;
  for (int turn = 0; turn < 2; turn++)
    {
      mt_ui_press ("Next Combatant");
      g_assert_cmpfloat (get_bounds (mt_ui_control ("Next Combatant")).origin.x, ==, left);
    }
}

static void
test_a_spend_out_of_turn_keeps_the_place (void)
{
  start_brawl ();
  mt_ui_click (find_combatant (THRALL));
  mt_ui_choose ("Resist", "Defense");
  mt_ui_expect_in (find_combatant (THRALL), "Spent this turn*");
  mt_ui_expect_description (find_combatant (INES), "Is up");
  mt_ui_press ("Next Combatant");
  mt_ui_expect_description (find_combatant (TOBIAS), "Is up");
}

/* The thrall has Defense 2 and Armor 1. */
static void
test_an_attack_meets_dodge_and_resist (void)
{
  start_brawl ();
  mt_ui_type ("Dice pool", "10");
  mt_ui_choose ("Against…", THRALL);
  mt_ui_expect ("* = 7 dice");
  mt_ui_press ("Foe: Dodge");
  mt_ui_expect ("* = 5 dice");
  mt_ui_press (THRALL ": Resist");
  mt_ui_expect ("* = 3 dice");
  mt_ui_press ("Ranged");
  mt_ui_expect ("* = 10 dice");
  mt_ui_press ("Ranged");
  mt_ui_press ("Surprised");
  mt_ui_expect ("* = 9 dice");
  mt_ui_press ("Surprised");

  /* The Resist is used up, and the Defense worn down. */
  mt_ui_press ("Roll");
  mt_ui_expect ("* = 6 dice");
  for (int step = 0; step < 3; step++)
    mt_ui_press ("Undo");
  mt_ui_expect_on ("Foe: Dodge", FALSE);
  mt_ui_expect ("* = 7 dice");
}

static void
test_damage_takes_one_click (void)
{
  start_brawl ();
  mt_ui_press ("Real Dice");
  mt_ui_type ("Dice pool", "10");
  mt_ui_choose ("Against…", THRALL);
  mt_ui_enter ("Successes", "6");
  mt_ui_expect_field ("Damage", "6");
  mt_ui_press ("Lethal");
  mt_ui_expect_in (find_combatant (THRALL), "−1");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, "Lethal");

  mt_ui_press ("Undo");
  mt_ui_expect_no (find_combatant (THRALL), MT_UI_TEXT, "−1");
  mt_ui_type ("Damage", "lots");
  mt_ui_press ("Lethal");
  mt_ui_expect_fault ("Damage", "*“lots”*");
  mt_ui_type ("Damage", "7");
  mt_ui_press ("Bashing");
  mt_ui_click (find_combatant (THRALL));
  mt_ui_type ("Dice pool", "5");
  mt_ui_expect ("*wounds 2 = 3 dice");
}

static void
change_health (const char *amount, const char *button, const char *shown)
{
  mt_ui_press ("Damage…");
  mt_ui_type ("Amount", amount);
  mt_ui_press (button);
  mt_ui_expect_nothing_in_front ();
  mt_ui_expect_in (mt_ui_area ("Sheet"), shown);
}

static void
test_temporary_hit_points_go_first (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select (BRANNOCH);
  change_health ("5", "Temporary", "44/44 +5");
  change_health ("8", "Damage", "41/44");
  change_health ("2d6 + 1", "Heal", "44/44");
  change_health ("50", "Damage", "0/44 · Dying*");
  mt_ui_press ("Undo");
  mt_ui_expect_in (mt_ui_area ("Sheet"), "44/44");
}

static void
expect_all_within_width (void)
{
  for (MtUiKind kind = MT_UI_CONTROL; kind <= MT_UI_TEXT; kind++)
    {
      g_autoptr (GPtrArray) widgets = mt_ui_list (NULL, kind, "?*");

      MT_EACH (GtkWidget, widget, widgets)
        {
          const graphene_rect_t bounds = get_bounds (widget);

          g_assert_cmpfloat (bounds.origin.x, >=, 0);
          g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, NARROW);
        }
    }
}

static void
test_a_fight_fits_a_narrow_window (gconstpointer game)
{
  graphene_rect_t stage;
  graphene_rect_t spend;
  float name = 0;

  mt_ui_open_example (game);
  mt_ui_command ("throwaway 'Bartholomew Featherstonehaugh the Younger'");
  mt_ui_command ("throwaway Ogre");
  mt_ui_command (
      "counter 'Bartholomew Featherstonehaugh the Younger' 'Bolts for the heavy crossbow' 12");
  mt_ui_choose ("Against…", "Ogre");
  mt_ui_roll ("30");
  if (mt_window_state_get_campaign (mt_ui_get_window_state ())->game->health.max != NULL)
    mt_ui_command ("damage Ogre 40");
  mt_ui_resize (NARROW);
  mt_ui_expect_no (NULL, MT_UI_AREA, "Order");
  mt_ui_control ("Show Roster");
  mt_ui_settle ();
  expect_all_within_width ();

  mt_ui_choose ("Main Menu", "Party View");
  expect_all_within_width ();
  stage = get_bounds (mt_ui_area ("Table"));
  spend = get_bounds (gtk_widget_get_parent (mt_ui_control ("Spend for Ogre")));
  g_assert_cmpfloat (spend.origin.x + spend.size.width, <=, stage.origin.x + stage.size.width);
  /* A character takes two lines. */
  name = get_bounds (mt_ui_control ("Sheet of Ogre")).origin.y;
  g_assert_cmpfloat (spend.origin.y - name, <,
                     2 * get_bounds (mt_ui_control ("Sheet of Ogre")).size.height);

  mt_ui_press ("Show Roster");
  mt_ui_click (find_combatant ("Ogre"));
  mt_ui_expect_no (NULL, MT_UI_AREA, "Order");
  mt_ui_expect_description (mt_ui_control ("Roller"), "Ogre");
}

static void
test_a_toast_keeps_off_the_roll_pane (void)
{
  graphene_rect_t toast;
  graphene_rect_t pane;

  start_brawl ();
  mt_ui_resize (NARROW);
  mt_ui_keys ("e");
  mt_ui_control ("Dismiss");
  mt_ui_settle ();
  toast = get_bounds (
      gtk_widget_get_ancestor (mt_ui_control ("Dismiss"), g_type_from_name ("MtToast")));
  pane = get_bounds (
      gtk_widget_get_ancestor (mt_ui_control ("Roll"), g_type_from_name ("MtRollPane")));
  g_assert_cmpfloat (toast.origin.x, >=, 0);
  g_assert_cmpfloat (toast.origin.x + toast.size.width, <=, pane.origin.x);
}

static void
hit_the_thrall (void)
{
  mt_ui_press ("Real Dice");
  mt_ui_type ("Dice pool", "10");
  mt_ui_choose ("Against…", THRALL);
  mt_ui_enter ("Successes", "6");
}

static void
test_damage_that_is_passed_over_is_told (void)
{
  start_brawl ();
  hit_the_thrall ();
  mt_ui_enter ("Successes", "0");
  mt_ui_expect_toast ("The damage to " THRALL " was not dealt");
  mt_ui_press_beside ("Dismiss", "Undo");
  mt_ui_expect_field ("Damage", "6");

  mt_ui_press ("Lethal");
  mt_ui_enter ("Successes", "0");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "*not dealt*");
}

static void
test_damage_dice_are_not_passed_over (void)
{
  mt_ui_open_example (MT_UI_DESTINY);
  mt_ui_select ("Wick");
  mt_ui_command ("roll-saved Wick Dagger --against 'Drowned Sailor 1' --faces 19");
  mt_ui_press ("Damage Drowned Sailor 1");
  mt_ui_expect_toast ("*Hit Points 22 → *");
  mt_ui_expect_no (NULL, MT_UI_TEXT, "*not dealt*");
}

static void
test_an_npc_takes_over_an_attack_past_a_player (void)
{
  mt_ui_open_example (MT_UI_WOD);
  mt_ui_command ("option real-dice=on");
  mt_ui_command ("join 'The Landlord' '" INES "' '" THRALL "'");
  mt_ui_command ("option real-dice=off");
  /* A look at the thrall gives it no attack of its own. */
  mt_ui_click (find_combatant (THRALL));
  mt_ui_click (find_combatant ("The Landlord"));
  mt_ui_choose ("Against…", INES);
  mt_ui_roll ("Dexterity + Firearms");
  mt_ui_press ("Next Combatant");
  mt_ui_roll ("Wits");
  mt_ui_restart ();
  mt_ui_press ("Next Combatant");
  mt_ui_expect_field ("Dice pool", "Dexterity + Firearms");
  mt_ui_press ("Roll");
  mt_ui_expect (THRALL "*s " INES ": *");
}

static gboolean
is_low (gpointer unused)
{
  return gtk_widget_get_height (mt_ui_get_window ()) <= LOW;
}

static void
test_the_damage_scrolls_into_view (void)
{
  start_brawl ();
  gtk_window_set_default_size (GTK_WINDOW (mt_ui_get_window ()),
                               gtk_widget_get_width (mt_ui_get_window ()), LOW);
  mt_ui_wait (is_low, NULL, "a low window");
  hit_the_thrall ();
  mt_ui_expect_in_view (mt_ui_control ("Lethal"), "Lethal");
}

static void
test_the_combatants_dialog_follows_other_changes (void)
{
  start_brawl ();
  mt_ui_press ("Combatants…");
  mt_ui_control (TOBIAS);
  mt_ui_command ("delete '" TOBIAS "'");
  mt_ui_expect_no (NULL, MT_UI_CONTROL, TOBIAS);
  mt_ui_command ("leave '" THRALL "'");
  mt_ui_expect_on (THRALL, FALSE);
  mt_ui_command ("throwaway Ogre");
  mt_ui_expect_on ("Ogre", TRUE);
  mt_ui_press ("Change");
  mt_ui_expect_nothing_in_front ();
  find_combatant ("Ogre");
}

int
main (int argc, char **argv)
{
  mt_ui_init (&argc, &argv);
  mt_ui_add ("/fights/combatants-join-and-leave", test_combatants_join_and_leave);
  mt_ui_add ("/fights/the-order-is-typed-and-dragged", test_the_order_is_typed_and_dragged);
  mt_ui_add ("/fights/a-mistyped-initiative-does-not-linger",
             test_a_mistyped_initiative_does_not_linger);
  mt_ui_add ("/fights/the-next-button-stays-under-the-pointer",
             test_the_next_button_stays_under_the_pointer);
  mt_ui_add ("/fights/a-spend-out-of-turn-keeps-the-place",
             test_a_spend_out_of_turn_keeps_the_place);
  mt_ui_add ("/fights/an-attack-meets-dodge-and-resist", test_an_attack_meets_dodge_and_resist);
  mt_ui_add ("/fights/damage-takes-one-click", test_damage_takes_one_click);
  mt_ui_add ("/fights/temporary-hit-points-go-first", test_temporary_hit_points_go_first);
  mt_ui_add_with_data ("/fights/narrow/wod", test_a_fight_fits_a_narrow_window, MT_UI_WOD);
  mt_ui_add_with_data ("/fights/narrow/focus", test_a_fight_fits_a_narrow_window, MT_UI_FOCUS);
  mt_ui_add_with_data ("/fights/narrow/destiny", test_a_fight_fits_a_narrow_window, MT_UI_DESTINY);
  mt_ui_add ("/fights/a-toast-keeps-off-the-roll-pane", test_a_toast_keeps_off_the_roll_pane);
  mt_ui_add ("/fights/damage-that-is-passed-over-is-told", test_damage_that_is_passed_over_is_told);
  mt_ui_add ("/fights/damage-dice-are-not-passed-over", test_damage_dice_are_not_passed_over);
  mt_ui_add ("/fights/an-npc-takes-over-an-attack-past-a-player",
             test_an_npc_takes_over_an_attack_past_a_player);
  mt_ui_add ("/fights/the-damage-scrolls-into-view", test_the_damage_scrolls_into_view);
  mt_ui_add ("/fights/the-combatants-dialog-follows-other-changes",
             test_the_combatants_dialog_follows_other_changes);
  return mt_ui_run ();
}
