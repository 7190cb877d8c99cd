#include "app/widgets/mt-watch.h"

#include "app/widgets/mt-widgets.h"

static gboolean
flush_and_close (MtWindowState *self)
{
  mt_window_state_flush (self);
  return GDK_EVENT_PROPAGATE;
}

void
mt_window_state_flush_on_close (MtWindowState *self, GtkWindow *dialog)
{
  g_signal_connect_swapped (dialog, "close-request", G_CALLBACK (flush_and_close), self);
}

void
mt_window_state_on_flush (MtWindowState *self, gpointer widget, GCallback store)
{
  mt_widget_connect (widget, self, "flush", store);
}

static void
watch (MtWindowState *self, const char *signal, gpointer widget, GCallback refresh)
{
  mt_widget_connect (widget, self, signal, refresh);
  ((void (*) (gpointer, const MtChange *)) refresh) (widget, NULL);
}

void
mt_window_state_watch (MtWindowState *self, gpointer widget, GCallback refresh)
{
  watch (self, "changed", widget, refresh);
}

void
mt_window_state_watch_draft (MtWindowState *self, gpointer widget, GCallback refresh)
{
  watch (self, "draft-changed", widget, refresh);
}
