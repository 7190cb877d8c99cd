#include "app/fight/mt-damage-bar.h"

#include <glib/gi18n.h>

#include "app/fight/mt-wound-buttons.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-bidi.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "commands/rolling/mt-blows.h"

struct _MtDamageBar
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  char *shown;   /* identifies the attack that is shown */
  char *offered; /* the amount that the field was filled with, or NULL */
  int roller;
  const char *usual; /* the wound's id, or "" */

  GtkLabel *prompt_label;
  GtkEditable *amount_entry;
  GtkBox *button_box;
  GtkLabel *error_label;
  GtkCheckButton *armor_check; /* says what the armor does, and can leave it out */
};

G_DEFINE_FINAL_TYPE (MtDamageBar, mt_damage_bar, GTK_TYPE_BOX)

static void
deal_damage (MtDamageBar *self, const char *wound)
{
  g_autofree char *amount = g_strdup (gtk_editable_get_text (self->amount_entry));
  g_autoptr (GError) error = NULL;
  MtChange *change = NULL;

  if (*amount == '\0')
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->amount_entry));
      return;
    }

  mt_wound_buttons_remember (self->window_state, self->roller, wound);
  change = mt_window_state_begin (self->window_state);
  mt_damage_refuse_real_dice (change, self->roller, amount);
  /* The attack's own amount may differ between kinds of wound. A typed one is dealt as it is. */
  mt_command_deal_damage (
      change,
      &(MtDealRequest){ .amount = g_strcmp0 (amount, self->offered) != 0 ? amount : NULL,
                        .wound = *wound != '\0' ? wound : NULL,
                        .ignores_armor = !gtk_check_button_get_active (self->armor_check) });
  /* The bar is about to hide. Move the focus, so that the next key does not reach a neighbouring
   * widget. */
  if (change->error == NULL && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
  if (!mt_window_state_commit (self->window_state, change, &error))
    {
      mt_widget_show_error (self->error_label, self->amount_entry, error);
      mt_widget_scroll_into_view (GTK_WIDGET (self));
    }
}

void
mt_damage_bar_deal (MtDamageBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    deal_damage (self, self->usual);
}

static void
deal_action (GtkWidget *widget, const char *action, GVariant *wound)
{
  deal_damage (MT_DAMAGE_BAR (widget), g_variant_get_string (wound, NULL));
}

static void
show_armor (MtDamageBar *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autofree char *shown = NULL;
  g_autofree char *text = NULL;
  int amount = 0;

  if (mt_attack_get_pending (campaign) != NULL
      && mt_text_parse_int (gtk_editable_get_text (self->amount_entry), 0, MT_MAX_TRAIT_VALUE,
                            &amount, NULL))
    text = mt_blow_describe_armor (campaign, amount, *self->usual != '\0' ? self->usual : NULL);
  shown = text != NULL ? mt_bidi_isolate (text) : NULL;
  gtk_check_button_set_label (self->armor_check, shown);
  gtk_widget_set_visible (GTK_WIDGET (self->armor_check), !mt_text_is_empty (text));
}

static void
clear_error (MtDamageBar *self)
{
  mt_widget_show_error (self->error_label, self->amount_entry, NULL);
  show_armor (self);
}

/* Such as "Superficial 2 · Aggravated 3"; NULL if each kind of wound gets the @usual amount. */
static char *
list_amounts (const MtCampaign *campaign, const char *usual)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean differ = FALSE;

  MT_EACH (const MtWound, wound, campaign->game->health.wounds)
    {
      g_autofree char *amount = mt_attack_format_damage (campaign, wound->id);
      g_autofree char *item = g_strconcat (wound->label, "\u00a0", amount, NULL);

      differ |= g_strcmp0 (amount, usual) != 0;
      mt_text_append_item (text, " · ", item);
    }
  return differ ? g_strdup (text->str) : NULL;
}

static void
refresh (MtDamageBar *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtRoll *attack = campaign != NULL ? mt_attack_get_pending (campaign) : NULL;
  const gboolean is_shown =
      attack != NULL && mt_blow_get_step (campaign, NULL) == MT_STEP_WOUND
      && mt_visibility_shows_roll (mt_window_state_get_visibility (self->window_state), campaign,
                                   attack);
  const MtBlow blow = is_shown ? mt_attack_get_blow (attack) : (MtBlow){ MT_NOBODY };
  const MtCharacter *target = is_shown ? mt_campaign_get_character (campaign, blow.target) : NULL;
  g_autofree char *wound = blow.wound != NULL || !is_shown
                               ? g_strdup (blow.wound)
                               : mt_wound_buttons_recall (self->window_state, blow.attacker);
  g_autofree char *amount = is_shown ? mt_attack_format_damage (campaign, wound) : NULL;
  const gboolean is_typed =
      amount != NULL && mt_damage_needs_real_dice (campaign, blow.attacker, amount);
  g_autofree char *prompt =
      is_typed ? g_strdup_printf (_ ("Roll %s and type the total."), amount) : NULL;
  g_autofree char *earlier = g_steal_pointer (&self->shown);
  g_autofree char *label = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  if (!is_shown)
    return;

  if (attack->role == MT_ROLE_SAVE)
    label = g_strdup (_ ("Damage All"));
  else
    label = target != NULL
                ? g_strdup_printf (C_ ("deal it to a character", "Damage %s"), target->name)
                : g_strdup (is_typed ? _ ("Damage") : _ ("Roll Damage"));
  self->shown =
      g_strdup_printf ("%d %d %s %s", attack->stamp, is_typed, label, amount != NULL ? amount : "");
  if (g_strcmp0 (self->shown, earlier) == 0)
    {
      show_armor (self);
      return;
    }

  if (prompt == NULL && amount != NULL)
    prompt = list_amounts (campaign, amount);
  g_free (self->offered);
  self->offered = g_strdup (amount);
  self->usual =
      mt_wound_buttons_fill (self->button_box, campaign->game, "attack.deal", wound, label);
  gtk_editable_set_width_chars (self->amount_entry, campaign->game->health.wounds->len > 0 ? 3 : 9);
  gtk_editable_set_text (self->amount_entry, amount != NULL && !is_typed ? amount : "");
  mt_label_show (self->prompt_label, prompt);
  gtk_check_button_set_active (self->armor_check, TRUE);
  show_armor (self);
  self->roller = blow.attacker;
  mt_widget_scroll_into_view (GTK_WIDGET (self));
  if (is_typed && mt_roll_get_verdict (attack) == MT_VERDICT_SUCCEEDED)
    gtk_widget_grab_focus (GTK_WIDGET (self->amount_entry));
}

static void
mt_damage_bar_finalize (GObject *object)
{
  g_free (MT_DAMAGE_BAR (object)->shown);
  g_free (MT_DAMAGE_BAR (object)->offered);
  G_OBJECT_CLASS (mt_damage_bar_parent_class)->finalize (object);
}

static void
mt_damage_bar_class_init (MtDamageBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_damage_bar_finalize;
  gtk_widget_class_install_action (widget_class, "attack.deal", "s", deal_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/fight/mt-damage-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MtDamageBar, prompt_label);
  gtk_widget_class_bind_template_child (widget_class, MtDamageBar, amount_entry);
  gtk_widget_class_bind_template_child (widget_class, MtDamageBar, button_box);
  gtk_widget_class_bind_template_child (widget_class, MtDamageBar, error_label);
  gtk_widget_class_bind_template_callback (widget_class, mt_damage_bar_deal);
  gtk_widget_class_bind_template_callback (widget_class, clear_error);
}

static void
mt_damage_bar_init (MtDamageBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mt_entry_pass_on_undo (self->amount_entry);
  self->armor_check = g_object_new (GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->armor_check));
}

MtDamageBar *
mt_damage_bar_new (MtWindowState *window_state)
{
  MtDamageBar *self = g_object_new (MT_TYPE_DAMAGE_BAR, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return self;
}
