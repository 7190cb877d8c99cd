#include "app/players/mt-players-row.h"

#include <glib/gi18n.h>

#include "app/widgets/mt-health-meter.h"
#include "app/widgets/mt-pips.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "workspace/views/mt-status.h"

#define PIP_SIZE 11

struct _MtPlayersRow
{
  GtkBox parent_instance;

  int character; /* whose points are shown, or MT_NOBODY */

  GtkLabel *name_label;
  GtkLabel *word_label;
  GtkWidget *values; /* NULL for an NPC, so that no number lingers unseen */
  MtPips *pips;
  GtkLabel *count_label;
  MtHealthMeter *meter;
  GtkLabel *status_label;
};

G_DEFINE_FINAL_TYPE (MtPlayersRow, mt_players_row, GTK_TYPE_BOX)

static void
add_values (MtPlayersRow *self)
{
  GtkWidget *gauges = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->values = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->pips = MT_PIPS (mt_pips_new (PIP_SIZE));
  self->count_label = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, NULL);
  self->meter = mt_health_meter_new (PIP_SIZE);
  self->status_label = GTK_LABEL (mt_wrapped_label_new (NULL, "status"));
  gtk_widget_add_css_class (GTK_WIDGET (self->pips), "points");
  gtk_widget_add_css_class (GTK_WIDGET (self->count_label), "accent");

  gtk_box_append (GTK_BOX (gauges), GTK_WIDGET (self->pips));
  gtk_box_append (GTK_BOX (gauges), GTK_WIDGET (self->count_label));
  gtk_box_append (GTK_BOX (gauges), GTK_WIDGET (self->meter));
  gtk_box_append (GTK_BOX (self->values), gauges);
  gtk_box_append (GTK_BOX (self->values), GTK_WIDGET (self->status_label));
  gtk_box_append (GTK_BOX (self), self->values);
}

static void
show_values (MtPlayersRow *self, const MtCampaign *campaign, const MtCharacter *character)
{
  const MtPointPool *pool = g_ptr_array_index (campaign->game->pools, 0);
  const MtPoints points = mt_points_get (campaign, character, pool);
  g_autofree char *count = g_strdup_printf ("%d/%d", points.current, points.max);
  g_autofree char *spoken = mt_points_describe (points, pool);
  g_autofree char *conditions = mt_status_list_conditions (campaign, character);
  g_autofree char *dying =
      mt_health_describe_dying (campaign->game, mt_health_get (campaign, character));
  g_autoptr (GString) status = g_string_new (dying);

  if (self->values == NULL)
    add_values (self);
  if (*conditions != '\0')
    mt_text_append_item (status, " · ", conditions);
  mt_pips_show_points (self->pips, &points, character->id == self->character);
  mt_widget_name (self->pips, spoken);
  mt_label_set_text (self->count_label, count);
  mt_health_meter_show (self->meter, campaign, character);
  mt_label_show (self->status_label, status->str);
}

void
mt_players_row_show (MtPlayersRow *self, const MtCampaign *campaign, const MtScreenLine *line)
{
  mt_label_set_text (self->name_label, line->name);
  mt_label_set_text (self->word_label, line->health_word != NULL ? line->health_word : "");
  mt_widget_set_class (self->name_label, "heading", line->character != NULL);
  mt_widget_set_class (self, "acting", line->is_up);
  mt_widget_set_class (self, "bystander", mt_campaign_is_fighting (campaign) && !line->is_in_fight);
  mt_widget_name (self, line->name);
  mt_widget_describe (self, line->is_up ? _ ("Is up") : "");

  if (line->character != NULL)
    show_values (self, campaign, line->character);
  else if (self->values != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->values));
  self->character = line->character != NULL ? line->character->id : MT_NOBODY;
}

static void
mt_players_row_class_init (MtPlayersRowClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mt_players_row_init (MtPlayersRow *self)
{
  GtkWidget *title = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->name_label = GTK_LABEL (mt_label_new (NULL, NULL));
  self->word_label = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_set_hexpand (GTK_WIDGET (self->name_label), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->word_label), "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (self), "member");
  gtk_box_append (GTK_BOX (title), GTK_WIDGET (self->name_label));
  gtk_box_append (GTK_BOX (title), GTK_WIDGET (self->word_label));
  gtk_box_append (GTK_BOX (self), title);
}

GtkWidget *
mt_players_row_new (void)
{
  return g_object_new (MT_TYPE_PLAYERS_ROW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
}
