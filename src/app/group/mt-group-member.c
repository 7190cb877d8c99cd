#include "app/group/mt-group-member.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "commands/rolling/mt-rolling.h"
#include "commands/rolling/mt-spends.h"
#include "roll/mt-forecast.h"

struct _MtGroupMember
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  int character;
  GArray *spends; /* of MtSpendChoice: those that are toggled on */
  GtkLabel *chance_label;
  GtkEditable *result_entry; /* NULL unless the dice are real */
};

G_DEFINE_FINAL_TYPE (MtGroupMember, mt_group_member, GTK_TYPE_BOX)

static guint changed_signal;

int
mt_group_member_get_character (MtGroupMember *self)
{
  return self->character;
}

MtRollRequest
mt_group_member_make_request (MtGroupMember *self, const MtRollRequest *shared)
{
  MtRollRequest request = *shared;

  request.roller = self->character;
  request.spends = (const MtSpendChoice *) (void *) self->spends->data;
  request.n_spends = self->spends->len;
  request.real_dice = self->result_entry != NULL;
  request.result = self->result_entry != NULL ? gtk_editable_get_text (self->result_entry) : NULL;
  return request;
}

void
mt_group_member_show (MtGroupMember *self, const MtRollRequest *shared)
{
  g_autoptr (MtCampaign) narrow =
      mt_campaign_narrow (mt_window_state_get_campaign (self->window_state),
                          (const int[]){ self->character, shared->opponent, shared->leader }, 3);
  MtRollRequest request = mt_group_member_make_request (self, shared);
  g_autoptr (GError) error = NULL;
  g_autoptr (MtRollPlan) plan = NULL;
  g_autoptr (MtForecast) forecast = NULL;
  g_autofree char *chance = NULL;
  g_autofree char *text = NULL;

  request.result = NULL;
  plan = mt_roll_plan_try (narrow, &request, FALSE, &error);
  forecast = error == NULL ? mt_forecast_new (narrow, &request, NULL) : NULL;
  if (forecast != NULL && forecast->worth != NULL && forecast->goal.has_target)
    chance = mt_chance_format (forecast->success);
  text = error != NULL ? g_strdup (error->message) : g_strjoin (" · ", plan->summary, chance, NULL);
  mt_label_set_text (self->chance_label, text);
  mt_widget_set_tooltip (self->chance_label, text);
  mt_widget_set_class (self->chance_label, "error", error != NULL);
}

gboolean
mt_group_member_ask_for_result (MtGroupMember *self)
{
  return self->result_entry != NULL && *gtk_editable_get_text (self->result_entry) == '\0'
         && gtk_widget_grab_focus (GTK_WIDGET (self->result_entry));
}

/* A toggle's widget name is its spend's id. */
static void
take_toggles (MtGroupMember *self)
{
  g_array_set_size (self->spends, 0);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_TOGGLE_BUTTON (child) && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (child)))
      g_array_append_vals (self->spends,
                           &(MtSpendChoice){ g_intern_string (gtk_widget_get_name (child)) }, 1);
  g_signal_emit (self, changed_signal, 0);
}

static void
append_toggles (MtGroupMember *self, const MtCampaign *campaign, const char *name)
{
  g_autoptr (MtCampaign) narrow = mt_campaign_narrow (campaign, &self->character, 1);

  MT_EACH (const MtSpend, spend, campaign->game->spends)
    if (spend->when == MT_WHEN_BEFORE_OWN_ROLL
        && mt_spend_check (narrow, &(MtSpendRequest){ self->character, { spend->id } }, FALSE,
                           NULL))
      {
        g_autofree char *spoken = g_strdup_printf ("%s: %s", name, spend->label);
        GtkWidget *toggle = g_object_new (
            GTK_TYPE_TOGGLE_BUTTON, "child", mt_label_new (spend->label, NULL), "name", spend->id,
            "tooltip-text", spend->hint, "valign", GTK_ALIGN_CENTER, NULL);

        gtk_widget_add_css_class (toggle, "compact");
        mt_widget_name (toggle, spoken);
        g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (take_toggles), self);
        gtk_box_append (GTK_BOX (self), toggle);
      }
}

static void
append_result_entry (MtGroupMember *self, const MtGame *game, const char *name)
{
  const char *what = game->dice.counts_successes ? _ ("Successes") : _ ("Total");
  g_autofree char *spoken = g_strdup_printf ("%s: %s", name, what);

  self->result_entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", what, "width-chars", 9,
                                     "max-width-chars", 9, "activates-default", TRUE, NULL);
  mt_widget_name (self->result_entry, spoken);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->result_entry));
}

static void
mt_group_member_finalize (GObject *object)
{
  g_array_unref (MT_GROUP_MEMBER (object)->spends);
  G_OBJECT_CLASS (mt_group_member_parent_class)->finalize (object);
}

static void
mt_group_member_class_init (MtGroupMemberClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_group_member_finalize;
  changed_signal = g_signal_new ("changed", MT_TYPE_GROUP_MEMBER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mt_group_member_init (MtGroupMember *self)
{
  self->spends = g_array_new (FALSE, FALSE, sizeof (MtSpendChoice));
  self->chance_label = GTK_LABEL (mt_label_new (NULL, "dim-label"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->chance_label), TRUE);
}

MtGroupMember *
mt_group_member_new (MtWindowState *window_state, int id)
{
  MtGroupMember *self = g_object_new (MT_TYPE_GROUP_MEMBER, "spacing", 8, NULL);
  const MtCampaign *campaign = mt_window_state_get_campaign (window_state);
  const char *name = mt_campaign_get_character (campaign, id)->name;
  GtkWidget *name_label = mt_label_new (name, NULL);

  self->window_state = window_state;
  self->character = id;
  g_object_set (name_label, "width-chars", 14, "max-width-chars", 14, NULL);
  gtk_box_append (GTK_BOX (self), name_label);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->chance_label));
  append_toggles (self, campaign, name);
  if (mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_REAL_DICE))
    append_result_entry (self, campaign->game, name);
  return self;
}
