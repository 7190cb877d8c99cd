#include "app/roll/mt-real-dice-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "commands/rolling/mt-open-roll.h"
#include "game/mt-outcomes.h"

struct _MtRealDiceBar
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  char *waiting_pool;    /* the draft's, from when a spend began to wait for its dice; or NULL */
  gboolean tells_result; /* the last roll was recorded by its result, and not by its faces */

  GtkEntry *faces_entry;
  GtkEntry *result_entry;
  GtkWidget *verdict_box;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtRealDiceBar, mt_real_dice_bar, GTK_TYPE_BOX)

static const MtRollUse *
get_waiting_spend (MtRealDiceBar *self)
{
  const MtRoll *open =
      mt_campaign_get_open_roll (mt_window_state_get_campaign (self->window_state));

  return open != NULL ? mt_roll_get_pending (open) : NULL;
}

/* The spend whose dice the fields take. Once another pool is shown, they are for that roll. */
static const MtRollUse *
get_pending (MtRealDiceBar *self)
{
  const MtRollDraft *draft = mt_window_state_get_draft (self->window_state);

  return self->waiting_pool == NULL || *draft->pool == '\0' || draft->rolled
                 || g_str_equal (draft->pool, self->waiting_pool)
             ? get_waiting_spend (self)
             : NULL;
}

/* Such as "Faces for Reroll (2, 3)", with the faces of any dice that were picked up. */
static char *
make_prompt (const MtCampaign *campaign, const MtRollUse *pending)
{
  g_autofree char *prompt = g_strdup_printf (
      _ ("Faces for %s"), mt_named_get_label (campaign->game->spends, pending->spend));
  g_autoptr (GString) faces = g_string_new (NULL);

  /* A die that an option dropped or a check laid beside the roll is not one of those. */
  MT_EACH_IN_ARRAY (const MtDie, die, campaign->roll->throw->dice)
    if (campaign->game->dice.counts_successes && die->fate == MT_FATE_DROPPED
        && die->cause != MT_CAUSE_ADDED)
      g_string_append_printf (faces, "%s%d", faces->len > 0 ? ", " : "", die->face);
  return faces->len > 0 ? g_strdup_printf (_ ("%s (%s)"), prompt, faces->str)
                        : g_steal_pointer (&prompt);
}

static void
clear_error (MtRealDiceBar *self)
{
  mt_widget_show_error (self->error_label, self->faces_entry, NULL);
  mt_widget_show_error (self->error_label, self->result_entry, NULL);
}

static void
clear_fields (MtRealDiceBar *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->faces_entry), "");
  gtk_editable_set_text (GTK_EDITABLE (self->result_entry), "");
}

static void
record (MtRealDiceBar *self, const char *typed_faces, const char *typed_result)
{
  /* Beginning a change may end a scope, which clears the fields. */
  g_autofree char *faces = g_strdup (typed_faces);
  g_autofree char *result = g_strdup (typed_result);
  g_autoptr (GError) error = NULL;

  if (get_pending (self) != NULL)
    {
      MtChange *change = mt_window_state_begin (self->window_state);

      mt_command_complete_roll (change, faces, result);
      mt_window_state_commit (self->window_state, change, &error);
    }
  else if (mt_window_state_roll (self->window_state, faces, result, &error))
    self->tells_result = faces == NULL;

  if (error != NULL)
    {
      GtkEntry *entry = faces != NULL ? self->faces_entry : self->result_entry;
      const gboolean has_good_target =
          mt_roll_draft_check_target (mt_window_state_get_draft (self->window_state),
                                      mt_window_state_get_campaign (self->window_state), NULL);

      mt_widget_show_error (self->error_label, has_good_target ? entry : NULL, error);
      return;
    }
  clear_fields (self);
  /* In a fight, what follows a roll is a key and seldom more faces. */
  if (mt_campaign_is_fighting (mt_window_state_get_campaign (self->window_state))
      && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
}

static void
record_faces (MtRealDiceBar *self)
{
  record (self, gtk_editable_get_text (GTK_EDITABLE (self->faces_entry)), NULL);
}

static void
record_result (MtRealDiceBar *self)
{
  record (self, NULL, gtk_editable_get_text (GTK_EDITABLE (self->result_entry)));
}

static void
record_either (MtRealDiceBar *self)
{
  if (gtk_entry_get_text_length (self->faces_entry) == 0
      && gtk_entry_get_text_length (self->result_entry) > 0)
    record_result (self);
  else
    record_faces (self);
}

static void
record_verdict (MtRealDiceBar *self, MtVerdict verdict)
{
  record (
      self, NULL,
      mt_outcomes_find_plain (mt_window_state_get_campaign (self->window_state)->game, verdict, 0)
          ->id);
}

static void
record_success (MtRealDiceBar *self)
{
  record_verdict (self, MT_VERDICT_SUCCEEDED);
}

static void
record_failure (MtRealDiceBar *self)
{
  record_verdict (self, MT_VERDICT_FAILED);
}

static void
refresh (MtRealDiceBar *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const gboolean is_on =
      campaign != NULL && mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_REAL_DICE);
  g_autofree char *prompt = NULL;
  const MtRollUse *pending = NULL;
  const MtDiceRules *dice = NULL;
  const char *result = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_on);
  if (!is_on)
    {
      gtk_widget_set_visible (self->verdict_box, FALSE);
      return;
    }

  dice = &campaign->game->dice;
  pending = get_pending (self);
  result = dice->counts_successes ? _ ("Successes") : _ ("Total");
  if (pending != NULL)
    prompt = make_prompt (campaign, pending);
  else
    prompt =
        g_strdup (mt_game_get_main_dice (campaign->game)->dice.sides == 10 && !dice->has_symbols
                      ? _ ("Faces, 0 for ten")
                      : C_ ("thrown", "Faces"));

  gtk_entry_set_placeholder_text (self->faces_entry, prompt);
  gtk_entry_set_placeholder_text (self->result_entry, result);
  mt_widget_name (self->result_entry, result);
  mt_widget_set_tooltip (self->faces_entry,
                         dice->has_symbols || dice->all_kinds->len > 1
                             ? _ ("The face numbers, kind by kind as in the breakdown")
                             : _ ("The first throw, then each die that was added or rerolled"));
  mt_widget_set_tooltip (self->result_entry,
                         dice->has_symbols
                             ? _ ("Successes, then any Criticals left over: “2”, “2 +1” or “2 -1”")
                             : NULL);
  /* The open roll has two such buttons of its own while its outcome is unknown. */
  gtk_widget_set_visible (self->verdict_box,
                          !dice->pool_is_dice
                              && (campaign->roll == NULL || !campaign->roll->open
                                  || mt_roll_get_verdict (campaign->roll) != MT_VERDICT_UNKNOWN));
  clear_error (self);
  if (get_waiting_spend (self) == NULL)
    g_clear_pointer (&self->waiting_pool, g_free);
  else if (self->waiting_pool == NULL)
    {
      self->waiting_pool = g_strdup (mt_window_state_get_draft (self->window_state)->pool);
      mt_real_dice_bar_start_typing (self);
    }
}

void
mt_real_dice_bar_start_typing (MtRealDiceBar *self)
{
  /* A roll that was told as a total has no faces to add a die to. */
  const gboolean needs_total =
      get_pending (self) != NULL
          ? !mt_roll_has_faces (mt_window_state_get_campaign (self->window_state)->roll)
          : self->tells_result;

  gtk_widget_grab_focus (GTK_WIDGET (needs_total ? self->result_entry : self->faces_entry));
}

GtkWidget *
mt_real_dice_bar_get_verdict_buttons (MtRealDiceBar *self)
{
  return self->verdict_box;
}

static void
mt_real_dice_bar_finalize (GObject *object)
{
  g_free (MT_REAL_DICE_BAR (object)->waiting_pool);
  G_OBJECT_CLASS (mt_real_dice_bar_parent_class)->finalize (object);
}

static void
mt_real_dice_bar_class_init (MtRealDiceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_real_dice_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/roll/mt-real-dice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MtRealDiceBar, faces_entry);
  gtk_widget_class_bind_template_child (widget_class, MtRealDiceBar, result_entry);
  gtk_widget_class_bind_template_child (widget_class, MtRealDiceBar, verdict_box);
  gtk_widget_class_bind_template_child (widget_class, MtRealDiceBar, error_label);
  gtk_widget_class_bind_template_callback (widget_class, clear_error);
  gtk_widget_class_bind_template_callback (widget_class, record_faces);
  gtk_widget_class_bind_template_callback (widget_class, record_result);
  gtk_widget_class_bind_template_callback (widget_class, record_either);
  gtk_widget_class_bind_template_callback (widget_class, record_success);
  gtk_widget_class_bind_template_callback (widget_class, record_failure);
}

static void
mt_real_dice_bar_init (MtRealDiceBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mt_entry_pass_on_undo (self->faces_entry);
  mt_entry_pass_on_undo (self->result_entry);
}

MtRealDiceBar *
mt_real_dice_bar_new (MtWindowState *window_state)
{
  MtRealDiceBar *self = g_object_new (MT_TYPE_REAL_DICE_BAR, NULL);

  self->window_state = window_state;
  mt_window_state_watch_draft (window_state, self, G_CALLBACK (refresh));
  mt_widget_connect (self, window_state, "scope-ending", G_CALLBACK (clear_fields));
  return self;
}
