/* Waiting for the window, and saying what it showed instead. */

#include "mt-ui.h"

/* Only a failing test waits this long. */
#define PATIENCE_SECONDS 20
#define LOOK_EVERY_MS 10

static void
print_showing (GtkWidget *within)
{
  static const char *const kinds[] = { "control", "field", "text", "area" };

  for (MtUiKind kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    {
      g_autoptr (GPtrArray) widgets = mt_ui_list (within, kind, "?*");

      g_printerr ("%s:", kinds[kind]);
      for (guint i = 0; i < widgets->len; i++)
        {
          g_autofree char *name = mt_ui_read_name (widgets->pdata[i]);

          g_printerr (" [%s]", name);
        }
      g_printerr ("\n");
    }
}

static gboolean
wake_up (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

void
mt_ui_wait (MtUiCondition condition, gpointer data, const char *format, ...)
{
  const gint64 deadline = g_get_monotonic_time () + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
  const guint alarm = g_timeout_add (LOOK_EVERY_MS, wake_up, NULL);

  while (!condition (data))
    {
      if (g_get_monotonic_time () > deadline)
        {
          g_autofree char *wanted = NULL;
          va_list arguments;

          va_start (arguments, format);
          wanted = g_strdup_vprintf (format, arguments);
          va_end (arguments);
          if (mt_ui_get_window () != NULL)
            print_showing (mt_ui_get_front ());
          g_error ("Waited in vain for %s", wanted);
        }
      g_main_context_iteration (NULL, TRUE);
    }
  g_source_remove (alarm);
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static gboolean
is_raised (gpointer flag)
{
  return *(gboolean *) flag;
}

void
mt_ui_settle (void)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (mt_ui_get_window ()));
  gboolean is_painted = FALSE;
  gboolean is_idle = FALSE;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &is_painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  mt_ui_wait (is_raised, &is_painted, "a frame");
  g_signal_handlers_disconnect_by_data (clock, &is_painted);
  g_idle_add_once (raise_flag, &is_idle);
  mt_ui_wait (is_raised, &is_idle, "the main loop to be idle");
}

void
mt_ui_pause (guint milliseconds)
{
  gboolean is_over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &is_over);
  mt_ui_wait (is_raised, &is_over, "a pause to end");
}
