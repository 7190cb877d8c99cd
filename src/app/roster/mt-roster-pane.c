#include "app/roster/mt-roster-pane.h"

#include <glib/gi18n.h>

#include "app/roster/mt-multi-select.h"
#include "app/roster/mt-roster-rows.h"
#include "app/widgets/mt-popover.h"
#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "commands/sheet/mt-roster-commands.h"
#include "workspace/views/mt-roster-order.h"

/* A list view has 200 items however few show, so the first frame gets only a screenful. */
#define FIRST_ROWS 12

struct _MtRosterPane
{
  GtkBox parent_instance;

  MtWindowState *window_state;
  int campaign; /* whose remembered view is shown */
  int shown_selection;
  gboolean is_following;
  GSimpleActionGroup *actions;
  GtkCustomFilter *filter;
  GtkCustomSorter *sorter;
  MtRosterRows *rows;
  GtkSliceListModel *slice;
  GtkSingleSelection *selection;
  const char *showing; /* the states of the actions, interned */
  const char *order;

  GtkEditable *search_entry;
  GtkMenuButton *add_button;
  GtkEditable *name_entry;
  GtkCheckButton *npc_check;
  GtkLabel *error_label;
  GtkMenuButton *view_button;
  GMenuModel *view_menu;
  GtkLabel *empty_label;
  GtkListView *list_view;
};

G_DEFINE_FINAL_TYPE (MtRosterPane, mt_roster_pane, GTK_TYPE_BOX)

static guint picked_signal;

static gboolean
is_shown (gpointer item, gpointer data)
{
  const MtRosterPane *self = data;

  return mt_roster_item_is_shown (item, self->showing, gtk_editable_get_text (self->search_entry));
}

static int
compare (gconstpointer one, gconstpointer other, gpointer data)
{
  const MtRosterPane *self = data;

  return mt_roster_item_compare ((MtRosterItem *) one, (MtRosterItem *) other, self->order,
                                 mt_window_state_get_campaign (self->window_state)->game);
}

static int
get_id_at (MtRosterPane *self, guint place)
{
  g_autoptr (MtRosterItem) item = g_list_model_get_item (G_LIST_MODEL (self->selection), place);

  return item != NULL ? mt_roster_item_get_character (item)->id : MT_NOBODY;
}

GArray *
mt_roster_pane_list_ids (MtRosterPane *self)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint place = 0; get_id_at (self, place) != MT_NOBODY; place++)
    g_array_append_vals (ids, &(int){ get_id_at (self, place) }, 1);
  return ids;
}

static void
follow_selection (MtRosterPane *self)
{
  const guint count = g_list_model_get_n_items (G_LIST_MODEL (self->selection));
  const int id = mt_window_state_get_selected (self->window_state);
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);
  const gboolean has_any = campaign != NULL && campaign->characters->len > 0;
  guint place = gtk_single_selection_get_selected (self->selection);

  mt_label_show (self->empty_label, count > 0 ? NULL
                                    : has_any ? _ ("Nobody here.")
                                              : _ ("No characters yet."));
  if (get_id_at (self, place) != id)
    for (place = 0; place < count && get_id_at (self, place) != id;)
      place++;

  self->is_following = TRUE;
  gtk_single_selection_set_selected (self->selection,
                                     place < count ? place : GTK_INVALID_LIST_POSITION);
  self->is_following = FALSE;
  mt_roster_rows_decorate (self->rows);

  if (place < count && id != self->shown_selection
      && gtk_widget_get_height (GTK_WIDGET (self->list_view)) > 0)
    {
      self->shown_selection = id;
      gtk_widget_activate_action (GTK_WIDGET (self->list_view), "list.scroll-to-item", "u", place);
    }
}

static void
select_row (MtRosterPane *self)
{
  const int id = get_id_at (self, gtk_single_selection_get_selected (self->selection));

  if (!self->is_following && id != MT_NOBODY)
    mt_window_state_select (self->window_state, id);
}

static void
announce_pick (MtRosterPane *self)
{
  g_signal_emit (self, picked_signal, 0);
}

/* A list view keeps its top row when a search ends, which would leave the rows above it out of
 * view. */
static void
scroll_from_top (gpointer data)
{
  MtRosterPane *self = data;

  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list_view)), 0);
  self->shown_selection = MT_NOBODY;
  follow_selection (self);
}

static void
pick_first_match (MtRosterPane *self)
{
  if (get_id_at (self, 0) == MT_NOBODY)
    return;

  mt_window_state_select (self->window_state, get_id_at (self, 0));
  gtk_editable_set_text (self->search_entry, "");
  mt_widget_after_paint (self, scroll_from_top);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
  announce_pick (self);
}

static void
clear_search (MtRosterPane *self)
{
  gtk_editable_set_text (self->search_entry, "");
}

static void
stop_search (MtRosterPane *self)
{
  clear_search (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.leave-field", NULL);
}

static void
refilter (MtRosterPane *self)
{
  gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
  follow_selection (self);
}

static void
set_view (MtRosterPane *self, const char *showing, const char *order)
{
  const gboolean refilters = g_strcmp0 (showing, self->showing) != 0;
  const gboolean resorts = g_strcmp0 (order, self->order) != 0;

  self->showing = g_intern_string (showing);
  self->order = g_intern_string (order);
  mt_roster_rows_set_order (self->rows, order);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "show")),
      g_variant_new_string (showing));
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "sort")),
      g_variant_new_string (order));
  if (resorts)
    gtk_sorter_changed (GTK_SORTER (self->sorter), GTK_SORTER_CHANGE_DIFFERENT);
  if (refilters)
    gtk_filter_changed (GTK_FILTER (self->filter), GTK_FILTER_CHANGE_DIFFERENT);
}

static void
change_view (GSimpleAction *action, GVariant *state, gpointer data)
{
  MtRosterPane *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  const char *value = g_variant_get_string (state, NULL);

  set_view (self, g_str_equal (name, "show") ? value : self->showing,
            g_str_equal (name, "sort") ? value : self->order);
  mt_window_state_remember (self->window_state, name, value);
  follow_selection (self);
}

static void
refresh (MtRosterPane *self)
{
  const MtCampaign *campaign = mt_window_state_get_campaign (self->window_state);

  if (campaign != NULL && campaign->id != self->campaign)
    {
      g_autofree char *showing = mt_window_state_recall (self->window_state, "show");
      g_autofree char *order = mt_window_state_recall (self->window_state, "sort");

      self->campaign = campaign->id;
      clear_search (self);
      set_view (self, showing != NULL ? showing : "all", order != NULL ? order : "players");
    }
  else if (g_str_equal (self->order, "points"))
    gtk_sorter_changed (GTK_SORTER (self->sorter), GTK_SORTER_CHANGE_DIFFERENT);
  follow_selection (self);
}

static void
clear_error (MtRosterPane *self)
{
  mt_widget_show_error (self->error_label, self->name_entry, NULL);
}

static void
prepare_to_add (MtRosterPane *self)
{
  if (g_str_equal (self->showing, "npcs") || g_str_equal (self->showing, "players"))
    gtk_check_button_set_active (self->npc_check, g_str_equal (self->showing, "npcs"));
  clear_error (self);
}

static void
add_character (MtRosterPane *self)
{
  g_autoptr (GError) error = NULL;
  const gboolean npc = gtk_check_button_get_active (self->npc_check);
  MtChange *change = mt_window_state_begin (self->window_state);
  const int id = mt_command_add_character (change, gtk_editable_get_text (self->name_entry), npc);

  if (!mt_window_state_commit (self->window_state, change, &error))
    {
      mt_widget_show_error (self->error_label, self->name_entry, error);
      return;
    }

  gtk_editable_set_text (self->name_entry, "");
  gtk_menu_button_popdown (self->add_button);
  clear_search (self);
  if (!g_str_equal (self->showing, npc ? "npcs" : "players"))
    g_action_group_change_action_state (G_ACTION_GROUP (self->actions), "show",
                                        g_variant_new_string ("all"));
  mt_window_state_set_editing (self->window_state, FALSE);
  mt_window_state_select (self->window_state, id);
  announce_pick (self);
  mt_window_state_set_editing (self->window_state, TRUE);
  /* Edit starts in the name, which has just been typed. */
  gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))),
                          GTK_DIR_TAB_FORWARD);
}

static void
show_all_rows (gpointer data)
{
  MtRosterPane *self = data;

  gtk_slice_list_model_set_size (self->slice, G_MAXINT);
  follow_selection (self);
}

static void
mt_roster_pane_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mt_roster_pane_parent_class)->map (widget);
  mt_widget_after_paint (widget, show_all_rows);
}

static void
mt_roster_pane_finalize (GObject *object)
{
  g_object_unref (MT_ROSTER_PANE (object)->actions);
  g_object_unref (MT_ROSTER_PANE (object)->rows);
  G_OBJECT_CLASS (mt_roster_pane_parent_class)->finalize (object);
}

static void
mt_roster_pane_class_init (MtRosterPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mt_roster_pane_finalize;
  widget_class->map = mt_roster_pane_map;
  picked_signal = g_signal_new ("picked", MT_TYPE_ROSTER_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mettle/Mettle/roster/mt-roster-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, MtRosterPane, search_entry);
  gtk_widget_class_bind_template_child (widget_class, MtRosterPane, add_button);
  gtk_widget_class_bind_template_child (widget_class, MtRosterPane, name_entry);
  gtk_widget_class_bind_template_child (widget_class, MtRosterPane, npc_check);
  gtk_widget_class_bind_template_child (widget_class, MtRosterPane, error_label);
  gtk_widget_class_bind_template_child (widget_class, MtRosterPane, view_button);
  gtk_widget_class_bind_template_child (widget_class, MtRosterPane, view_menu);
  gtk_widget_class_bind_template_child (widget_class, MtRosterPane, empty_label);
  gtk_widget_class_bind_template_child (widget_class, MtRosterPane, list_view);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, pick_first_match);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
  gtk_widget_class_bind_template_callback (widget_class, prepare_to_add);
  gtk_widget_class_bind_template_callback (widget_class, add_character);
  gtk_widget_class_bind_template_callback (widget_class, clear_error);
  gtk_widget_class_bind_template_callback (widget_class, announce_pick);
}

static void
mt_roster_pane_init (MtRosterPane *self)
{
  static const GActionEntry actions[] = { { "show", NULL, "s", "'all'", change_view },
                                          { "sort", NULL, "s", "'players'", change_view } };

  self->showing = "all";
  self->order = "players";
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "roster", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  mt_entry_pass_on_undo (self->search_entry);
  mt_menu_button_set_lazy_model (self->view_button, self->view_menu);
}

MtRosterPane *
mt_roster_pane_new (MtWindowState *window_state)
{
  MtRosterPane *self = g_object_new (MT_TYPE_ROSTER_PANE, NULL);
  g_autoptr (GtkSingleSelection) selection =
      g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  g_autoptr (GtkSliceListModel) slice = NULL;
  GtkFilterListModel *filtered = NULL;

  self->window_state = window_state;
  self->rows = mt_roster_rows_new (self->list_view, window_state);
  self->filter = gtk_custom_filter_new (is_shown, self, NULL);
  self->sorter = gtk_custom_sorter_new (compare, self, NULL);
  filtered = gtk_filter_list_model_new (g_object_ref (mt_window_state_get_roster (window_state)),
                                        GTK_FILTER (self->filter));
  self->slice = slice = gtk_slice_list_model_new (
      G_LIST_MODEL (gtk_sort_list_model_new (G_LIST_MODEL (filtered), GTK_SORTER (self->sorter))),
      0, FIRST_ROWS);
  self->selection = selection;
  gtk_single_selection_set_model (selection, G_LIST_MODEL (slice));
  gtk_list_view_set_model (self->list_view, GTK_SELECTION_MODEL (selection));

  g_signal_connect_object (selection, "selection-changed", G_CALLBACK (select_row), self,
                           G_CONNECT_SWAPPED);
  mt_multi_select_add (GTK_WIDGET (self->list_view), window_state,
                       (MtListIdsFunc) mt_roster_pane_list_ids, self);
  mt_window_state_watch (window_state, self, G_CALLBACK (refresh));
  return self;
}

void
mt_roster_pane_start_search (MtRosterPane *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
}

/* The add button moves while the pane unfolds, so its popover has to be positioned again. */
static gboolean
follow_add_button (GtkWidget *widget, GdkFrameClock *clock, gpointer is_open)
{
  MtRosterPane *self = MT_ROSTER_PANE (widget);
  GtkPopover *popover = gtk_menu_button_get_popover (self->add_button);
  AdwFlap *flap = ADW_FLAP (gtk_widget_get_ancestor (widget, ADW_TYPE_FLAP));

  if (!adw_flap_get_reveal_flap (flap))
    return G_SOURCE_REMOVE;
  if (!mt_widget_is_within_window (GTK_WIDGET (self->add_button)))
    return gtk_widget_get_visible (widget);

  if (!*(gboolean *) is_open)
    gtk_menu_button_popup (self->add_button);
  else if (gtk_widget_get_visible (GTK_WIDGET (popover)))
    gtk_popover_present (popover);
  *(gboolean *) is_open = TRUE;
  return adw_flap_get_reveal_progress (flap) < 1;
}

void
mt_roster_pane_ask_for_name (MtRosterPane *self)
{
  if (mt_widget_is_within_window (GTK_WIDGET (self->add_button)))
    gtk_menu_button_popup (self->add_button);
  else
    gtk_widget_add_tick_callback (GTK_WIDGET (self), follow_add_button, g_new0 (gboolean, 1),
                                  g_free);
}
