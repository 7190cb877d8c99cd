#include "app/fight/mt-fight-actions.h"

#include "app/fight/mt-affinity-dialog.h"
#include "app/fight/mt-encounter-dialog.h"
#include "app/group/mt-group-dialog.h"
#include "app/mt-window-private.h"
#include "app/roster/mt-multi-select.h"
#include "app/widgets/mt-watch.h"
#include "commands/rolling/mt-blows.h"
#include "commands/rolling/mt-spends.h"
#include "commands/sheet/mt-rests.h"

static void
roll_group (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_group_dialog_present (window, mt_window_get_window_state (window));
}

static void
extend_selection (GSimpleAction *action, GVariant *step, gpointer data)
{
  MtWindow *window = data;
  g_autoptr (GArray) ids = mt_sidebar_list_ids (window->sidebar);

  mt_multi_select_extend (window->window_state, ids, CLAMP (g_variant_get_int32 (step), -1, 1));
}

/* Real dice are typed step by step, so with them this takes only the next. */
static void
finish_blow (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  MtChange *change = NULL;

  if (mt_window_state_get_visible_roll (window_state) == NULL
      || mt_attack_get_pending (campaign) == NULL
      || mt_blow_get_step (campaign, NULL) == MT_STEP_WOUND
      || mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_REAL_DICE))
    {
      g_action_group_activate_action (window, "accept", NULL);
      return;
    }
  change = mt_window_state_begin (window_state);
  mt_command_deal_damage (change, &(MtDealRequest){ 0 });
  mt_window_state_commit (window_state, change, NULL);
}

static void
spend_on_initiative (GSimpleAction *action, GVariant *id, gpointer window)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_spend (change, &(MtSpendRequest){ mt_window_state_get_selected (window_state),
                                               { g_variant_get_string (id, NULL) },
                                               .initiative = MT_INITIATIVE_ALWAYS });
  mt_window_state_commit (window_state, change, NULL);
}

static void
rest_long (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_window_state_run (mt_window_get_window_state (window), mt_command_rest_long);
}

static void
edit_affinities (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_affinity_dialog_present (window, mt_window_get_window_state (window));
}

static void
open_encounters (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_encounter_dialog_present (window, mt_window_get_window_state (window));
}

static void
update_actions (MtWindow *window)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (window->window_state);

  mt_window_enable_action (window, "long-rest",
                           campaign != NULL && campaign->game->combat.long_rest.exists);
  mt_window_enable_action (window, "affinities",
                           campaign != NULL
                               && mt_window_state_get_character (window->window_state) != NULL
                               && campaign->game->health.types->len > 0);
  mt_window_enable_action (
      window, "encounters",
      campaign != NULL
          && mt_visibility_shows_notes (mt_window_state_get_visibility (window->window_state)));
}

void
mt_fight_add_actions (MtWindow *window)
{
  static const GActionEntry of_character[] = {
    { "group-roll", roll_group },
    { "extend-selection", extend_selection, "i" },
    { "finish-blow", finish_blow },
    { "spend-on-initiative", spend_on_initiative, "s" },
  };
  static const GActionEntry others[] = {
    { "long-rest", rest_long },
    { "affinities", edit_affinities },
    { "encounters", open_encounters },
  };

  mt_window_add_character_actions (window, of_character, G_N_ELEMENTS (of_character));
  g_action_map_add_action_entries (G_ACTION_MAP (window), others, G_N_ELEMENTS (others), window);
  mt_window_state_watch (window->window_state, window, G_CALLBACK (update_actions));
}
