#include "app/rules/mt-rules-actions.h"

#include <glib/gi18n.h>

#include "app/rules/mt-game-list.h"
#include "app/rules/mt-house-rules-dialog.h"
#include "app/widgets/mt-dialog.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "house-rules/mt-game-change.h"

typedef struct
{
  GtkApplicationWindow *window;
  MtWindowState *window_state;
  int campaign;          /* the id of the campaign last seen open */
  const MtGame *offered; /* the update that the user was offered */
} Actions;

static Actions *
get_actions (gpointer widget)
{
  return g_object_get_data (widget, "mt-rules-actions");
}

static MtGameCatalog *
get_catalog (const Actions *actions)
{
  return mt_workspace_get_games (mt_window_state_get_workspace (actions->window_state));
}

static void
change_game (const Actions *actions, const char *id)
{
  MtChange *change = mt_window_state_begin (actions->window_state);

  mt_command_change_game (change, get_catalog (actions), id);
  mt_window_state_commit (actions->window_state, change, NULL);
}

static void
show_house_rules (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *actions = data;

  mt_house_rules_dialog_present (actions->window, actions->window_state);
}

static void
confirm_change (MtGameList *list)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (list)));
  const Actions *actions = get_actions (gtk_window_get_transient_for (dialog));

  change_game (actions, mt_game_list_get_chosen (list));
  gtk_window_destroy (dialog);
}

static void
ask_for_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Actions *actions = data;
  MtGameList *list = mt_game_list_new_for_campaign (actions->window_state);
  GtkWidget *page = mt_dialog_new_page ();
  GtkWindow *dialog = mt_dialog_new (actions->window, MT_SCOPE_CAMPAIGN, _ ("Change Game"), page);

  mt_game_list_limit_height (list);
  gtk_box_append (
      GTK_BOX (page),
      mt_wrapped_label_new (
          _ ("Traits, points and house rules that the other game has no use for are kept, and return when you change back."),
          NULL));
  gtk_box_append (GTK_BOX (page), GTK_WIDGET (list));
  g_signal_connect_swapped (mt_dialog_add_confirm (dialog, _ ("Change")), "clicked",
                            G_CALLBACK (confirm_change), list);
  gtk_window_present (dialog);
}

static void
update_game (GSimpleAction *action, GVariant *id, gpointer data)
{
  const Actions *actions = data;

  /* The campaign may have been closed since the update was offered. */
  if (g_str_equal (mt_window_state_get_campaign (actions->window_state)->game->id,
                   g_variant_get_string (id, NULL)))
    change_game (actions, g_variant_get_string (id, NULL));
}

static void
offer_update (gpointer window)
{
  Actions *actions = get_actions (window);
  const MtCampaign *campaign =
      gtk_widget_get_visible (window) ? mt_window_state_get_campaign (actions->window_state) : NULL;
  const MtGame *update =
      campaign != NULL ? mt_game_catalog_find_update (get_catalog (actions), campaign->game) : NULL;
  g_autofree char *text = NULL;
  g_autofree char *action = NULL;

  if (update == NULL || update == actions->offered)
    return;
  actions->offered = update;
  text = g_strdup_printf (_ ("The file of %s differs from this campaign’s copy"), update->label);
  action = g_strdup_printf ("win.update-game('%s')", update->id);
  mt_window_state_tell (actions->window_state, text, action, _ ("Update"));
}

/* Game files are edited in another program, so check for changes when the window regains the
 * focus. */
static void
follow_focus (GtkWindow *window)
{
  if (gtk_window_is_active (window))
    mt_widget_when_idle (window, offer_update);
}

static void
refresh (GActionMap *window)
{
  static const char *const names[] = { "house-rules", "change-game", "update-game" };
  Actions *actions = get_actions (window);
  const MtCampaign *campaign = mt_window_state_get_campaign (actions->window_state);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (window, names[i])),
                                 campaign != NULL);
  if (campaign == NULL || campaign->id == actions->campaign)
    return;
  actions->campaign = campaign->id;
  actions->offered = NULL;
  mt_widget_when_idle (window, offer_update);
}

void
mt_rules_add_actions (GtkApplicationWindow *window, MtWindowState *window_state)
{
  static const GActionEntry entries[] = {
    { "house-rules", show_house_rules },
    { "change-game", ask_for_game },
    { "update-game", update_game, "s" },
  };
  Actions *actions = g_memdup2 (&(Actions){ window, window_state }, sizeof (Actions));

  g_object_set_data_full (G_OBJECT (window), "mt-rules-actions", actions, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), actions);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (follow_focus), NULL);
  mt_window_state_watch (window_state, window, G_CALLBACK (refresh));
}
