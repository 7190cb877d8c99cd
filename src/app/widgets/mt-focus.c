#include "app/widgets/mt-focus.h"

#include "base/mt-each.h"

gboolean
mt_focus_within (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || GTK_IS_POPOVER (widget))
    return FALSE;
  if (gtk_widget_get_focusable (widget) && !GTK_IS_SCROLLED_WINDOW (widget))
    return gtk_widget_grab_focus (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (mt_focus_within (child))
      return TRUE;
  return FALSE;
}

static void
unpark (GtkWidget *box, GParamSpec *pspec, GtkRoot *root)
{
  if (gtk_root_get_focus (root) == box)
    return;
  g_signal_handlers_disconnect_by_func (root, unpark, box);
  gtk_widget_set_focusable (box, FALSE);
}

void
mt_focus_park (GtkWidget *box)
{
  if (!gtk_widget_get_focusable (box))
    {
      gtk_widget_set_focusable (box, TRUE);
      g_signal_connect_object (gtk_widget_get_root (box), "notify::focus-widget",
                               G_CALLBACK (unpark), box, G_CONNECT_SWAPPED);
    }
  gtk_widget_grab_focus (box);
}

static gboolean
take_over (gpointer data)
{
  const GPtrArray *heirs = data;

  MT_EACH (GtkWidget, heir, heirs)
    if (gtk_widget_get_mapped (heir) && gtk_widget_is_sensitive (heir)
        && gtk_root_get_focus (gtk_widget_get_root (heir)) == NULL)
      mt_focus_park (heir);
  return G_SOURCE_REMOVE;
}

static void
let_go (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GPtrArray *heirs = NULL;

  if (root == NULL || gtk_root_get_focus (root) != widget)
    return;
  gtk_root_set_focus (root, NULL);

  heirs = g_ptr_array_new_with_free_func (g_object_unref);
  for (GtkWidget *heir = gtk_widget_get_parent (widget); heir != NULL && heir != GTK_WIDGET (root);
       heir = gtk_widget_get_parent (heir))
    if (GTK_IS_BOX (heir))
      g_ptr_array_add (heirs, g_object_ref (heir));
  /* Runs after the containers have rebuilt their children, and before GTK focuses the window's
   * first button. */
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, take_over, heirs, (GDestroyNotify) g_ptr_array_unref);
}

static void
watch_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus == NULL)
    return;
  g_signal_handlers_disconnect_by_func (focus, let_go, NULL);
  g_signal_connect (focus, "unmap", G_CALLBACK (let_go), NULL);
}

void
mt_focus_guard (GtkWindow *window)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (watch_focus), NULL);
}
