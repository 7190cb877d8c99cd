#include "app/roster/mt-roster-row.h"

#include <glib/gi18n.h>

#include "app/sheet/mt-portrait.h"
#include "app/sheet/mt-working-markup.h"
#include "app/widgets/mt-pips.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "workspace/views/mt-status.h"

#define AVATAR_SIZE 36
#define PIP_SIZE 8

struct _MtRosterRow
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  MtRosterItem *item;
  gulong item_handler;

  GtkBox *lines;
  GtkLabel *heading_label; /* made when it is first needed */
  AdwAvatar *avatar;
  GtkLabel *name_label;
  GtkLabel *count_label;
  MtPips *pips;
  GtkLabel *health_label;
  GtkLabel *condition_label;
};

G_DEFINE_FINAL_TYPE (MtRosterRow, mt_roster_row, GTK_TYPE_BOX)

/* A game without health has the working of the pool's maximum in that place. */
static void
show_health (MtRosterRow *self, const MtCampaign *campaign, const MtCharacter *character)
{
  const MtPointPool *pool = g_ptr_array_index (campaign->game->pools, 0);
  const gboolean has_health = campaign->game->health.max != NULL;
  const MtHealth health = mt_health_get (campaign, character);
  g_autofree char *text =
      has_health ? mt_status_describe_health (campaign, character)
                 : mt_working_markup_format (campaign, character, pool->max, "weight='bold'");

  if (has_health)
    mt_label_set_text (self->health_label, text);
  else
    mt_label_set_markup (self->health_label, text);
  mt_widget_set_class (self->health_label, "low", has_health && 2 * health.current <= health.max);
}

static void
show_character (MtRosterRow *self, gboolean animate)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const MtCharacter *character = mt_roster_item_get_character (self->item);
  const MtPointPool *pool = g_ptr_array_index (campaign->game->pools, 0);
  const MtPoints points = mt_points_get (campaign, character, pool);
  g_autofree char *count = g_strdup_printf ("%d/%d", points.current, points.max);
  g_autofree char *spoken = mt_points_describe (points, pool);
  g_autofree char *conditions = mt_status_list_conditions (campaign, character);
  g_autoptr (GString) status = g_string_new (conditions);

  if (character->npc && character->concealed)
    mt_text_append_item (status, " · ", _ ("Kept off the players’ screen"));
  adw_avatar_set_text (self->avatar, character->name);
  adw_avatar_set_custom_image (self->avatar, mt_portrait_get (self->window_state, character));
  mt_label_set_text (self->name_label, character->name);
  mt_label_set_text (self->count_label, count);
  show_health (self, campaign, character);
  mt_label_show (self->condition_label, status->str);
  mt_pips_show_points (self->pips, &points, animate);
  mt_widget_name (self->pips, spoken);
  /* The focus goes to the list item around this row, so that item needs the accessible name. */
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    mt_widget_name (gtk_widget_get_parent (GTK_WIDGET (self)), character->name);
}

static void
show_change (MtRosterRow *self)
{
  show_character (self, TRUE);
}

void
mt_roster_row_set_item (MtRosterRow *self, MtRosterItem *item)
{
  g_clear_signal_handler (&self->item_handler, self->item);
  self->item = item;
  if (item == NULL)
    return;

  self->item_handler =
      g_signal_connect_object (item, "changed", G_CALLBACK (show_change), self, G_CONNECT_SWAPPED);
  show_character (self, FALSE);
}

void
mt_roster_row_set_heading (MtRosterRow *self, const char *heading)
{
  if (self->heading_label == NULL && heading != NULL)
    {
      self->heading_label = GTK_LABEL (mt_label_new (NULL, "overline"));
      gtk_box_prepend (self->lines, GTK_WIDGET (self->heading_label));
    }
  if (self->heading_label == NULL)
    return;
  mt_label_show (self->heading_label, heading);
  mt_widget_set_class (self, "headed", heading != NULL);
}

static void
mt_roster_row_class_init (MtRosterRowClass *klass)
{
}

/* Built in code: a list makes some two hundred rows, and a template would be parsed for each. */
static void
mt_roster_row_init (MtRosterRow *self)
{
  GtkWidget *lines =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  self->lines = GTK_BOX (lines);
  self->avatar = g_object_new (ADW_TYPE_AVATAR, "size", AVATAR_SIZE, "show-initials", TRUE,
                               "valign", GTK_ALIGN_CENTER, NULL);
  self->name_label = GTK_LABEL (mt_label_new (NULL, NULL));
  self->pips = MT_PIPS (mt_pips_new (PIP_SIZE));
  self->health_label = GTK_LABEL (mt_label_new (NULL, "roster-health"));
  self->condition_label = GTK_LABEL (mt_label_new (NULL, "roster-conditions"));
  self->count_label = g_object_new (GTK_TYPE_LABEL, "css-classes",
                                    (const char *[]){ "dim-label", "numeric", NULL }, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->pips), "points");

  gtk_box_append (GTK_BOX (lines), GTK_WIDGET (self->name_label));
  gtk_box_append (GTK_BOX (lines), GTK_WIDGET (self->pips));
  gtk_box_append (GTK_BOX (lines), GTK_WIDGET (self->health_label));
  gtk_box_append (GTK_BOX (lines), GTK_WIDGET (self->condition_label));
  gtk_box_set_spacing (GTK_BOX (self), 10);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->avatar));
  gtk_box_append (GTK_BOX (self), lines);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->count_label));
}

GtkWidget *
mt_roster_row_new (MtWindowState *window_state)
{
  MtRosterRow *self = g_object_new (MT_TYPE_ROSTER_ROW, NULL);

  self->window_state = window_state;
  return GTK_WIDGET (self);
}
