#include "app/roster/mt-roster-rows.h"

#include "app/roster/mt-multi-select.h"
#include "app/roster/mt-roster-row.h"
#include "app/widgets/mt-widgets.h"
#include "workspace/views/mt-roster-order.h"

#define ROWS_BEYOND_VIEW 2

struct _MtRosterRows
{
  GObject parent_instance;

  GtkListView *list_view;
  MtWindowState *window_state;
  const char *order;       /* interned */
  GHashTable *bound_items; /* the GtkListItem that show a character */
  int row_height;          /* the least that a row has been seen with, or 0 */
  gulong layout_handler;
};

G_DEFINE_FINAL_TYPE (MtRosterRows, mt_roster_rows, G_TYPE_OBJECT)

static gboolean
has_row (GtkListItem *item)
{
  return MT_IS_ROSTER_ROW (gtk_list_item_get_child (item));
}

static void
decorate_row (const MtRosterRows *self, GtkListItem *item, const GArray *selection)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  GListModel *model = G_LIST_MODEL (gtk_list_view_get_model (self->list_view));
  const guint place = gtk_list_item_get_position (item);
  g_autoptr (MtRosterItem) above = place > 0 ? g_list_model_get_item (model, place - 1) : NULL;
  g_autofree char *heading =
      mt_roster_item_get_heading (gtk_list_item_get_item (item), above, self->order);

  mt_roster_row_set_heading (MT_ROSTER_ROW (row), heading);
  if (gtk_widget_get_parent (row) != NULL)
    mt_multi_select_show (gtk_widget_get_parent (row),
                          mt_roster_item_get_character (gtk_list_item_get_item (item))->id,
                          selection);
}

static void
show_row (const MtRosterRows *self, GtkListItem *item)
{
  g_autoptr (GArray) selection = mt_window_state_list_selection (self->window_state);

  if (!has_row (item))
    gtk_list_item_set_child (item, mt_roster_row_new (self->window_state));
  mt_roster_row_set_item (MT_ROSTER_ROW (gtk_list_item_get_child (item)),
                          gtk_list_item_get_item (item));
  decorate_row (self, item, selection);
}

static void
show_blank (const MtRosterRows *self, GtkListItem *item)
{
  GtkWidget *blank = gtk_list_item_get_child (item);

  if (blank == NULL)
    {
      blank = g_object_new (ADW_TYPE_BIN, "height-request", self->row_height, NULL);
      gtk_list_item_set_child (item, blank);
    }
  if (gtk_widget_get_parent (blank) != NULL)
    mt_widget_name (gtk_widget_get_parent (blank),
                    mt_roster_item_get_character (gtk_list_item_get_item (item))->name);
}

static void
bind_item (MtRosterRows *self, GtkListItem *item)
{
  g_hash_table_add (self->bound_items, item);
  if (has_row (item) || self->row_height == 0)
    show_row (self, item);
  else
    show_blank (self, item);
}

static void
unbind_item (MtRosterRows *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound_items, item);
  if (has_row (item))
    mt_roster_row_set_item (MT_ROSTER_ROW (gtk_list_item_get_child (item)), NULL);
}

/* Runs after each layout. The new rows ask for another, which comes before the frame is painted. */
static void
fill_blanks_in_view (MtRosterRows *self)
{
  guint first = G_MAXUINT;
  guint last = 0;
  GHashTableIter each;
  gpointer item = NULL;

  g_hash_table_iter_init (&each, self->bound_items);
  while (g_hash_table_iter_next (&each, &item, NULL))
    if (gtk_widget_get_mapped (gtk_list_item_get_child (item)))
      {
        const int height = gtk_widget_get_allocated_height (gtk_list_item_get_child (item));

        if (height > 0 && (self->row_height == 0 || height < self->row_height))
          self->row_height = height;
        first = MIN (first, gtk_list_item_get_position (item));
        last = MAX (last, gtk_list_item_get_position (item));
      }

  g_hash_table_iter_init (&each, self->bound_items);
  while (g_hash_table_iter_next (&each, &item, NULL))
    if (!has_row (item) && gtk_list_item_get_position (item) + ROWS_BEYOND_VIEW >= first
        && gtk_list_item_get_position (item) <= last + ROWS_BEYOND_VIEW)
      show_row (self, item);
}

static void
watch_layouts (MtRosterRows *self, GtkWidget *list_view)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (list_view);

  self->layout_handler = g_signal_connect_object (clock, "layout", G_CALLBACK (fill_blanks_in_view),
                                                  self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  /* The pane may unfold in the middle of a layout, which the new handler would miss. */
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

static void
stop_watching_layouts (MtRosterRows *self, GtkWidget *list_view)
{
  g_clear_signal_handler (&self->layout_handler, gtk_widget_get_frame_clock (list_view));
}

static void
mt_roster_rows_finalize (GObject *object)
{
  g_hash_table_unref (MT_ROSTER_ROWS (object)->bound_items);
  G_OBJECT_CLASS (mt_roster_rows_parent_class)->finalize (object);
}

static void
mt_roster_rows_class_init (MtRosterRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mt_roster_rows_finalize;
}

static void
mt_roster_rows_init (MtRosterRows *self)
{
  self->order = "players";
  self->bound_items = g_hash_table_new (NULL, NULL);
}

MtRosterRows *
mt_roster_rows_new (GtkListView *list_view, MtWindowState *window_state)
{
  MtRosterRows *self = g_object_new (MT_TYPE_ROSTER_ROWS, NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->list_view = list_view;
  self->window_state = window_state;
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_item), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (list_view, "map", G_CALLBACK (watch_layouts), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (list_view, "unmap", G_CALLBACK (stop_watching_layouts), self,
                           G_CONNECT_SWAPPED);
  gtk_list_view_set_factory (list_view, factory);
  g_object_unref (factory);
  return self;
}

void
mt_roster_rows_set_order (MtRosterRows *self, const char *order)
{
  self->order = g_intern_string (order);
}

void
mt_roster_rows_decorate (MtRosterRows *self)
{
  g_autoptr (GArray) selection = mt_window_state_list_selection (self->window_state);
  GHashTableIter each;
  gpointer item = NULL;

  g_hash_table_iter_init (&each, self->bound_items);
  while (g_hash_table_iter_next (&each, &item, NULL))
    if (has_row (item))
      decorate_row (self, item, selection);
}
