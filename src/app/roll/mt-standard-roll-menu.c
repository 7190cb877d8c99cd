#include "app/roll/mt-standard-roll-menu.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "roll/mt-standard-roll.h"

#define KEY "mt-window-state"

static void
choose (GSimpleAction *action, GVariant *parameter, gpointer window_state)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  const MtStandardRoll *roll = NULL;
  const char *id = NULL;
  int level = 0;

  g_variant_get (parameter, "(&si)", &id, &level);
  roll = mt_named_find (campaign->game->standard_rolls, id);
  if (roll == NULL)
    return;
  mt_roll_draft_pick_standard_roll (mt_window_state_get_draft (window_state), campaign,
                                    mt_window_state_get_character (window_state), roll, level);
  mt_window_state_touch_draft (window_state);
}

/* The levels that do not apply are greyed, under the reason. */
static GMenuModel *
levels_new (const MtStandardRoll *roll, const MtCampaign *campaign, const MtCharacter *character)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) refused = g_menu_new ();

  for (int level = 1; level <= roll->levels; level++)
    {
      const gboolean applies = mt_standard_roll_applies (roll, level, campaign, character);
      g_autofree char *label = g_strdup_printf ("%s %d", roll->level_label, level);

      mt_menu_append (applies ? menu : refused, label,
                      applies ? "standard-roll.choose" : "standard-roll.refused",
                      g_variant_new ("(si)", roll->id, level));
    }
  if (g_menu_model_get_n_items (G_MENU_MODEL (refused)) > 0)
    g_menu_append_section (menu, roll->reason, G_MENU_MODEL (refused));
  return G_MENU_MODEL (menu);
}

static void
fill_menu (GtkMenuButton *button, gpointer window_state)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  const MtCharacter *character = mt_window_state_get_character (window_state);
  g_autoptr (GMenu) menu = g_menu_new ();

  MT_EACH (const MtStandardRoll, roll, campaign->game->standard_rolls)
    {
      g_autoptr (GMenuModel) levels =
          roll->levels > 0 ? levels_new (roll, campaign, character) : NULL;

      if (levels != NULL)
        g_menu_append_submenu (menu, roll->label, levels);
      else
        mt_menu_append (menu, roll->label, "standard-roll.choose",
                        g_variant_new ("(si)", roll->id, 0));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
refresh (GtkWidget *button)
{
  MtWindowState *window_state = g_object_get_data (G_OBJECT (button), KEY);

  gtk_widget_set_visible (
      button, mt_window_state_get_character (window_state) != NULL
                  && mt_window_state_get_campaign (window_state)->game->standard_rolls->len > 0);
}

GtkMenuButton *
mt_standard_roll_menu_new (MtWindowState *window_state)
{
  static const GActionEntry entries[] = { { "choose", choose, "(si)" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkMenuButton *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "tooltip-text", _ ("The game’s own rolls"), NULL);

  mt_widget_name (button, _ ("Rolls"));
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries),
                                   window_state);
  gtk_widget_insert_action_group (GTK_WIDGET (button), "standard-roll", G_ACTION_GROUP (actions));
  gtk_menu_button_set_create_popup_func (button, fill_menu, window_state, NULL);
  g_object_set_data (G_OBJECT (button), KEY, window_state);
  mt_window_state_watch (window_state, button, G_CALLBACK (refresh));
  return button;
}
