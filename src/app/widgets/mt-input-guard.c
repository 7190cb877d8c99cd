#include "app/widgets/mt-input-guard.h"

#define MAX_REPEAT_DELAY_MS 1500
#define TYPING_PAUSE (5 * G_TIME_SPAN_SECOND)

/* There is one keyboard and one pointer for all windows, and a key that goes down in one surface
 * may come up in another. So every event is judged here, before GTK hands it to a widget. */
static struct
{
  gboolean drops_event; /* the one that is being handled */

  guint held_keycode; /* or 0 */
  guint32 key_time;
  GWeakRef key_surface;
  gboolean held_key_repeats;
  gint64 drops_typing_until; /* in monotonic time */

  GWeakRef clicked_surface;
  guint32 click_time; /* or 0 */
} input;

static GtkWidget *
get_focus (GdkSurface *surface)
{
  GtkNative *native = gtk_native_get_for_surface (surface);
  GtkRoot *root = native != NULL ? gtk_widget_get_root (GTK_WIDGET (native)) : NULL;

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

static gboolean
is_field (GtkWidget *widget)
{
  return GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget);
}

static gboolean
is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}

static gboolean
may_repeat (GdkEvent *event)
{
  const guint keyval = gdk_keyval_to_lower (gdk_key_event_get_keyval (event));
  const gunichar character = gdk_keyval_to_unicode (keyval);
  GtkWidget *focus = get_focus (gdk_event_get_surface (event));

  if (is_enter (keyval))
    return GTK_IS_TEXT_VIEW (focus);
  if (!g_unichar_isprint (character))
    return keyval < GDK_KEY_F1 || keyval > GDK_KEY_F35;
  if ((gdk_event_get_modifier_state (event) & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return character == 'z' || character == 'y';
  return is_field (focus) || character == '+' || character == '=' || character == '-';
}

static gboolean
is_showing (GWeakRef *reference)
{
  g_autoptr (GdkSurface) surface = g_weak_ref_get (reference);

  return surface != NULL && gdk_surface_get_mapped (surface);
}

static gboolean
is_unwanted_repeat (GdkEvent *event)
{
  const guint32 elapsed = gdk_event_get_time (event) - input.key_time;

  input.key_time = gdk_event_get_time (event);
  /* The release may have gone to another program, or been lost with a surface that has closed. */
  if (gdk_key_event_get_keycode (event) == input.held_keycode && elapsed <= MAX_REPEAT_DELAY_MS
      && is_showing (&input.key_surface))
    {
      /* An input method may hand in the same press once more. */
      return elapsed > 0 && !(input.held_key_repeats && may_repeat (event));
    }

  input.held_keycode = gdk_key_event_get_keycode (event);
  input.held_key_repeats = may_repeat (event);
  g_weak_ref_set (&input.key_surface, gdk_event_get_surface (event));
  return FALSE;
}

gboolean
mt_input_guard_is_in_field (void)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (const GList *each = toplevels; each != NULL; each = each->next)
    if (gtk_window_is_active (each->data) && is_field (gtk_window_get_focus (each->data)))
      return TRUE;
  return FALSE;
}

void
mt_input_guard_drop_typing (void)
{
  input.drops_typing_until = g_get_monotonic_time () + TYPING_PAUSE;
}

static gboolean
is_rest_of_typing (GdkEvent *event)
{
  const guint keyval = gdk_key_event_get_keyval (event);

  if (g_get_monotonic_time () >= input.drops_typing_until)
    return FALSE;
  if (keyval == GDK_KEY_Escape || (gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK) != 0)
    {
      input.drops_typing_until = 0;
      return FALSE;
    }
  mt_input_guard_drop_typing ();
  return TRUE;
}

static gboolean
is_rest_of_double_click (GdkEvent *event)
{
  const guint32 earlier = input.click_time;
  int double_click_time = 0;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &double_click_time, NULL);
  input.click_time = gdk_event_get_time (event);
  if (earlier != 0 && input.click_time - earlier <= (guint32) double_click_time
      && !is_showing (&input.clicked_surface))
    return TRUE;
  g_weak_ref_set (&input.clicked_surface, gdk_event_get_surface (event));
  return FALSE;
}

static gboolean
judge_event (GSignalInvocationHint *hint, guint count, const GValue *arguments, gpointer data)
{
  GdkEvent *event = g_value_peek_pointer (&arguments[1]);
  const GdkEventType type = gdk_event_get_event_type (event);

  input.drops_event = FALSE;
  if (type == GDK_KEY_PRESS)
    input.drops_event = is_unwanted_repeat (event) || is_rest_of_typing (event);
  else if (type == GDK_BUTTON_PRESS)
    {
      input.drops_event = is_rest_of_double_click (event);
      input.drops_typing_until = 0;
    }
  else if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == input.held_keycode)
    input.held_keycode = 0;
  return TRUE;
}

static gboolean
drops_event (GtkEventControllerLegacy *controller, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  return input.drops_event && (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS);
}

void
mt_input_guard_add (GtkWidget *widget)
{
  static gpointer surface_class;
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  if (surface_class == NULL)
    {
      surface_class = g_type_class_ref (GDK_TYPE_SURFACE);
      g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, judge_event, NULL,
                                  NULL);
    }
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (drops_event), NULL);
  gtk_widget_add_controller (widget, controller);
}
