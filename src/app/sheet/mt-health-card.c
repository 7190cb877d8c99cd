#include "app/sheet/mt-health-card.h"

#include <glib/gi18n.h>

#include "app/fight/mt-damage-popover.h"
#include "app/fight/mt-stance-button.h"
#include "app/widgets/mt-health-meter.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "commands/sheet/mt-health-commands.h"

#define BOX_SIZE 18

struct _MtHealthCard
{
  AdwBin parent_instance;

  MtWindowState *window_state;
  MtHealthMeter *meter;

  GtkLabel *affinity_label;
  GtkWidget *affinity_button;

  GtkWidget *wrap;
  GtkLabel *name_label;
  GtkBox *stance_box;
  GtkWidget *damage_button;
};

G_DEFINE_FINAL_TYPE (MtHealthCard, mt_health_card, ADW_TYPE_BIN)

static void
offer_damage (MtHealthCard *self)
{
  mt_popover_open (self->damage_button, mt_damage_popover_new (self->window_state));
}

/* A click marks a box, or makes its wound worse. The other button clears it. */
static void
click_box (MtHealthCard *self, int presses, double x, double y, GtkGestureSingle *click)
{
  const int box = mt_health_meter_get_box_at (self->meter, x, y);
  const int id = mt_window_state_get_selected (self->window_state);
  MtChange *change = NULL;

  if (box < 0)
    return;
  change = mt_window_state_begin (self->window_state);
  if (gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY)
    mt_command_clear_health_box (change, id, box);
  else
    mt_command_mark_health_box (change, id, box);
  mt_window_state_commit (self->window_state, change, NULL);
}

static void
refresh (MtHealthCard *self)
{
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autofree char *affinities = NULL;

  if (character == NULL)
    return;
  affinities = mt_affinities_describe (campaign->game, character);
  mt_health_meter_show (self->meter, campaign, character);
  mt_label_show (self->affinity_label, affinities);
  gtk_widget_set_visible (self->affinity_button,
                          campaign->game->health.types->len > 0
                              && mt_window_state_is_editing (self->window_state));
}

static void
mt_health_card_class_init (MtHealthCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/sheet/mt-health-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MtHealthCard, wrap);
  gtk_widget_class_bind_template_child (widget_class, MtHealthCard, name_label);
  gtk_widget_class_bind_template_child (widget_class, MtHealthCard, stance_box);
  gtk_widget_class_bind_template_child (widget_class, MtHealthCard, damage_button);
  gtk_widget_class_bind_template_callback (widget_class, offer_damage);
}

static void
mt_health_card_init (MtHealthCard *self)
{
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->meter = mt_health_meter_new (BOX_SIZE);
  gtk_widget_insert_after (GTK_WIDGET (self->meter), self->wrap, GTK_WIDGET (self->name_label));
  self->affinity_label = GTK_LABEL (mt_wrapped_label_new (NULL, "dim-label"));
  self->affinity_button = mt_add_button_new (_ ("Resistances…"), "win.affinities");
  gtk_widget_set_parent (GTK_WIDGET (self->affinity_label), self->wrap);
  gtk_widget_set_parent (self->affinity_button, self->wrap);
  g_signal_connect_swapped (click, "released", G_CALLBACK (click_box), self);
  gtk_widget_add_controller (GTK_WIDGET (self->meter), GTK_EVENT_CONTROLLER (click));
}

GtkWidget *
mt_health_card_new (MtWindowState *window_state)
{
  MtHealthCard *self = g_object_new (MT_TYPE_HEALTH_CARD, NULL);
  const MtGame *game = mt_window_state_get_campaign (window_state)->game;

  self->window_state = window_state;
  mt_label_show (self->name_label, game->health.max != NULL ? game->health.max->label : NULL);
  gtk_widget_set_visible (self->damage_button, game->health.max != NULL);
  MT_EACH (const MtStance, stance, game->dice.stances)
    gtk_box_append (self->stance_box,
                    mt_stance_button_new (window_state, stance, MT_STANCE_OF_SELECTED));
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
