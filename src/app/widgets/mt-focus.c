#include "app/widgets/mt-focus.h"

#include "app/widgets/mt-widgets.h"

/* Gives the focus to @widget or to the closest ancestor that takes it, unless another has it. */
static void
take_over (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  for (; root != NULL && widget != NULL && gtk_root_get_focus (root) == NULL;
       widget = gtk_widget_get_parent (widget))
    if (gtk_widget_get_mapped (widget))
      gtk_widget_grab_focus (widget);
}

static void
let_go (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *heir = gtk_widget_get_parent (widget);

  if (root == NULL || gtk_root_get_focus (root) != widget)
    return;
  gtk_root_set_focus (root, NULL);

  while (heir != NULL && !gtk_widget_get_mapped (heir))
    heir = gtk_widget_get_parent (heir);
  /* Not at once, as the heir may be in the middle of rebuilding its children. */
  if (heir != NULL)
    mt_widget_when_idle (heir, take_over);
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
