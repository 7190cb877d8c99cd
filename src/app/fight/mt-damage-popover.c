#include "app/fight/mt-damage-popover.h"

#include <glib/gi18n.h>

#include "app/fight/mt-wound-buttons.h"
#include "app/roster/mt-selection-bar.h"
#include "app/widgets/mt-form.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "commands/rolling/mt-attack.h"
#include "commands/sheet/mt-health-commands.h"
#include "commands/sheet/mt-rests.h"

struct _MtDamagePopover
{
  GtkPopover parent_instance;

  MtWindowState *window_state;
  GArray *characters; /* ids */
  const char *usual;  /* the wound's id, or "" */

  GtkLabel *title_label;
  GtkLabel *health_label;
  GtkEntry *amount_entry;
  GtkBox *hurt_box;
  GtkWidget *temporary_button;
  GtkWidget *hit_die_button;
  GtkLabel *error_label;
  GtkDropDown *type_choice; /* NULL in a game without types of damage */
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
  const char *type = mt_choice_read (
      self->type_choice, mt_window_state_get_campaign (self->window_state)->game->health.types);
  MtChange *change = NULL;
  int amount = 0;

  mt_wound_buttons_remember (self->window_state, MT_NOBODY, wound);
  change = mt_window_state_begin (self->window_state);
  amount = read_amount (self, change);
  MT_EACH_IN_ARRAY (const int, id, self->characters)
    mt_command_damage (change, *id, amount, *wound != '\0' ? wound : type);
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
  const int amount = read_amount (self, change);

  MT_EACH_IN_ARRAY (const int, id, self->characters)
    command (change, *id, amount);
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

/* With real dice, the amount is the face of the die. */
static void
spend_hit_die (MtDamagePopover *self)
{
  MtChange *change = mt_window_state_begin (self->window_state);
  const char *face = mt_campaign_get_option (change->campaign, MT_CAMPAIGN_OPTION_REAL_DICE)
                         ? gtk_editable_get_text (GTK_EDITABLE (self->amount_entry))
                         : NULL;

  mt_command_spend_hit_die (change, g_array_index (self->characters, int, 0), face);
  commit_or_show_error (self, change);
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
  g_autofree char *names = mt_selection_describe (self->window_state);
  const int hit_dice =
      mt_hit_dice_count (mt_window_state_get_campaign (self->window_state), character);
  g_autofree char *label = g_strdup_printf (_ ("Spend a Hit Die (%d left)"), hit_dice);

  mt_label_set_text (self->title_label, names);
  mt_label_show (self->health_label, self->characters->len == 1 ? health : NULL);
  gtk_button_set_label (GTK_BUTTON (self->hit_die_button), label);
  gtk_widget_set_visible (
      self->hit_die_button,
      hit_dice > 0 && self->characters->len == 1 && !character->npc
          && !mt_campaign_is_fighting (mt_window_state_get_campaign (self->window_state)));
}

static void
mt_damage_popover_finalize (GObject *object)
{
  g_array_unref (MT_DAMAGE_POPOVER (object)->characters);
  G_OBJECT_CLASS (mt_damage_popover_parent_class)->finalize (object);
}

static void
mt_damage_popover_class_init (MtDamagePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_damage_popover_finalize;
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
  GtkBox *form = GTK_BOX (gtk_popover_get_child (GTK_POPOVER (self)));
  g_autofree char *wound = mt_wound_buttons_recall (window_state, MT_NOBODY);

  self->window_state = window_state;
  self->characters = mt_window_state_list_selection (window_state);
  self->hit_die_button = g_object_new (GTK_TYPE_BUTTON, NULL);
  g_signal_connect_swapped (self->hit_die_button, "clicked", G_CALLBACK (spend_hit_die), self);
  gtk_box_insert_child_after (form, self->hit_die_button,
                              gtk_widget_get_parent (self->temporary_button));
  if (mt_health_is_points (campaign->game) && campaign->game->health.types->len > 0)
    {
      self->type_choice = mt_choice_new (_ ("No Type"), campaign->game->health.types, NULL);
      mt_widget_name (self->type_choice, _ ("Type of damage"));
      gtk_box_insert_child_after (form, GTK_WIDGET (self->type_choice),
                                  GTK_WIDGET (self->amount_entry));
    }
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
