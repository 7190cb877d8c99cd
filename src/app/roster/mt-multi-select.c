#include "app/roster/mt-multi-select.h"

#include "app/widgets/mt-widgets.h"

#define ID_KEY "mt-selectable"

typedef struct
{
  GtkWidget *list;
  MtWindowState *window_state;
  MtListIdsFunc list_ids;
  gpointer owner;
} Selector;

/* The place of @id among @ids, or -1. */
static int
find (const GArray *ids, int id)
{
  for (guint i = 0; i < ids->len; i++)
    if (g_array_index (ids, int, i) == id)
      return (int) i;
  return -1;
}

/* Selects all from the selected character to the one at @to, which comes last. */
static void
select_range (MtWindowState *window_state, const GArray *ids, int to)
{
  const int from = find (ids, mt_window_state_get_selected (window_state));
  g_autoptr (GArray) range = g_array_new (FALSE, FALSE, sizeof (int));

  for (int place = from >= 0 ? from : to; place != to; place += place < to ? 1 : -1)
    g_array_append_val (range, g_array_index (ids, int, place));
  g_array_append_val (range, g_array_index (ids, int, to));
  mt_window_state_select_also (window_state, (const int *) (void *) range->data, range->len);
}

void
mt_multi_select_extend (MtWindowState *window_state, const GArray *ids, int step)
{
  g_autoptr (GArray) selection = mt_window_state_list_selection (window_state);
  const int last =
      selection->len > 0 ? find (ids, g_array_index (selection, int, selection->len - 1)) : -1;

  if (last >= 0)
    select_range (window_state, ids, CLAMP (last + step, 0, (int) ids->len - 1));
}

static void
toggle (MtWindowState *window_state, int id)
{
  g_autoptr (GArray) selection = mt_window_state_list_selection (window_state);
  const int place = find (selection, id);

  if (place < 0)
    g_array_append_val (selection, id);
  else
    g_array_remove_index (selection, place);
  if (place == 0 && selection->len > 0)
    mt_window_state_select (window_state, g_array_index (selection, int, 0));
  mt_window_state_select_also (window_state, (const int *) (void *) selection->data,
                               selection->len);
}

static int
get_id_at (GtkWidget *list, double x, double y)
{
  for (GtkWidget *widget = gtk_widget_pick (list, x, y, GTK_PICK_DEFAULT);
       widget != NULL && widget != list; widget = gtk_widget_get_parent (widget))
    if (g_object_get_data (G_OBJECT (widget), ID_KEY) != NULL)
      return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (widget), ID_KEY));
  return MT_NOBODY;
}

static void
click (GtkGesture *gesture, int presses, double x, double y, const Selector *selector)
{
  const GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  const int id = get_id_at (selector->list, x, y);
  g_autoptr (GArray) ids = NULL;

  if (id == MT_NOBODY)
    return;
  if ((state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) == 0)
    {
      mt_window_state_select_also (selector->window_state, NULL, 0);
      return;
    }

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  ids = selector->list_ids (selector->owner);
  if ((state & GDK_CONTROL_MASK) != 0)
    toggle (selector->window_state, id);
  else if (find (ids, id) >= 0)
    select_range (selector->window_state, ids, find (ids, id));
}

static gboolean
press_key (const Selector *selector, guint keyval, guint keycode, GdkModifierType state)
{
  const gboolean extends =
      (state & GDK_SHIFT_MASK) != 0 && (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down);
  const gboolean takes_all = (state & GDK_CONTROL_MASK) != 0 && keyval == GDK_KEY_a;
  g_autoptr (GArray) ids = NULL;

  if ((!extends && !takes_all)
      || GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (selector->list))))
    return FALSE;
  ids = selector->list_ids (selector->owner);
  if (extends)
    mt_multi_select_extend (selector->window_state, ids, keyval == GDK_KEY_Up ? -1 : 1);
  else
    mt_window_state_select_also (selector->window_state, (const int *) (void *) ids->data,
                                 ids->len);
  return TRUE;
}

void
mt_multi_select_add (GtkWidget *list, MtWindowState *window_state, MtListIdsFunc list_ids,
                     gpointer owner)
{
  Selector *selector =
      g_memdup2 (&(Selector){ list, window_state, list_ids, owner }, sizeof (Selector));
  GtkEventController *controllers[] = { GTK_EVENT_CONTROLLER (gtk_gesture_click_new ()),
                                        gtk_event_controller_key_new () };

  g_object_set_data_full (G_OBJECT (list), "mt-selector", selector, g_free);
  g_signal_connect (controllers[0], "pressed", G_CALLBACK (click), selector);
  g_signal_connect_swapped (controllers[1], "key-pressed", G_CALLBACK (press_key), selector);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    {
      gtk_event_controller_set_propagation_phase (controllers[i], GTK_PHASE_CAPTURE);
      gtk_widget_add_controller (list, controllers[i]);
    }
}

void
mt_multi_select_show (GtkWidget *row, int id, const GArray *selection)
{
  g_object_set_data (G_OBJECT (row), ID_KEY, GINT_TO_POINTER (id));
  mt_widget_set_class (row, "also-selected", find (selection, id) > 0);
}
