#include "app/items/mt-item-actions.h"

#include "app/group/mt-group-dialog.h"
#include "app/items/mt-item-dialogs.h"
#include "commands/sheet/mt-counters.h"
#include "commands/sheet/mt-item-commands.h"

#define USUAL_SUCCESSES 10

static MtWindowState *
window_state_of (gpointer window)
{
  return mt_window_get_window_state (window);
}

/* If the item forces saves, asks for its targets and returns TRUE. */
static gboolean
ask_for_targets (gpointer window, int id)
{
  const MtSavedRoll *saved =
      mt_items_find (mt_window_state_get_character (window_state_of (window))->saved_rolls, id);

  if (saved == NULL || saved->forcing == MT_FORCES_NO_SAVE)
    return FALSE;
  mt_group_dialog_present_for_saves (window, window_state_of (window), saved);
  return TRUE;
}

static void
load_item (GSimpleAction *action, GVariant *id, gpointer window)
{
  if (!ask_for_targets (window, g_variant_get_int32 (id)))
    mt_window_state_load_roll_template (window_state_of (window), g_variant_get_int32 (id), TRUE);
}

static void
load_and_roll (gpointer window, int id)
{
  if (!ask_for_targets (window, id)
      && mt_window_state_load_roll_template (window_state_of (window), id, FALSE))
    g_action_group_activate_action (window, "roll", NULL);
}

static void
roll_item (GSimpleAction *action, GVariant *id, gpointer window)
{
  load_and_roll (window, g_variant_get_int32 (id));
}

static void
roll_by_place (GSimpleAction *action, GVariant *place, gpointer window)
{
  const GArray *rolls = mt_window_state_get_character (window_state_of (window))->saved_rolls;

  if ((guint) g_variant_get_int32 (place) < rolls->len)
    load_and_roll (window,
                   ((const MtItem *) mt_items_get (rolls, g_variant_get_int32 (place)))->id);
}

static void
edit_item (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MtWindowState *window_state = window_state_of (window);
  const MtCharacter *character = mt_window_state_get_character (window_state);
  const int id = g_variant_get_int32 (parameter);

  if (mt_items_find (character->counters, id) != NULL)
    mt_counter_dialog_present (window, window_state, mt_items_find (character->counters, id));
  else if (mt_items_find (character->extended_actions, id) != NULL)
    mt_extended_action_dialog_present (window, window_state,
                                       mt_items_find (character->extended_actions, id));
  else if (mt_items_find (character->saved_rolls, id) != NULL)
    mt_saved_roll_dialog_present (window, window_state, mt_items_find (character->saved_rolls, id));
}

static void
remove_item (GSimpleAction *action, GVariant *id, gpointer window)
{
  MtChange *change = mt_window_state_begin (window_state_of (window));

  mt_command_remove_item (change, mt_window_state_get_selected (window_state_of (window)),
                          g_variant_get_int32 (id));
  mt_window_state_commit (window_state_of (window), change, NULL);
}

static void
step_counter (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MtWindowState *window_state = window_state_of (window);
  MtChange *change = mt_window_state_begin (window_state);
  const MtCharacter *character =
      mt_change_edit (change, mt_window_state_get_selected (window_state));
  const MtCounter *counter = NULL;
  int id = 0;
  int step = 0;

  g_variant_get (parameter, "(ii)", &id, &step);
  counter = character != NULL ? mt_item_look_up (change, character->counters, id) : NULL;
  if (counter != NULL)
    mt_command_set_counter (
        change, character->id, id,
        (int) CLAMP ((gint64) mt_counter_get_value (change->campaign, character, counter) + step, 0,
                     mt_counter_get_max (change->campaign, character, counter)));
  mt_window_state_commit (window_state, change, NULL);
}

static void
add_counter (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_counter_dialog_present (window, window_state_of (window), &(MtCounter){ 0 });
}

static void
save_roll (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_saved_roll_dialog_present (window, window_state_of (window),
                                &(MtSavedRoll){ mt_roll_draft_get_roll_template (
                                    mt_window_state_get_draft (window_state_of (window))) });
}

static void
begin_extended_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_extended_action_dialog_present (
      window, window_state_of (window),
      &(MtExtendedAction){
          mt_roll_draft_get_roll_template (mt_window_state_get_draft (window_state_of (window))),
          USUAL_SUCCESSES });
}

static const GActionEntry actions[] = {
  { "load-item", load_item, "i" },
  { "roll-item", roll_item, "i" },
  { "roll-saved", roll_by_place, "i" },
  { "edit-item", edit_item, "i" },
  { "remove-item", remove_item, "i" },
  { "count", step_counter, "(ii)" },
  { "add-counter", add_counter },
  { "save-roll", save_roll },
  { "begin-extended", begin_extended_action },
};

void
mt_item_add_actions (MtWindow *window)
{
  mt_window_add_character_actions (window, actions, G_N_ELEMENTS (actions));
}
