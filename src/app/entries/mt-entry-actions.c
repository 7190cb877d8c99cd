#include "app/entries/mt-entry-actions.h"

#include "app/entries/mt-entry-dialog.h"
#include "app/entries/mt-give-popover.h"
#include "app/entries/mt-library-dialog.h"
#include "app/mt-window-private.h"
#include "commands/entries/mt-entry-commands.h"

static const MtEntry *
find_entry (MtWindow *window, GVariant *id)
{
  return mt_items_find (mt_window_state_get_character (window->window_state)->entries,
                        g_variant_get_int32 (id));
}

static void
give (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MtWindow *window = data;

  mt_center_pane_pop_up (window->center_pane, mt_give_popover_new (window->window_state));
}

static void
edit (GSimpleAction *action, GVariant *id, gpointer window)
{
  const MtEntry *entry = find_entry (window, id);

  if (entry != NULL && entry->kind != MT_ENTRY_BOOST)
    mt_entry_dialog_present_for_sheet (window, mt_window_get_window_state (window), entry);
}

static void
pick (GSimpleAction *action, GVariant *id, gpointer window)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  const MtEntry *entry = find_entry (window, id);

  if (entry == NULL || entry->rating == 0)
    return;
  mt_roll_draft_pick_entry (mt_window_state_get_draft (window_state),
                            mt_window_state_get_campaign (window_state),
                            mt_window_state_get_character (window_state), entry);
  mt_window_state_touch_draft (window_state);
}

static void
run (gpointer window, gboolean (*command) (MtChange *change, int id, int entry_id),
     GVariant *entry_id)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  MtChange *change = mt_window_state_begin (window_state);

  command (change, mt_window_state_get_selected (window_state), g_variant_get_int32 (entry_id));
  mt_window_state_commit (window_state, change, NULL);
}

static void
remove_entry (GSimpleAction *action, GVariant *id, gpointer window)
{
  run (window, mt_command_remove_entry, id);
}

static void
resolve (GSimpleAction *action, GVariant *id, gpointer window)
{
  run (window, mt_command_resolve_entry, id);
}

/* For the commands that take a number besides the entry. */
static void
run_with (gpointer window, gboolean (*command) (MtChange *change, int id, int entry_id, int value),
          GVariant *parameter)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  MtChange *change = mt_window_state_begin (window_state);
  int entry_id = 0;
  int value = 0;

  g_variant_get (parameter, "(ii)", &entry_id, &value);
  command (change, mt_window_state_get_selected (window_state), entry_id, value);
  mt_window_state_commit (window_state, change, NULL);
}

static void
rate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  run_with (window, mt_command_rate_entry, parameter);
}

static gboolean
switch_to (MtChange *change, int id, int entry_id, int value)
{
  return mt_command_switch_entry (change, id, entry_id, value != 0);
}

static void
switch_entry (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  run_with (window, switch_to, parameter);
}

static void
open_library (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_library_dialog_present (window, mt_window_get_window_state (window));
}

static const GActionEntry actions[] = {
  { "give", give },
  { "edit-entry", edit, "i" },
  { "pick-entry", pick, "i" },
  { "remove-entry", remove_entry, "i" },
  { "resolve-entry", resolve, "i" },
  { "rate-entry", rate, "(ii)" },
  { "switch-entry", switch_entry, "(ii)" },
};

void
mt_entry_add_actions (MtWindow *window)
{
  mt_window_add_character_actions (window, actions, G_N_ELEMENTS (actions));
  g_action_map_add_action_entries (G_ACTION_MAP (window),
                                   &(GActionEntry){ "library", open_library }, 1, window);
}
