#include "app/group/mt-group-list.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "app/widgets/mt-wrap-box.h"
#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-roll-group.h"
#include "campaign/values/mt-dice-pool.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-spends.h"

struct _MtGroupList
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtCampaign *shown; /* or NULL */
  MtVisibility visibility;
};

G_DEFINE_FINAL_TYPE (MtGroupList, mt_group_list, GTK_TYPE_BOX)

static void
spend (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MtWindowState *window_state = MT_GROUP_LIST (widget)->window_state;
  g_autoptr (GVariant) held = g_variant_ref (parameter);
  MtChange *change = mt_window_state_begin (window_state);
  MtSpendRequest request = { 0 };

  g_variant_get (held, "(i&si)", &request.character, &request.choice.id, &request.row_of);
  mt_command_spend (change, &request);
  mt_window_state_commit (window_state, change, NULL);
}

static void
append_spends (GtkWidget *box, const MtCampaign *campaign, const MtRoll *roll,
               const MtCharacter *spender)
{
  const char *roller = mt_campaign_get_character (campaign, roll->roller)->name;

  MT_EACH (const MtSpend, each, campaign->game->spends)
    if (spender != NULL && mt_roll_fits_spend (roll, campaign->game, spender, each)
        && mt_spend_check (campaign,
                           &(MtSpendRequest){ spender->id, { each->id }, .row_of = roll->roller },
                           FALSE, NULL))
      {
        g_autofree char *spoken = g_strdup_printf ("%s: %s", roller, each->label);
        g_autofree char *hint = g_strdup_printf ("%s · %s", spender->name, each->hint);
        GtkWidget *button = g_object_new (
            GTK_TYPE_BUTTON, "label", each->label, "tooltip-text", hint, "action-target",
            g_variant_new ("(isi)", spender->id, each->id, roll->roller), "action-name",
            "group.spend", NULL);

        gtk_widget_add_css_class (button, "compact");
        mt_widget_name (button, spoken);
        gtk_box_append (GTK_BOX (box), button);
      }
}

static GtkWidget *
line_new (const MtCampaign *campaign, const MtRoll *roll)
{
  const MtCharacter *roller = mt_campaign_get_character (campaign, roll->roller);
  const MtResult result = mt_roll_get_result (roll, campaign->game);
  g_autofree char *words = mt_result_describe (&result, campaign->game);
  g_autofree char *faces = mt_roll_list_faces (roll, 0);
  g_autofree char *text =
      g_markup_printf_escaped ("%s  <b>%s</b>  <small>%s</small>", roller->name, words, faces);
  GtkWidget *line = mt_wrap_box_new ();
  GtkWidget *buttons =
      g_object_new (GTK_TYPE_BOX, "spacing", 4, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  GtkWidget *label = mt_wrapped_label_new (NULL, NULL);

  mt_label_set_markup (GTK_LABEL (label), text);
  mt_widget_set_class (label, "special", mt_roll_is_triumph (roll, campaign->game));
  mt_widget_set_class (label, "error", mt_roll_get_verdict (roll) == MT_VERDICT_FUMBLED);
  gtk_widget_set_parent (label, line);
  gtk_widget_set_parent (buttons, line);
  if (roll->open)
    {
      append_spends (buttons, campaign, roll, roller);
      append_spends (buttons, campaign, roll, mt_campaign_get_character (campaign, roll->opponent));
    }
  return line;
}

static char *
make_title (const MtCampaign *campaign, const MtRoll *roll)
{
  g_autofree char *pool = mt_dice_pool_describe_record (roll->pool, campaign->game);
  g_autofree char *target = g_strdup_printf (_ ("target %d"), roll->goal.target);
  GString *title = g_string_new (roll->name);

  mt_text_append_item (title, " · ", pool);
  if (roll->goal.has_target && campaign->game->dice.takes_target)
    mt_text_append_item (title, " · ", target);
  return g_string_free (title, FALSE);
}

static void
accept (MtGroupList *self)
{
  MtChange *change = mt_window_state_begin (self->window_state);

  mt_command_settle (change, NULL);
  mt_window_state_commit (self->window_state, change, NULL);
}

static void
refresh (MtGroupList *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtVisibility *visibility = mt_window_state_get_visibility (self->window_state);
  g_autoptr (MtCampaign) narrow = NULL;
  g_autoptr (GPtrArray) rolls = NULL;
  g_autofree char *title = NULL;

  /* Another selection leaves the lines as they are. */
  if (campaign != NULL && campaign == self->shown
      && mt_visibility_equal (visibility, &self->visibility))
    return;
  g_clear_pointer (&self->shown, mt_campaign_unref);
  self->shown = campaign != NULL ? mt_campaign_ref (campaign) : NULL;
  self->visibility = *visibility;

  mt_widget_remove_children (self);
  gtk_widget_set_visible (GTK_WIDGET (self), campaign != NULL && mt_roll_group_exists (campaign));
  if (campaign == NULL || !mt_roll_group_exists (campaign))
    return;

  narrow = mt_campaign_narrow (campaign, NULL, 0);
  rolls = mt_roll_group_list (campaign);
  MT_EACH (const MtRoll, roll, rolls)
    if (roll->roller != MT_NOBODY && mt_visibility_shows_roll (visibility, campaign, roll))
      gtk_box_append (GTK_BOX (self), line_new (narrow, roll));
  if (gtk_widget_get_first_child (GTK_WIDGET (self)) == NULL)
    {
      gtk_widget_hide (GTK_WIDGET (self));
      return;
    }

  title = make_title (campaign, campaign->roll);
  gtk_box_prepend (GTK_BOX (self), mt_wrapped_label_new (title, "heading"));
  if (mt_campaign_has_open_roll (campaign) && !campaign->roll->attack)
    gtk_box_append (GTK_BOX (self),
                    mt_compact_button_new (_ ("Accept"), G_CALLBACK (accept), self));
}

static void
mt_group_list_finalize (GObject *object)
{
  g_clear_pointer (&MT_GROUP_LIST (object)->shown, mt_campaign_unref);
  G_OBJECT_CLASS (mt_group_list_parent_class)->finalize (object);
}

static void
mt_group_list_class_init (MtGroupListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_group_list_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "group.spend", "(isi)", spend);
}

static void
mt_group_list_init (MtGroupList *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel");
}

GtkWidget *
mt_group_list_new (MtWindowState *window_state)
{
  MtGroupList *self = g_object_new (MT_TYPE_GROUP_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 4, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
