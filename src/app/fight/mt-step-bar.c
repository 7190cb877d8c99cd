#include "app/fight/mt-step-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "commands/rolling/mt-blows.h"
#include "commands/rolling/mt-spends.h"
#include "workspace/views/mt-next-roll.h"

struct _MtStepBar
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtNextRoll next;
  char *shown;       /* identifies what the fields were filled for */
  int defended;      /* the stamp of the attack that the target has chosen to answer, or 0 */
  const char *spend; /* the one that the defender is offered, or NULL */

  GtkLabel *prompt_label;
  GtkEditable *pool_entry;
  GtkDropDown *wound_choice;
  GtkEditable *result_entry;
  GtkToggleButton *spend_toggle;
  GtkButton *roll_button;
  GtkWidget *defend_button;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (MtStepBar, mt_step_bar, GTK_TYPE_BOX)

static gboolean
is_shown (gpointer widget)
{
  return gtk_widget_get_visible (widget);
}

gboolean
mt_step_bar_shows_blow (MtStepBar *self)
{
  return is_shown (self) && self->next.due == MT_DUE_NOTHING;
}

static MtRollRequest
read_request (MtStepBar *self, const MtSpendChoice *spend)
{
  const GPtrArray *wounds = mt_window_state_get_campaign (self->window_state)->game->health.wounds;
  const char *typed = g_intern_string (gtk_editable_get_text (self->result_entry));
  const gboolean takes_faces = self->next.due == MT_DUE_DEATH_SAVE;
  MtRollRequest request = {
    .roller = self->next.roller,
    .pool = is_shown (self->pool_entry) ? g_intern_string (gtk_editable_get_text (self->pool_entry))
                                        : NULL,
    .spends = spend,
    .n_spends = is_shown (self->spend_toggle) && gtk_toggle_button_get_active (self->spend_toggle),
    .real_dice = is_shown (self->result_entry),
  };

  if (is_shown (self->wound_choice))
    request.wound = ((const MtWound *) g_ptr_array_index (
                         wounds, gtk_drop_down_get_selected (self->wound_choice)))
                        ->id;
  if (request.real_dice)
    *(takes_faces ? &request.faces : &request.result) = typed;
  return request;
}

void
mt_step_bar_roll (MtStepBar *self)
{
  const MtSpendChoice spend = { self->spend };
  const MtNextRoll next = self->next;
  g_autoptr (GError) error = NULL;
  MtChange *change = NULL;
  MtRollRequest request;

  if (!is_shown (self))
    return;
  if (is_shown (self->result_entry) && *gtk_editable_get_text (self->result_entry) == '\0')
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->result_entry));
      return;
    }

  request = read_request (self, &spend);
  change = mt_window_state_begin (self->window_state);
  if (next.due != MT_DUE_NOTHING)
    mt_command_roll_due (change, next.due, &request);
  else
    mt_command_roll_step (change, next.step, &request);
  if (change->error == NULL && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
  mt_window_state_commit (self->window_state, change, &error);
  mt_widget_show_error (self->error_label, NULL, error);
}

static void
show_wounds (MtStepBar *self, const MtCampaign *campaign)
{
  const GPtrArray *wounds = campaign->game->health.wounds;
  const gboolean is_asked =
      self->next.due == MT_DUE_NOTHING && self->next.step == MT_STEP_DAMAGE_DICE && wounds->len > 0;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint place = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->wound_choice), is_asked);
  if (!is_asked)
    return;
  MT_EACH (const MtWound, wound, wounds)
    gtk_string_list_append (labels, wound->label);
  g_ptr_array_find ((GPtrArray *) wounds,
                    mt_named_find (wounds, mt_attack_get_blow (campaign->roll).wound), &place);
  gtk_drop_down_set_model (self->wound_choice, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->wound_choice, place);
}

/* A defence is the defender's own action, so it can take the first spend that any roll can. */
static void
show_spend (MtStepBar *self, const MtCampaign *campaign)
{
  g_autoptr (MtCampaign) narrow = mt_campaign_narrow (campaign, NULL, 0);

  self->spend = NULL;
  MT_EACH (const MtSpend, spend, campaign->game->spends)
    if (self->spend == NULL && self->next.due == MT_DUE_NOTHING
        && self->next.step == MT_STEP_DEFENCE && spend->when == MT_WHEN_BEFORE_OWN_ROLL
        && mt_spend_check (narrow, &(MtSpendRequest){ self->next.roller, { spend->id } }, FALSE,
                           NULL))
      {
        self->spend = spend->id;
        gtk_button_set_label (GTK_BUTTON (self->spend_toggle), spend->label);
      }
  gtk_toggle_button_set_active (self->spend_toggle, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->spend_toggle), self->spend != NULL);
}

static void
show_result_entry (MtStepBar *self, const MtCampaign *campaign)
{
  const char *what = campaign->game->dice.counts_successes ? _ ("Successes") : _ ("Total");

  if (self->next.due == MT_DUE_DEATH_SAVE)
    what = C_ ("thrown", "Faces");
  gtk_editable_set_text (self->result_entry, "");
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->result_entry), what);
  gtk_widget_set_visible (GTK_WIDGET (self->result_entry),
                          mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_REAL_DICE));
}

static void
refresh (MtStepBar *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autofree char *earlier = g_steal_pointer (&self->shown);
  g_autofree char *prompt = NULL;
  g_autofree char *pool = NULL;
  const gboolean exists =
      campaign != NULL
      && mt_next_roll_find (campaign, mt_window_state_get_visibility (self->window_state),
                            mt_window_state_get_selected (self->window_state), &self->next);
  const gboolean is_blow = self->next.due == MT_DUE_NOTHING;

  gtk_widget_set_visible (GTK_WIDGET (self), exists);
  if (!exists)
    return;
  if (is_blow && self->defended == campaign->roll->stamp && mt_blow_allows_defence (campaign))
    self->next = (MtNextRoll){ .step = MT_STEP_DEFENCE, .roller = campaign->roll->opponent };

  prompt = mt_next_roll_describe (campaign, &self->next);
  pool = is_blow ? mt_blow_format_amount (campaign, self->next.step, NULL) : NULL;
  self->shown = g_strdup_printf ("%d %d %s %s", is_blow ? campaign->roll->stamp : 0,
                                 mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_REAL_DICE),
                                 prompt, pool != NULL ? pool : "");
  if (g_strcmp0 (self->shown, earlier) == 0)
    return;

  mt_label_set_text (self->prompt_label, prompt);
  gtk_editable_set_text (self->pool_entry, pool != NULL ? pool : "");
  gtk_editable_set_width_chars (self->pool_entry,
                                pool != NULL ? (int) CLAMP (g_utf8_strlen (pool, -1), 3, 20) : 3);
  gtk_widget_set_visible (GTK_WIDGET (self->pool_entry), is_blow);
  gtk_button_set_label (self->roll_button, mt_next_roll_get_label (campaign, &self->next));
  gtk_widget_set_visible (self->defend_button, is_blow && self->next.step != MT_STEP_DEFENCE
                                                   && mt_blow_allows_defence (campaign));
  show_wounds (self, campaign);
  show_spend (self, campaign);
  show_result_entry (self, campaign);
  mt_widget_show_error (self->error_label, NULL, NULL);
  mt_widget_scroll_into_view (GTK_WIDGET (self));
}

static void
defend (MtStepBar *self)
{
  self->defended = mt_window_state_get_campaign (self->window_state)->roll->stamp;
  refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->pool_entry));
}

static void
mt_step_bar_finalize (GObject *object)
{
  g_free (MT_STEP_BAR (object)->shown);
  G_OBJECT_CLASS (mt_step_bar_parent_class)->finalize (object);
}

static void
mt_step_bar_class_init (MtStepBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_step_bar_finalize;
}

static GtkEditable *
entry_new (MtStepBar *self, const char *name, int width)
{
  GtkEditable *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", 1,
                                     "xalign", 0.5, NULL);

  mt_widget_name (entry, name);
  mt_entry_pass_on_undo (entry);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (mt_step_bar_roll), self);
  return entry;
}

static void
mt_step_bar_init (MtStepBar *self)
{
  GtkWidget *line = mt_wrap_box_new ();

  self->prompt_label = GTK_LABEL (mt_wrapped_label_new (NULL, NULL));
  self->pool_entry = entry_new (self, _ ("Dice of this step"), 3);
  self->wound_choice = g_object_new (GTK_TYPE_DROP_DOWN, NULL);
  self->result_entry = entry_new (self, _ ("Result of this step"), 9);
  self->spend_toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, NULL);
  self->roll_button = g_object_new (GTK_TYPE_BUTTON, NULL);
  self->defend_button = gtk_button_new_with_label (_ ("Defend…"));
  self->error_label = GTK_LABEL (mt_error_label_new ());
  mt_widget_name (self->wound_choice, _ ("Wound"));
  gtk_widget_add_css_class (GTK_WIDGET (self->roll_button), "suggested-action");
  g_signal_connect_swapped (self->roll_button, "clicked", G_CALLBACK (mt_step_bar_roll), self);
  g_signal_connect_swapped (self->defend_button, "clicked", G_CALLBACK (defend), self);

  gtk_widget_set_parent (GTK_WIDGET (self->pool_entry), line);
  gtk_widget_set_parent (GTK_WIDGET (self->wound_choice), line);
  gtk_widget_set_parent (GTK_WIDGET (self->spend_toggle), line);
  gtk_widget_set_parent (GTK_WIDGET (self->result_entry), line);
  gtk_widget_set_parent (GTK_WIDGET (self->roll_button), line);
  gtk_widget_set_parent (self->defend_button, line);
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->prompt_label));
  gtk_box_append (GTK_BOX (self), line);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->error_label));
}

MtStepBar *
mt_step_bar_new (MtWindowState *window_state)
{
  MtStepBar *self =
      g_object_new (MT_TYPE_STEP_BAR, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return self;
}
