#include "app/fight/mt-stance-button.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "commands/rolling/mt-stances.h"

typedef struct
{
  MtWindowState *window_state;
  const char *stance;
  MtStanceHolder holder;
} Tie;

static const Tie *
get_tie (gpointer button)
{
  return g_object_get_data (button, "mt-stance");
}

static const MtCharacter *
get_holder (const Tie *tie)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (tie->window_state);
  const MtRollDraft *draft = mt_window_state_get_draft (tie->window_state);

  if (tie->holder == MT_STANCE_OF_SELECTED)
    return mt_window_state_get_character (tie->window_state);
  return campaign != NULL && !draft->contested
                 && !mt_roll_draft_get_request (draft, campaign,
                                                mt_window_state_get_character (tie->window_state))
                         .meets_no_trait
             ? mt_campaign_get_character (campaign, draft->opponent)
             : NULL;
}

void
mt_stance_toggle (MtWindowState *window_state, int id, const char *stance)
{
  MtChange *change = mt_window_state_begin (window_state);
  const MtCharacter *character = mt_campaign_get_character (change->campaign, id);

  mt_command_set_stance (change, id, stance,
                         character != NULL && !mt_int_map_has (character->stances, stance));
  mt_window_state_commit (window_state, change, NULL);
}

static void
refresh (GtkToggleButton *button)
{
  const MtCharacter *holder = get_holder (get_tie (button));

  gtk_widget_set_visible (GTK_WIDGET (button), holder != NULL);
  gtk_toggle_button_set_active (
      button, holder != NULL && mt_int_map_has (holder->stances, get_tie (button)->stance));
}

static void
toggle (GtkToggleButton *button)
{
  const Tie *tie = get_tie (button);

  mt_stance_toggle (tie->window_state, get_holder (tie)->id, tie->stance);
  refresh (button);
}

GtkWidget *
mt_stance_button_new (MtWindowState *window_state, const MtStance *stance, MtStanceHolder holder)
{
  /* Translators: what the opponent does, such as Dodge. */
  g_autofree char *label = holder == MT_STANCE_OF_OPPONENT
                               ? g_strdup_printf (_ ("Foe: %s"), stance->label)
                               : g_strdup (stance->label);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);

  g_object_set_data_full (G_OBJECT (button), "mt-stance",
                          g_memdup2 (&(Tie){ window_state, stance->id, holder }, sizeof (Tie)),
                          g_free);
  mt_widget_set_class (button, "compact", holder == MT_STANCE_OF_SELECTED);
  mt_widget_set_tooltip (button, stance->hint);
  g_signal_connect (button, "clicked", G_CALLBACK (toggle), NULL);
  mt_window_state_watch_draft (window_state, button, G_CALLBACK (refresh));
  return button;
}
