#include "app/party/mt-party-view.h"

#include "app/party/mt-party-row.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "workspace/views/mt-roster.h"

struct _MtPartyView
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  int shown_selection;
  GtkListView *list_view;
};

G_DEFINE_FINAL_TYPE (MtPartyView, mt_party_view, GTK_TYPE_BOX)

static gboolean
is_in_play (gpointer item, gpointer data)
{
  return !mt_roster_item_get_character (item)->archived;
}

static int
compare (gconstpointer a, gconstpointer b, gpointer data)
{
  MtRosterItem *one = (MtRosterItem *) a;
  MtRosterItem *other = (MtRosterItem *) b;
  const int sides =
      mt_roster_item_get_character (one)->npc - mt_roster_item_get_character (other)->npc;

  return sides != 0 ? sides : mt_roster_item_compare_names (one, other);
}

static void
select_row (MtPartyView *self, guint place)
{
  g_autoptr (MtRosterItem) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->list_view)), place);

  mt_window_state_select (self->window_state, mt_roster_item_get_character (item)->id);
}

static void
set_up_row (MtPartyView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, mt_party_row_new (self->window_state));
}

static void
bind_row (MtPartyView *self, GtkListItem *item)
{
  mt_party_row_set_character (MT_PARTY_ROW (gtk_list_item_get_child (item)),
                              mt_roster_item_get_character (gtk_list_item_get_item (item))->id);
}

static void
unbind_row (MtPartyView *self, GtkListItem *item)
{
  mt_party_row_set_character (MT_PARTY_ROW (gtk_list_item_get_child (item)), MT_NOBODY);
}

static void
scroll_to_selection (gpointer data)
{
  const MtPartyView *self = data;
  GListModel *rows = gtk_widget_get_mapped (data)
                         ? G_LIST_MODEL (gtk_list_view_get_model (self->list_view))
                         : NULL;

  for (guint place = 0; rows != NULL && place < g_list_model_get_n_items (rows); place++)
    {
      g_autoptr (MtRosterItem) item = g_list_model_get_item (rows, place);

      if (mt_roster_item_get_character (item)->id == self->shown_selection)
        gtk_widget_activate_action (GTK_WIDGET (self->list_view), "list.scroll-to-item", "u",
                                    place);
    }
}

static void
refresh (MtPartyView *self)
{
  if (self->shown_selection != mt_window_state_get_selected (self->window_state))
    mt_widget_after_paint (self, scroll_to_selection);
  self->shown_selection = mt_window_state_get_selected (self->window_state);
}

static void
mt_party_view_class_init (MtPartyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/party/mt-party-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MtPartyView, list_view);
  gtk_widget_class_bind_template_callback (widget_class, select_row);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
}

static void
mt_party_view_init (MtPartyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mt_party_view_new (MtWindowState *window_state)
{
  MtPartyView *self = g_object_new (MT_TYPE_PARTY_VIEW, NULL);
  GtkFilter *filter = GTK_FILTER (gtk_custom_filter_new (is_in_play, NULL, NULL));
  GtkFilterListModel *shown =
      gtk_filter_list_model_new (g_object_ref (mt_window_state_get_roster (window_state)), filter);
  GtkSortListModel *sorted = gtk_sort_list_model_new (
      G_LIST_MODEL (shown), GTK_SORTER (gtk_custom_sorter_new (compare, NULL, NULL)));
  g_autoptr (GtkNoSelection) rows = gtk_no_selection_new (G_LIST_MODEL (sorted));

  self->window_state = window_state;
  gtk_list_view_set_model (self->list_view, GTK_SELECTION_MODEL (rows));
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}
