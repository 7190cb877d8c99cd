#include "app/experience/mt-experience-actions.h"

#include "app/experience/mt-experience-dialog.h"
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

void
mt_experience_add_actions (MtWindow *window)
{
  mt_window_add_character_actions (window, actions, G_N_ELEMENTS (actions));
}
