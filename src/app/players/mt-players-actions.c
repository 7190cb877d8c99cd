#include "app/players/mt-players-actions.h"

#include "app/mt-window-private.h"
#include "app/players/mt-players-window.h"
#include "app/widgets/mt-watch.h"
#include "commands/sheet/mt-roster-commands.h"
#include "workspace/window/mt-window-state-players.h"

static void
set_state (MtWindow *window, const char *action, GVariant *state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), action)), state);
}

static void
close_screen (MtWindow *window)
{
  if (window->players_window == NULL)
    return;
  gtk_window_destroy (g_steal_pointer (&window->players_window));
  set_state (window, "players-screen", g_variant_new_boolean (FALSE));
}

static gboolean
handle_close_request (MtWindow *window)
{
  close_screen (window);
  return GDK_EVENT_STOP;
}

static void
show_screen (GSimpleAction *action, GVariant *state, gpointer data)
{
  MtWindow *window = data;

  close_screen (window);
  if (!g_variant_get_boolean (state))
    return;
  window->players_window = mt_players_window_new (window->window_state);
  g_signal_connect_swapped (window->players_window, "close-request",
                            G_CALLBACK (handle_close_request), window);
  gtk_window_present (window->players_window);
  g_simple_action_set_state (action, state);
}

static void
show_npcs (GSimpleAction *action, GVariant *word, gpointer window)
{
  mt_window_state_set_screen_npcs (mt_window_get_window_state (window),
                                   g_variant_get_string (word, NULL));
}

static void
conceal (GSimpleAction *action, GVariant *state, gpointer window)
{
  MtWindowState *window_state = mt_window_get_window_state (window);
  MtChange *change = mt_window_state_begin (window_state);

  mt_command_set_concealed (change, mt_window_state_get_selected (window_state),
                            g_variant_get_boolean (state));
  mt_window_state_commit (window_state, change, NULL);
}

static void
roll_in_secret (GSimpleAction *action, GVariant *state, gpointer window)
{
  mt_window_state_set_rolls_in_secret (mt_window_get_window_state (window),
                                       g_variant_get_boolean (state));
}

static void
update_actions (MtWindow *window)
{
  MtWindowState *state = window->window_state;
  const MtCharacter *character = mt_window_state_get_character (state);
  const gboolean has_campaign = mt_window_state_get_campaign (state) != NULL;

  if (!has_campaign)
    close_screen (window);
  mt_window_enable_action (window, "players-screen", has_campaign);
  mt_window_enable_action (window, "screen-npcs", has_campaign);
  mt_window_enable_action (window, "conceal", character != NULL && character->npc);
  mt_window_enable_action (window, "secret", has_campaign);
  set_state (window, "screen-npcs", g_variant_new_string (mt_window_state_get_screen_npcs (state)));
  set_state (window, "conceal", g_variant_new_boolean (character != NULL && character->concealed));
  set_state (window, "secret", g_variant_new_boolean (mt_window_state_rolls_in_secret (state)));
}

void
mt_players_add_actions (MtWindow *window)
{
  static const GActionEntry actions[] = {
    { "players-screen", NULL, NULL, "false", show_screen },
    { "screen-npcs", NULL, "s", "'hidden'", show_npcs },
    { "conceal", NULL, NULL, "false", conceal },
    { "secret", NULL, NULL, "false", roll_in_secret },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  mt_window_state_watch (window->window_state, window, G_CALLBACK (update_actions));
  g_signal_connect (window, "unrealize", G_CALLBACK (close_screen), NULL);
}
