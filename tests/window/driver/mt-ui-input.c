/* Keys and the pointer, as events of the X server. */

#include "mt-ui.h"

#include <X11/Xlib.h>

/* Off the window; see the script "headless". */
#define POINTER_AT_REST "1400 500"
#define CLICK_INTERVAL_MS 60
#define HELD_KEY_PRESSES 8

static void
note_exit (GPid pid, int status, gpointer has_exited)
{
  g_assert_true (g_spawn_check_wait_status (status, NULL));
  *(gboolean *) has_exited = TRUE;
}

static gboolean
is_true (gpointer flag)
{
  return *(gboolean *) flag;
}

/* The window runs meanwhile, so that it gets each event when it is sent. */
static void
run_xdotool (const char *arguments)
{
  g_autofree char *line = g_strconcat ("xdotool ", arguments, NULL);
  g_auto (GStrv) argv = NULL;
  gboolean has_exited = FALSE;
  GPid pid = 0;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_assert_true (g_spawn_async (NULL, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
                                NULL, NULL, &pid, NULL));
  g_child_watch_add (pid, note_exit, &has_exited);
  mt_ui_wait (is_true, &has_exited, "%s", line);

  /* The server has sent the events by now, so they are here before its answer. */
  gdk_display_sync (gdk_display_get_default ());
  mt_ui_settle ();
}

/* There is no window manager to hand the keyboard over. */
static gboolean
has_keyboard (gpointer unused)
{
  GtkWidget *front = mt_ui_get_front ();

  if (!gtk_widget_get_mapped (front) || gtk_widget_get_width (front) == 0)
    return FALSE;
  if (GTK_IS_POPOVER (front) || gtk_window_is_active (GTK_WINDOW (front)))
    return TRUE;
  gdk_toplevel_focus (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (front))), GDK_CURRENT_TIME);
  return FALSE;
}

static void
send (const char *command, const char *what)
{
  g_autofree char *quoted = g_shell_quote (what);
  g_autofree char *arguments = g_strdup_printf ("%s --delay 0 -- %s", command, quoted);

  mt_ui_wait (has_keyboard, NULL, "the keyboard, for “%s”", what);
  gdk_display_sync (gdk_display_get_default ());
  run_xdotool (arguments);
}

void
mt_ui_keys (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (char **name = names; *name != NULL; name++)
    send ("key", *name);
}

void
mt_ui_write (const char *text)
{
  send ("type", text);
}

void
mt_ui_repeat_key (const char *key, int count, int interval)
{
  g_autofree char *command = g_strdup_printf ("key --repeat %d --repeat-delay %d", count, interval);

  send (command, key);
}

static gboolean
count_key_press (GSignalInvocationHint *hint, guint count, const GValue *arguments,
                 gpointer presses)
{
  *(int *) presses +=
      gdk_event_get_event_type (g_value_peek_pointer (&arguments[1])) == GDK_KEY_PRESS;
  return TRUE;
}

static gboolean
has_repeated (gpointer presses)
{
  return *(int *) presses >= HELD_KEY_PRESSES;
}

void
mt_ui_hold_key (const char *key)
{
  const guint event_signal = g_signal_lookup ("event", GDK_TYPE_SURFACE);
  Display *display = XOpenDisplay (NULL);
  int presses = 0;
  const gulong hook = g_signal_add_emission_hook (event_signal, 0, count_key_press, &presses, NULL);

  XAutoRepeatOn (display);
  XSync (display, False);
  send ("keydown", key);
  mt_ui_wait (has_repeated, &presses, "“%s” to repeat", key);
  send ("keyup", key);
  XAutoRepeatOff (display);
  XCloseDisplay (display);
  g_signal_remove_emission_hook (event_signal, hook);
}

/* Without a window manager, windows lie in the screen's corner. */
static void
point_at (GtkWidget *widget, int nudge)
{
  GtkNative *native = gtk_widget_get_native (widget);
  g_autofree char *arguments = NULL;
  graphene_rect_t bounds;
  double left = 0;
  double top = 0;

  gtk_native_get_surface_transform (native, &left, &top);
  for (GdkSurface *surface = gtk_native_get_surface (native); GDK_IS_POPUP (surface);
       surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      left += gdk_popup_get_position_x (GDK_POPUP (surface));
      top += gdk_popup_get_position_y (GDK_POPUP (surface));
    }
  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds));
  arguments = g_strdup_printf ("mousemove -- %d %d",
                               (int) (left + bounds.origin.x + bounds.size.width / 2) + nudge,
                               (int) (top + bounds.origin.y + bounds.size.height / 2));
  run_xdotool (arguments);
}

void
mt_ui_click_with_pointer (GtkWidget *widget, int count)
{
  g_autofree char *arguments =
      g_strdup_printf ("click --repeat %d --delay %d 1 mousemove " POINTER_AT_REST, count,
                       count > 1 ? CLICK_INTERVAL_MS : 0);

  point_at (widget, 0);
  run_xdotool (arguments);
}

void
mt_ui_click_at (GtkWidget *widget, int x, int button)
{
  g_autofree char *arguments = g_strdup_printf ("click %d mousemove " POINTER_AT_REST, button);

  point_at (widget, x - gtk_widget_get_width (widget) / 2);
  run_xdotool (arguments);
}

/* A drag begins only after a while, so the pointer stirs until it has arrived. */
static gboolean
is_dragged_over (gpointer widget)
{
  static int nudge = 1;

  point_at (widget, nudge = -nudge);
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_DROP_ACTIVE) != 0;
}

void
mt_ui_drag (GtkWidget *from, GtkWidget *to)
{
  point_at (from, 0);
  run_xdotool ("mousedown 1");
  mt_ui_wait (is_dragged_over, to, "the drag to arrive");
  /* Once more, for the target's answer to reach the source. */
  point_at (to, 0);
  run_xdotool ("mouseup 1");
  run_xdotool ("mousemove " POINTER_AT_REST);
}
