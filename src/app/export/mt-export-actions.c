#include "app/export/mt-export-actions.h"

#include "app/export/mt-export-dialog.h"
#include "app/export/mt-print.h"
#include "app/widgets/mt-watch.h"

static MtWindowState *
get_window_state (gpointer window)
{
  return g_object_get_data (window, "mt-export-window-state");
}

static void
export_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_export_dialog_present (window, get_window_state (window));
}

static void
print_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mt_print_selected (window, get_window_state (window));
}

static void
update_actions (GActionMap *window)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (window, "export")),
                               mt_window_state_get_campaign (get_window_state (window)) != NULL);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (window, "print")),
                               mt_window_state_get_character (get_window_state (window)) != NULL);
}

void
mt_export_add_actions (GtkApplicationWindow *window, MtWindowState *window_state)
{
  static const GActionEntry entries[] = { { "export", export_action }, { "print", print_action } };

  g_object_set_data (G_OBJECT (window), "mt-export-window-state", window_state);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  mt_window_state_watch (window_state, window, G_CALLBACK (update_actions));
}
