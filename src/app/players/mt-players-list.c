#include "app/players/mt-players-list.h"

#include <glib/gi18n.h>

#include "app/players/mt-players-row.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-each.h"
#include "workspace/window/mt-window-state-players.h"

struct _MtPlayersList
{
  GtkBox parent_instance;

  MtWindowState *window_state;

  GtkLabel *title_label;
  GtkBox *rows;
  GtkLabel *more_label;
};

G_DEFINE_FINAL_TYPE (MtPlayersList, mt_players_list, GTK_TYPE_BOX)

static void
show_rows (MtPlayersList *self, const MtCampaign *campaign, const GArray *lines)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  MT_EACH_IN_ARRAY (const MtScreenLine, line, lines)
    {
      if (row == NULL)
        {
          row = mt_players_row_new ();
          gtk_box_append (self->rows, row);
        }
      mt_players_row_show (MT_PLAYERS_ROW (row), campaign, line);
      row = gtk_widget_get_next_sibling (row);
    }
  while (row != NULL)
    {
      GtkWidget *unused = row;

      row = gtk_widget_get_next_sibling (row);
      gtk_box_remove (self->rows, unused);
    }
}

static char *
make_title (const MtCampaign *campaign)
{
  const MtUnit *pass = campaign->game->fight.pass;

  return mt_campaign_is_fighting (campaign)
             ? g_strdup_printf ("%s %d", pass->label, mt_campaign_get_clock (campaign, pass))
             : g_strdup (campaign->name);
}

static void
refresh (MtPlayersList *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  g_autoptr (GArray) lines = NULL;
  g_autofree char *title = NULL;
  g_autofree char *more = NULL;
  guint left_out = 0;

  if (campaign == NULL)
    return;

  lines = mt_players_screen_list_lines (
      campaign, mt_window_state_get_screen_visibility (self->window_state), &left_out);
  title = make_title (campaign);
  if (left_out > 0)
    more = g_strdup_printf (ngettext ("and %d more", "and %d more", left_out), (int) left_out);
  mt_label_set_text (self->title_label, title);
  show_rows (self, campaign, lines);
  mt_label_show (self->more_label, more);
}

static void
mt_players_list_class_init (MtPlayersListClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mt_players_list_init (MtPlayersList *self)
{
  self->title_label = GTK_LABEL (mt_label_new (NULL, "overline"));
  self->rows = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  self->more_label = GTK_LABEL (mt_label_new (NULL, "dim-label"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->title_label));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->more_label));
  mt_widget_name (self, _ ("Party"));
}

GtkWidget *
mt_players_list_new (MtWindowState *window_state)
{
  MtPlayersList *self = g_object_new (MT_TYPE_PLAYERS_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 4, NULL);

  self->window_state = window_state;
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
