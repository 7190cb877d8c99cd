#include "app/roll/mt-result-card.h"

#include <glib/gi18n.h>

#include "app/fight/mt-damage-bar.h"
#include "app/fight/mt-step-bar.h"
#include "app/group/mt-group-list.h"
#include "app/roll/mt-dice-picker.h"
#include "app/roll/mt-offered-roll-button.h"
#include "app/tray/mt-dice-tray.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-roll-group.h"
#include "campaign/values/mt-dice-pool.h"
#include "commands/rolling/mt-extended-actions.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-refund.h"
#include "game/mt-outcomes.h"
#include "history/mt-contest-text.h"
#include "history/mt-throw-text.h"
#include "workspace/views/mt-history-search.h"
#include "workspace/views/mt-next-roll.h"

struct _MtResultCard
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  const MtGame *game;
  MtRoll *roll;  /* the one in the tray */
  char *working; /* of that roll, or NULL */
  int refunded;  /* the character who is offered a refund, or MT_NOBODY */

  MtDamageBar *damage_bar;
  MtStepBar *step_bar;
  GtkWidget *group_list;
  MtDicePicker *dice_picker;

  GtkOverlay *tray_overlay;
  MtDiceTray *tray;
  GtkLabel *standing_label;
  GtkWidget *words;
  GtkLabel *result_label;
  GtkLabel *caption_label;
  GtkWidget *open_box;
  GtkWidget *succeeded_button;
  GtkWidget *failed_button;
  GtkButton *accept_button;
  GtkWidget *refund_box;
  GtkLabel *refund_label;
};

G_DEFINE_FINAL_TYPE (MtResultCard, mt_result_card, GTK_TYPE_BOX)

static void
settle (MtResultCard *self, MtVerdict verdict)
{
  const MtOutcome *outcome = mt_outcomes_find_plain (self->game, verdict, 0);
  MtChange *change = mt_window_state_begin (self->window_state);

  mt_command_settle (change, outcome != NULL ? outcome->id : NULL);
  mt_window_state_commit (self->window_state, change, NULL);
}

static void
accept (MtResultCard *self)
{
  settle (self, MT_VERDICT_UNKNOWN);
}

void
mt_result_card_accept (MtResultCard *self)
{
  const gboolean is_open =
      self->roll != NULL
          ? self->roll->open
          : gtk_widget_get_visible (self->group_list)
                && mt_campaign_has_open_roll (mt_window_state_get_campaign (self->window_state));

  if (gtk_widget_get_visible (GTK_WIDGET (self->damage_bar)))
    mt_damage_bar_deal (self->damage_bar);
  else if (is_open && !mt_step_bar_shows_blow (self->step_bar))
    accept (self);
  else
    mt_step_bar_roll (self->step_bar);
}

void
mt_result_card_start_picking (MtResultCard *self)
{
  if (!mt_dice_picker_start_picking (self->dice_picker))
    mt_window_state_tell (self->window_state, _ ("No dice can be picked for a reroll now."), NULL,
                          NULL);
}

static void
say_succeeded (MtResultCard *self)
{
  settle (self, MT_VERDICT_SUCCEEDED);
}

static void
say_failed (MtResultCard *self)
{
  settle (self, MT_VERDICT_FAILED);
}

static void
refund (MtResultCard *self)
{
  mt_window_state_run_for (self->window_state, mt_command_refund, self->refunded);
}

static void
decline (MtResultCard *self)
{
  mt_window_state_run_for (self->window_state, mt_command_decline_refund, self->refunded);
}

/* The words keep their room while the dice fall, so that nothing jumps when they land. */
static void
reveal (MtResultCard *self)
{
  gtk_widget_set_opacity (self->words, mt_dice_tray_is_playing (self->tray) ? 0 : 1);
  gtk_widget_set_can_target (GTK_WIDGET (self->dice_picker), !mt_dice_tray_is_playing (self->tray));
}

static void
append_unless_named (GString *text, const char *working, const char *label)
{
  if (strstr (working, label) == NULL)
    mt_text_append_item (text, " · ", label);
}

/* Names the check whose dice were laid beside those of the roll, as in "Rouse Check (8)". */
static void
append_check (GString *text, const MtRoll *roll, const MtSpend *spend)
{
  if (spend == NULL || spend->check == NULL)
    return;
  mt_text_append_item (text, " · ", spend->check->label);
  MT_EACH_IN_ARRAY (const MtDie, die, roll->throw->dice)
    if (die->cause == MT_CAUSE_ADDED && die->fate == MT_FATE_DROPPED)
      g_string_append_printf (text, "\u00a0(%d)", die->face);
}

static char *
describe (const MtCampaign *campaign, const MtRoll *roll, const char *working)
{
  const MtCharacter *roller = mt_campaign_get_character (campaign, roll->roller);
  const MtCharacter *opponent = mt_campaign_get_character (campaign, roll->opponent);
  const int face = mt_throw_get_lead_face (roll->throw);
  g_autofree char *pool = working != NULL
                              ? g_strdup (working)
                              : mt_dice_pool_describe_record (roll->pool, campaign->game);
  g_autoptr (GPtrArray) options = mt_roll_list_options (roll, campaign->game);
  /* The line above it then names both sides and the target. */
  const gboolean is_hit = mt_roll_is_hit_or_miss (roll);
  GString *text = g_string_new (roller != NULL && !is_hit ? roller->name : NULL);

  if (roll->secret)
    mt_text_append_item (text, " · ", _ ("in secret"));
  if (*pool != '\0')
    mt_text_append_item (text, " · ", pool);
  if (opponent != NULL && !is_hit)
    {
      g_autofree char *against = g_strdup_printf (_ ("vs. %s"), opponent->name);

      mt_text_append_item (text, " · ", against);
    }
  if (roll->goal.has_target && campaign->game->dice.takes_target
      && (!is_hit || campaign->game->dice.counts_successes))
    {
      g_autofree char *target = g_strdup_printf (_ ("target %d"), roll->goal.target);

      mt_text_append_item (text, " · ", target);
    }
  if (face > 0
      && (mt_face_range_has (roll->goal.sure_hit, face)
          || mt_face_range_has (roll->goal.sure_miss, face)))
    {
      g_autofree char *natural = g_strdup_printf (_ ("a natural %d"), face);

      mt_text_append_item (text, " · ", natural);
    }
  if (roll->difficulty > 0)
    {
      g_autofree char *difficulty = g_strdup_printf (_ ("difficulty %d"), roll->difficulty);

      mt_text_append_item (text, " · ", difficulty);
    }
  if (roll->chance)
    mt_text_append_item (text, " · ", _ ("a chance die"));
  MT_EACH (const MtRollOption, option, options)
    append_unless_named (text, pool, option->label);
  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    {
      append_unless_named (text, pool, mt_named_get_label (campaign->game->spends, use->spend));
      append_check (text, roll, mt_named_find (campaign->game->spends, use->spend));
    }
  return g_string_free (text, FALSE);
}

/* How the contest or the extended action stands that the roll is part of, and what a roll without a
 * target would come to. */
static char *
describe_standing (const MtCampaign *campaign, const MtRoll *roll)
{
  const MtCharacter *roller = mt_campaign_get_character (campaign, roll->roller);
  const MtExtendedAction *extended_action =
      roller != NULL ? mt_items_find (roller->extended_actions, roll->extended_action) : NULL;
  g_autofree char *standing = extended_action != NULL && !roll->open
                                  ? mt_extended_action_describe (extended_action)
                                  : mt_contest_describe (campaign, roll);
  g_autofree char *outcomes_if = mt_roll_describe_outcomes_if (roll, campaign->game);
  g_autofree char *blow = mt_blow_describe_roll (campaign, roll);
  GString *text = g_string_new (blow != NULL ? blow : standing);

  mt_throw_append_cancelled (text, "\n", roll->throw, campaign->game);
  if (*outcomes_if != '\0' && roll->contest != MT_CONTEST_ANSWERED)
    mt_text_append_item (text, "\n", outcomes_if);
  return g_string_free (text, FALSE);
}

static void
show_words (MtResultCard *self, const MtCampaign *campaign)
{
  const MtRoll *roll = self->roll;
  const gboolean awaits_verdict =
      roll != NULL && mt_roll_awaits_verdict (roll) && roll->contest == MT_CONTEST_NONE;
  g_autofree char *standing = roll != NULL ? describe_standing (campaign, roll) : NULL;
  const MtVerdict verdict = roll != NULL ? mt_roll_get_verdict (roll) : MT_VERDICT_UNKNOWN;
  const gboolean is_open = roll != NULL && roll->open;
  const MtResult result =
      roll != NULL ? mt_roll_get_result (roll, campaign->game) : (MtResult){ FALSE };
  g_autofree char *title = result.has_worth || result.outcome != NULL
                               ? mt_result_describe (&result, campaign->game)
                               : NULL;
  g_autofree char *caption = roll != NULL ? describe (campaign, roll, self->working)
                                          : g_strdup (_ ("The dice land here."));

  mt_label_show (self->result_label, title);
  mt_widget_set_class (self->result_label, "error", verdict == MT_VERDICT_FUMBLED);
  mt_widget_set_class (self->result_label, "special",
                       roll != NULL && mt_roll_is_triumph (roll, campaign->game));
  mt_label_set_text (self->caption_label, caption);
  mt_widget_set_tooltip (self->caption_label, roll != NULL ? caption : NULL);
  gtk_widget_set_visible (self->open_box, is_open);
  mt_label_show (self->standing_label, standing);
  gtk_widget_set_visible (self->succeeded_button, awaits_verdict);
  gtk_widget_set_visible (self->failed_button, awaits_verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->accept_button),
                          !awaits_verdict || (is_open && mt_roll_get_pending (roll) != NULL));
}

static void
show_refund (MtResultCard *self, const MtCampaign *campaign)
{
  const int ids[] = { mt_window_state_get_selected (self->window_state) };
  g_autoptr (MtCampaign) in_view = mt_campaign_narrow (campaign, ids, G_N_ELEMENTS (ids));

  self->refunded = MT_NOBODY;
  MT_EACH (const MtCharacter, character, in_view->characters)
    if (character->receipt.offered
        && mt_visibility_shows_character (mt_window_state_get_visibility (self->window_state),
                                          character))
      {
        g_autofree char *text =
            g_strdup_printf (_ ("%s bought only a chance die."), character->name);

        self->refunded = character->id;
        mt_label_set_text (self->refund_label, text);
      }
  gtk_widget_set_visible (self->refund_box, self->refunded != MT_NOBODY);
}

static gboolean
has_same_dice (const MtRoll *roll, const MtRoll *other)
{
  return roll != NULL && other != NULL && roll->stamp == other->stamp
         && roll->throw->dice->len == other->throw->dice->len;
}

static void
refresh (MtResultCard *self, const MtChange *change)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (MtRoll) earlier = g_steal_pointer (&self->roll);

  if (campaign == NULL)
    return;
  if (campaign->game != self->game)
    mt_dice_tray_set_game (self->tray, campaign->game);
  self->game = campaign->game;
  /* A group's list takes the place of the tray. */
  gtk_widget_set_visible (GTK_WIDGET (self->tray_overlay),
                          !gtk_widget_get_visible (self->group_list));
  gtk_widget_set_visible (GTK_WIDGET (self->caption_label),
                          !gtk_widget_get_visible (self->group_list));
  if (mt_window_state_get_visible_roll (self->window_state) != NULL
      && !mt_roll_group_exists (campaign))
    self->roll = mt_roll_ref (campaign->roll);

  if (self->roll != earlier)
    {
      g_free (self->working);
      self->working =
          mt_history_describe_latest_working (mt_window_state_get_workspace (self->window_state));
    }
  if (self->roll != NULL && change != NULL && change->first_new_die != MT_NO_NEW_DICE)
    mt_dice_tray_play (self->tray, self->roll->throw, change->first_new_die);
  else if (self->roll != earlier && (change == NULL || !has_same_dice (self->roll, earlier)))
    mt_dice_tray_show (self->tray, self->roll != NULL ? self->roll->throw : NULL);

  show_words (self, campaign);
  show_refund (self, campaign);
  if (change != NULL && self->roll != NULL && !has_same_dice (self->roll, earlier))
    mt_widget_scroll_into_view (self->words);
  reveal (self);
}

static void
mt_result_card_finalize (GObject *object)
{
  g_clear_pointer (&MT_RESULT_CARD (object)->roll, mt_roll_unref);
  g_free (MT_RESULT_CARD (object)->working);
  G_OBJECT_CLASS (mt_result_card_parent_class)->finalize (object);
}

static void
mt_result_card_class_init (MtResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_result_card_finalize;
  g_type_ensure (MT_TYPE_DICE_TRAY);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/roll/mt-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, tray_overlay);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, tray);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, words);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, result_label);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, standing_label);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, caption_label);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, open_box);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, succeeded_button);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, failed_button);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, accept_button);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, refund_box);
  gtk_widget_class_bind_template_child (widget_class, MtResultCard, refund_label);
  gtk_widget_class_bind_template_callback (widget_class, accept);
  gtk_widget_class_bind_template_callback (widget_class, say_succeeded);
  gtk_widget_class_bind_template_callback (widget_class, say_failed);
  gtk_widget_class_bind_template_callback (widget_class, refund);
  gtk_widget_class_bind_template_callback (widget_class, decline);
}

static void
mt_result_card_init (MtResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->tray, "landed", G_CALLBACK (reveal), self, G_CONNECT_SWAPPED);
}

void
mt_result_card_veil (MtResultCard *self, GtkWidget *widget)
{
  g_object_bind_property (self->words, "opacity", widget, "opacity", G_BINDING_SYNC_CREATE);
}

GtkWidget *
mt_result_card_new (MtWindowState *window_state)
{
  MtResultCard *self = g_object_new (MT_TYPE_RESULT_CARD, NULL);

  self->window_state = window_state;
  self->dice_picker = mt_dice_picker_new (window_state);
  gtk_overlay_add_overlay (self->tray_overlay, GTK_WIDGET (self->dice_picker));
  mt_result_card_veil (self, GTK_WIDGET (self->dice_picker));
  self->damage_bar = mt_damage_bar_new (window_state);
  self->step_bar = mt_step_bar_new (window_state);
  self->group_list = mt_group_list_new (window_state);
  gtk_box_prepend (GTK_BOX (self), self->group_list);
  gtk_box_append (GTK_BOX (self->words), GTK_WIDGET (self->step_bar));
  gtk_box_append (GTK_BOX (self->words), GTK_WIDGET (self->damage_bar));
  gtk_box_append (GTK_BOX (self->words), mt_offered_roll_button_new (window_state));
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
