#include "app/roll/mt-offered-roll-button.h"

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"

struct _MtOfferedRollButton
{
  GtkButton parent_instance;

  MtWindowState *window_state;
  const MtStandardRoll *offered;
  int roller;
};

G_DEFINE_FINAL_TYPE (MtOfferedRollButton, mt_offered_roll_button, GTK_TYPE_BUTTON)

static void
refresh (MtOfferedRollButton *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtRoll *roll =
      campaign != NULL ? mt_window_state_get_visible_roll (self->window_state) : NULL;

  self->offered = roll != NULL && mt_campaign_get_character (campaign, roll->roller) != NULL
                      ? mt_roll_get_offered (roll, campaign->game)
                      : NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), self->offered != NULL);
  if (roll == NULL || self->offered == NULL)
    return;
  self->roller = roll->roller;
  mt_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self))), self->offered->label);
  mt_widget_name (self, self->offered->label);
}

static void
mt_offered_roll_button_clicked (GtkButton *button)
{
  MtOfferedRollButton *self = MT_OFFERED_ROLL_BUTTON (button);
  MtWindowState *window_state = self->window_state;

  mt_window_state_select (window_state, self->roller);
  if (self->offered == NULL || mt_window_state_get_selected (window_state) != self->roller)
    return;
  mt_roll_draft_pick_standard_roll (mt_window_state_get_draft (window_state),
                                    mt_window_state_get_campaign (window_state),
                                    mt_window_state_get_character (window_state), self->offered, 0);
  mt_window_state_touch_draft (window_state);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.roll", NULL);
}

static void
mt_offered_roll_button_class_init (MtOfferedRollButtonClass *klass)
{
  GTK_BUTTON_CLASS (klass)->clicked = mt_offered_roll_button_clicked;
}

static void
mt_offered_roll_button_init (MtOfferedRollButton *self)
{
  gtk_button_set_child (GTK_BUTTON (self), mt_label_new (NULL, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "compact");
}

GtkWidget *
mt_offered_roll_button_new (MtWindowState *window_state)
{
  MtOfferedRollButton *self =
      g_object_new (MT_TYPE_OFFERED_ROLL_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
