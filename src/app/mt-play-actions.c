/* The window's actions for play: rolling, points, health, the clock and fights. */

#include "app/campaign/mt-end-unit.h"
#include "app/fight/mt-damage-popover.h"
#include "app/fight/mt-fight-dialog.h"
#include "app/fight/mt-stance-button.h"
#include "app/mt-window-private.h"
#include "app/sheet/mt-boost-popover.h"
#include "app/sheet/mt-gain-popover.h"
#include "app/widgets/mt-watch.h"
#include "commands/sheet/mt-counters.h"
#include "commands/time/mt-clock.h"
#include "commands/time/mt-fight.h"

static MtWindowState *
window_state_of (gpointer window)
{
  return MT_WINDOW (window)->window_state;
}

static const MtGame *
game_of (gpointer window)
{
  return mt_window_state_get_campaign (window_state_of (window))->game;
}

static void
type_pool (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_roll_pane_start_typing (MT_WINDOW (self)->roll_pane);
}

static void
step_pool (GSimpleAction *action, GVariant *by, gpointer self)
{
  mt_roll_pane_step (MT_WINDOW (self)->roll_pane,
                     CLAMP (g_variant_get_int32 (by), -MT_MAX_DICE, MT_MAX_DICE));
}

static void
choose_opponent (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_roll_pane_choose_opponent (MT_WINDOW (self)->roll_pane);
}

static void
spend (GSimpleAction *action, GVariant *place, gpointer self)
{
  mt_roll_pane_spend (MT_WINDOW (self)->roll_pane, FALSE, g_variant_get_int32 (place));
}

static void
spend_for_other (GSimpleAction *action, GVariant *place, gpointer self)
{
  mt_roll_pane_spend (MT_WINDOW (self)->roll_pane, TRUE, g_variant_get_int32 (place));
}

static void
roll (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_roll_pane_roll (MT_WINDOW (self)->roll_pane);
}

static void
accept_roll (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_roll_pane_accept (MT_WINDOW (self)->roll_pane);
}

static void
pick_dice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_roll_pane_pick_dice (MT_WINDOW (self)->roll_pane);
}

static void
choose_standard_roll (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_roll_pane_choose_standard_roll (MT_WINDOW (self)->roll_pane);
}

static void
open_gain_popover (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_center_pane_pop_up (MT_WINDOW (self)->center_pane,
                         mt_gain_popover_new (window_state_of (self), NULL));
}

static void
open_boost_popover (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *popover = mt_boost_popover_new_for_pool (window_state_of (self),
                                                      g_ptr_array_index (game_of (self)->pools, 0));

  mt_boost_popover_ask_for_trait (MT_BOOST_POPOVER (popover));
  mt_center_pane_pop_up (MT_WINDOW (self)->center_pane, popover);
}

static void
open_damage_popover (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_center_pane_pop_up (MT_WINDOW (self)->center_pane,
                         mt_damage_popover_new (window_state_of (self)));
}

static void
take_stance (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MtStance *first = g_ptr_array_index (game_of (self)->dice.stances, 0);

  mt_stance_toggle (window_state_of (self), mt_window_state_get_selected (window_state_of (self)),
                    first->id);
}

static void
end_unit (GSimpleAction *action, GVariant *id, gpointer self)
{
  const MtUnit *unit = mt_named_find (game_of (self)->units, g_variant_get_string (id, NULL));

  if (unit != NULL)
    mt_end_unit (self, window_state_of (self), unit);
}

static void
end_turn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_end_unit (self, window_state_of (self), mt_game_get_turn (game_of (self)));
}

static void
advance_clock (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (mt_campaign_is_fighting (mt_window_state_get_campaign (window_state_of (self))))
    mt_window_state_run (window_state_of (self), mt_command_next_combatant);
  else
    end_turn (action, parameter, self);
}

static void
end_scene (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MtUnit *scene = mt_clock_find_scene (game_of (self));

  if (scene != NULL)
    mt_end_unit (self, window_state_of (self), scene);
}

static void
rest (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_window_state_run (window_state_of (self), mt_command_rest);
}

static void
choose_combatants (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_fight_dialog_present (self, window_state_of (self));
}

static gboolean
add_to_fight (MtChange *change, int id)
{
  return mt_command_join_fight (change, &id, 1);
}

static void
join_fight (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_window_state_run_for (window_state_of (self), add_to_fight,
                           mt_window_state_get_selected (window_state_of (self)));
}

static void
leave_fight (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_window_state_run_for (window_state_of (self), mt_command_leave_fight,
                           mt_window_state_get_selected (window_state_of (self)));
}

static void
keep_throwaway (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_window_state_run_for (window_state_of (self), mt_command_keep,
                           mt_window_state_get_selected (window_state_of (self)));
}

static void
end_fight (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_window_state_run (window_state_of (self), mt_command_end_fight);
}

static void
roll_initiative (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MtChange *change = mt_window_state_begin (window_state_of (self));

  mt_command_roll_initiative (change, NULL);
  mt_window_state_commit (window_state_of (self), change, NULL);
}

static void
roll_or_type_initiative (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (mt_fight_rolls_initiative (mt_window_state_get_campaign (window_state_of (self))))
    {
      roll_initiative (action, parameter, self);
      return;
    }
  adw_flap_set_reveal_flap (MT_WINDOW (self)->flap, TRUE);
  mt_fight_pane_start_typing (mt_sidebar_show_fight (MT_WINDOW (self)->sidebar));
}

static void
move_combatant (GSimpleAction *action, GVariant *by, gpointer self)
{
  MtWindowState *window_state = window_state_of (self);
  const int id = mt_window_state_get_selected (window_state);
  MtChange *change = mt_window_state_begin (window_state);
  guint place = 0;

  mt_campaign_find_combatant (change->campaign, id, &place);
  mt_command_move_combatant (change, id, (int) place + CLAMP (g_variant_get_int32 (by), -1, 1));
  /* The move may make another combatant the acting one, and so select it. Select the moved
   * character again, so that the next key moves the same one. */
  if (mt_window_state_commit (window_state, change, NULL))
    mt_window_state_select (window_state, id);
}

static void
update_actions (MtWindow *self)
{
  static const char *const of_campaign[] = {
    "type-pool", "step",   "choose-opponent", "spend",    "spend-for-other",
    "roll",      "accept", "end-unit",        "end-turn", "next",
    "end-scene", "rest",   "fight",           "pick-dice"
  };
  static const char *const of_fight[] = { "end-fight", "roll-initiative", "initiative" };
  static const char *const of_combatant[] = { "leave-fight", "keep", "move-combatant" };
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  const gboolean is_fighting = campaign != NULL && mt_campaign_is_fighting (campaign);
  const gboolean is_combatant =
      character != NULL && mt_campaign_find_combatant (campaign, character->id, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (of_campaign); i++)
    mt_window_enable_action (self, of_campaign[i], campaign != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (of_fight); i++)
    mt_window_enable_action (self, of_fight[i], is_fighting);
  for (gsize i = 0; i < G_N_ELEMENTS (of_combatant); i++)
    mt_window_enable_action (self, of_combatant[i], is_combatant);
  mt_window_enable_action (self, "join-fight", is_fighting && character != NULL && !is_combatant);
  mt_window_enable_action (self, "choose-standard-roll",
                           character != NULL && campaign->game->standard_rolls->len > 0);
  mt_window_enable_action (self, "boost", character != NULL);
  mt_window_enable_action (self, "gain", character != NULL && campaign->game->gains->len > 0);
  mt_window_enable_action (self, "damage", character != NULL && campaign->game->health.max != NULL);
  mt_window_enable_action (self, "stance",
                           character != NULL && campaign->game->dice.stances->len > 0);
}

void
mt_window_add_play_actions (MtWindow *self)
{
  static const GActionEntry actions[] = {
    { "type-pool", type_pool },
    { "step", step_pool, "i" },
    { "choose-opponent", choose_opponent },
    { "spend", spend, "i" },
    { "spend-for-other", spend_for_other, "i" },
    { "roll", roll },
    { "accept", accept_roll },
    { "pick-dice", pick_dice },
    { "choose-standard-roll", choose_standard_roll },
    { "gain", open_gain_popover },
    { "boost", open_boost_popover },
    { "damage", open_damage_popover },
    { "stance", take_stance },
    { "end-unit", end_unit, "s" },
    { "end-turn", end_turn },
    { "next", advance_clock },
    { "end-scene", end_scene },
    { "rest", rest },
    { "fight", choose_combatants },
    { "join-fight", join_fight },
    { "leave-fight", leave_fight },
    { "keep", keep_throwaway },
    { "end-fight", end_fight },
    { "roll-initiative", roll_initiative },
    { "initiative", roll_or_type_initiative },
    { "move-combatant", move_combatant, "i" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  mt_window_state_watch (self->window_state, self, G_CALLBACK (update_actions));
}
