#include "mt-bench-widgets.h"

static gboolean
shows (GtkWidget *widget, const char *label)
{
  if (label == NULL)
    return TRUE;
  return GTK_IS_LABEL (widget) ? g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), label)
                               : mt_bench_find (widget, GTK_TYPE_LABEL, label) != NULL;
}

gpointer
mt_bench_find (gpointer root, GType type, const char *label)
{
  gpointer found = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      found = G_TYPE_CHECK_INSTANCE_TYPE (child, type) && shows (child, label)
                  ? child
                  : mt_bench_find (child, type, label);
  return found;
}

static void
note_frame (gboolean *painted)
{
  *painted = TRUE;
}

void
mt_bench_await_frame (gpointer window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gboolean painted = FALSE;
  const gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_frame), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration (NULL, TRUE); /* NOLINT(bugprone-infinite-loop): the handler sets it */
  g_signal_handler_disconnect (clock, handler);
  gdk_display_sync (gtk_widget_get_display (window));
}
