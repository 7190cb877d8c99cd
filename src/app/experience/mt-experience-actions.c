#include "app/experience/mt-experience-actions.h"

#include "app/experience/mt-experience-dialog.h"
#include "app/widgets/mt-watch.h"
#include "commands/sheet/mt-awards.h"

static void
open_dialog (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_experience_dialog_present (window, mt_window_get_window_state (window));
}

static void
give_beat (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_award (change, mt_window_state_get_selected (window_state), &(MtAward){ 1, TRUE });
  mt_window_state_commit (window_state, change, NULL);
}

static void
fulfil (GSimpleAction *action, GVariant *detail, gpointer window)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_fulfil (change, mt_window_state_get_selected (window_state),
                     g_variant_get_string (detail, NULL));
  mt_window_state_commit (window_state, change, NULL);
}

static const GActionEntry actions[] = {
  { "experience", open_dialog },
  { "give-beat", give_beat },
  { "fulfil", fulfil, "s" },
};

static void
update_actions (MtWindow *window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    mt_window_enable_action (window, actions[i].name,
                             mt_window_state_get_character (mt_window_get_window_state (window))
                                 != NULL);
}

void
mt_experience_add_actions (MtWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  mt_window_state_watch (mt_window_get_window_state (window), window, G_CALLBACK (update_actions));
}
