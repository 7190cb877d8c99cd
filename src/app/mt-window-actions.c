/* The window's actions for campaigns, the roster and what is in view. */

#include "app/mt-window-private.h"

#include <glib/gi18n.h>

#include "app/backup/mt-backup-actions.h"
#include "app/campaign/mt-bin-dialog.h"
#include "app/campaign/mt-history-dialog.h"
#include "app/campaign/mt-new-campaign.h"
#include "app/campaign/mt-notes-dialog.h"
#include "app/campaign/mt-options-dialog.h"
#include "app/campaign/mt-recap-dialog.h"
#include "app/entries/mt-entry-actions.h"
#include "app/experience/mt-experience-actions.h"
#include "app/export/mt-export-actions.h"
#include "app/fight/mt-fight-actions.h"
#include "app/import/mt-import-actions.h"
#include "app/items/mt-item-actions.h"
#include "app/mt-shortcuts.h"
#include "app/players/mt-players-actions.h"
#include "app/rules/mt-rules-actions.h"
#include "app/sheet/mt-addition-actions.h"
#include "app/widgets/mt-watch.h"
#include "commands/sheet/mt-roster-commands.h"

static MtWindowState *
window_state_of (gpointer window)
{
  return MT_WINDOW (window)->window_state;
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_window_state_take_step (window_state_of (self), MT_UNDO);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_window_state_take_step (window_state_of (self), MT_REDO);
}

static void
show_history (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_history_dialog_present (self, window_state_of (self));
}

static void
new_campaign (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_new_campaign_present (self, window_state_of (self));
}

static void
show_options (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_options_dialog_present (self, window_state_of (self));
}

static void
show_bin (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_bin_dialog_present (self, window_state_of (self));
}

static void
open_campaign (GSimpleAction *action, GVariant *id, gpointer self)
{
  GError *error = NULL;

  mt_window_state_flush (window_state_of (self));
  mt_workspace_open_campaign (mt_window_state_get_workspace (window_state_of (self)),
                              g_variant_get_int32 (id), &error);
  mt_window_state_tell_error (window_state_of (self), &error);
}

static void
delete_campaign (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MtWindowState *window_state = window_state_of (self);
  g_autofree char *text = NULL;
  g_autofree char *restore = NULL;
  GError *error = NULL;

  mt_window_state_flush (window_state);
  text = g_strdup_printf (_ ("%s was moved to the bin"),
                          mt_window_state_get_campaign (window_state)->name);
  restore =
      g_strdup_printf ("win.open-campaign(%d)", mt_window_state_get_campaign (window_state)->id);
  if (mt_workspace_delete_campaign (mt_window_state_get_workspace (window_state), &error))
    mt_window_state_tell (window_state, text, restore, _ ("Undo"));
  mt_window_state_tell_error (window_state, &error);
}

static void
show_notes (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_notes_dialog_present (self, window_state_of (self));
}

static void
show_recap (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_recap_dialog_present (self, window_state_of (self), FALSE);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_shortcuts_present (self);
}

static void
show_party (GSimpleAction *action, GVariant *state, gpointer self)
{
  mt_window_state_set_editing (window_state_of (self), FALSE);
  mt_center_pane_show_party (MT_WINDOW (self)->center_pane, g_variant_get_boolean (state));
  g_simple_action_set_state (action, state);
}

static void
turn_to_players (GSimpleAction *action, GVariant *state, gpointer self)
{
  mt_window_state_set_players_view (window_state_of (self), g_variant_get_boolean (state));
}

static void
add_character (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_flap_set_reveal_flap (MT_WINDOW (self)->flap, TRUE);
  mt_roster_pane_ask_for_name (mt_sidebar_show_roster (MT_WINDOW (self)->sidebar));
}

static void
search (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_flap_set_reveal_flap (MT_WINDOW (self)->flap, TRUE);
  mt_roster_pane_start_search (mt_sidebar_show_roster (MT_WINDOW (self)->sidebar));
}

static void
leave_field (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MtWindow *self = data;

  if (adw_flap_get_folded (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->center_pane));
}

static void
edit (GSimpleAction *action, GVariant *state, gpointer self)
{
  mt_window_state_set_editing (window_state_of (self), g_variant_get_boolean (state));
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MtWindowState *window_state = window_state_of (self);
  MtChange *change = mt_window_state_begin (window_state);
  const int id = mt_command_duplicate (change, mt_window_state_get_selected (window_state));

  if (mt_window_state_commit (window_state, change, NULL))
    mt_window_state_select (window_state, id);
}

static void
set_archived (MtWindowState *window_state, gboolean archived)
{
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_set_archived (change, mt_window_state_get_selected (window_state), archived);
  mt_window_state_commit (window_state, change, NULL);
}

static void
archive (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_archived (window_state_of (self), TRUE);
}

static void
unarchive (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_archived (window_state_of (self), FALSE);
}

static void
delete_character (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mt_window_state_run_for (window_state_of (self), mt_command_delete,
                           mt_window_state_get_selected (window_state_of (self)));
}

static GSimpleAction *
find_action (MtWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
mt_window_enable_action (MtWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (find_action (self, name), enabled);
}

void
mt_window_add_character_actions (MtWindow *self, const GActionEntry *actions, guint count)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, (int) count, self);
  for (guint i = 0; i < count; i++)
    self->character_actions = g_slist_prepend (self->character_actions, (gpointer) actions[i].name);
}

static void
update_actions (MtWindow *self)
{
  static const char *const of_campaign[] = { "history",       "campaign-options", "delete-campaign",
                                             "add-character", "search",           "leave-field",
                                             "party",         "players-view",     "recap",
                                             "library" };
  static const char *const of_character[] = { "edit", "duplicate", "delete" };
  MtWorkspace *workspace = mt_window_state_get_workspace (self->window_state);
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *character = mt_window_state_get_character (self->window_state);

  for (gsize i = 0; i < G_N_ELEMENTS (of_campaign); i++)
    mt_window_enable_action (self, of_campaign[i], campaign != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (of_character); i++)
    mt_window_enable_action (self, of_character[i], character != NULL);
  for (const GSList *name = self->character_actions; name != NULL; name = name->next)
    mt_window_enable_action (self, name->data, character != NULL);
  mt_window_enable_action (self, "archive", character != NULL && !character->archived);
  mt_window_enable_action (self, "unarchive", character != NULL && character->archived);
  mt_window_enable_action (self, "undo", mt_workspace_find_step (workspace, MT_UNDO) != 0);
  mt_window_enable_action (self, "redo", mt_workspace_find_step (workspace, MT_REDO) != 0);
  mt_window_enable_action (
      self, "notes",
      campaign != NULL
          && mt_visibility_shows_notes (mt_window_state_get_visibility (self->window_state)));
  g_simple_action_set_state (
      find_action (self, "party"),
      g_variant_new_boolean (mt_center_pane_shows_party (self->center_pane)));
  g_simple_action_set_state (
      find_action (self, "players-view"),
      g_variant_new_boolean (mt_window_state_is_players_view (self->window_state)));
  g_simple_action_set_state (
      find_action (self, "edit"),
      g_variant_new_boolean (mt_window_state_is_editing (self->window_state)));
  g_simple_action_set_state (find_action (self, "open-campaign"),
                             g_variant_new_int32 (campaign != NULL ? campaign->id : 0));
}

void
mt_window_add_actions (MtWindow *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo },
    { "redo", redo },
    { "history", show_history },
    { "new-campaign", new_campaign },
    { "open-campaign", open_campaign, "i", "0" },
    { "campaign-options", show_options },
    { "delete-campaign", delete_campaign },
    { "bin", show_bin },
    { "notes", show_notes },
    { "recap", show_recap },
    { "shortcuts", show_shortcuts },
    { "party", NULL, NULL, "false", show_party },
    { "players-view", NULL, NULL, "false", turn_to_players },
    { "add-character", add_character },
    { "search", search },
    { "leave-field", leave_field },
    { "edit", NULL, NULL, "false", edit },
    { "duplicate", duplicate },
    { "archive", archive },
    { "unarchive", unarchive },
    { "delete", delete_character },
  };
  g_autoptr (GPropertyAction) show_roster =
      g_property_action_new ("show-roster", self->flap, "reveal-flap");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (show_roster));
  mt_window_add_play_actions (self);
  mt_item_add_actions (self);
  mt_fight_add_actions (self);
  mt_players_add_actions (self);
  mt_entry_add_actions (self);
  mt_experience_add_actions (self);
  mt_addition_add_actions (self);
  mt_backup_add_actions (GTK_APPLICATION_WINDOW (self), self->window_state);
  mt_export_add_actions (GTK_APPLICATION_WINDOW (self), self->window_state);
  mt_import_add_actions (GTK_APPLICATION_WINDOW (self), self->window_state);
  mt_rules_add_actions (GTK_APPLICATION_WINDOW (self), self->window_state);
  mt_window_state_watch (self->window_state, self, G_CALLBACK (update_actions));
}
