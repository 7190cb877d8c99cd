#include "app/fight/mt-damage-popover.h"

#include <glib/gi18n.h>

#include "app/fight/mt-wound-buttons.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-widgets.h"
#include "campaign/values/mt-health.h"
#include "commands/rolling/mt-attack.h"
#include "commands/sheet/mt-health-commands.h"

struct _MtDamagePopover
{
  GtkPopover parent_instance;

  MtWindowState *window_state;
  int character;
  const char *usual; /* the wound's id, or "" */

  GtkLabel *title_label;
  GtkLabel *health_label;
  GtkEntry *amount_entry;
  GtkBox *hurt_box;
  GtkWidget *temporary_button;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtDamagePopover, mt_damage_popover, GTK_TYPE_POPOVER)

static int
read_amount (MtDamagePopover *self, MtChange *change)
{
  const char *amount = gtk_editable_get_text (GTK_EDITABLE (self->amount_entry));

  mt_damage_refuse_real_dice (change, MT_NOBODY, amount);
  return mt_damage_throw (change, MT_NOBODY, amount, NULL);
}

static void
commit_or_show_error (MtDamagePopover *self, MtChange *change)
{
  g_autoptr (GError) error = NULL;

  if (!mt_window_state_commit (self->window_state, change, &error))
    mt_widget_show_error (self->error_label, self->amount_entry, error);
}

static void
deal_damage (MtDamagePopover *self, const char *wound)
{
  MtChange *change = NULL;

  mt_wound_buttons_remember (self->window_state, wound);
  change = mt_window_state_begin (self->window_state);
  mt_command_damage (change, self->character, read_amount (self, change),
                     *wound != '\0' ? wound : NULL);
  commit_or_show_error (self, change);
}

static void
hurt_as_usual (MtDamagePopover *self)
{
  deal_damage (self, self->usual);
}

static void
hurt_action (GtkWidget *widget, const char *action, GVariant *wound)
{
  deal_damage (MT_DAMAGE_POPOVER (widget), g_variant_get_string (wound, NULL));
}

static void
run_healing_command (MtDamagePopover *self, gboolean (*command) (MtChange *, int, int))
{
  MtChange *change = mt_window_state_begin (self->window_state);

  command (change, self->character, read_amount (self, change));
  commit_or_show_error (self, change);
}

static void
heal (MtDamagePopover *self)
{
  run_healing_command (self, mt_command_heal);
}

static void
set_temporary (MtDamagePopover *self)
{
  run_healing_command (self, mt_command_set_temporary_health);
}

static void
clear_error (MtDamagePopover *self)
{
  mt_widget_show_error (self->error_label, self->amount_entry, NULL);
}

static void
show_character (GtkPopover *popover)
{
  const MtDamagePopover *self = MT_DAMAGE_POPOVER (popover);
  const MtCharacter *character = mt_window_state_get_character (self->window_state);
  g_autofree char *health =
      mt_health_describe (mt_window_state_get_campaign (self->window_state), character);

  gtk_label_set_text (self->title_label, character->name);
  gtk_label_set_text (self->health_label, health);
}

static void
mt_damage_popover_class_init (MtDamagePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "damage.hurt", "s", hurt_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/fight/mt-damage-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, MtDamagePopover, title_label);
  gtk_widget_class_bind_template_child (widget_class, MtDamagePopover, health_label);
  gtk_widget_class_bind_template_child (widget_class, MtDamagePopover, amount_entry);
  gtk_widget_class_bind_template_child (widget_class, MtDamagePopover, hurt_box);
  gtk_widget_class_bind_template_child (widget_class, MtDamagePopover, temporary_button);
  gtk_widget_class_bind_template_child (widget_class, MtDamagePopover, error_label);
  gtk_widget_class_bind_template_callback (widget_class, hurt_as_usual);
  gtk_widget_class_bind_template_callback (widget_class, heal);
  gtk_widget_class_bind_template_callback (widget_class, set_temporary);
  gtk_widget_class_bind_template_callback (widget_class, clear_error);
}

static void
mt_damage_popover_init (MtDamagePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mt_damage_popover_new (MtWindowState *window_state)
{
  MtDamagePopover *self = g_object_new (MT_TYPE_DAMAGE_POPOVER, NULL);
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  const MtCharacter *character = mt_window_state_get_character (window_state);
  g_autofree char *wound = mt_window_state_recall (window_state, "wound");

  self->window_state = window_state;
  self->character = character->id;
  self->usual =
      mt_wound_buttons_fill (self->hurt_box, campaign->game, "damage.hurt", wound, _ ("Damage"));
  gtk_widget_set_visible (self->temporary_button, campaign->game->health.wounds->len == 0);
  if (!campaign->game->dice.pool_is_dice)
    gtk_entry_set_placeholder_text (self->amount_entry,
                                    mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_REAL_DICE)
                                        ? _ ("Total")
                                        : _ ("7, or 2d6 + 3"));
  else
    gtk_editable_set_text (GTK_EDITABLE (self->amount_entry), "1");
  mt_popover_follow (GTK_POPOVER (self), window_state, show_character);
  return GTK_WIDGET (self);
}
