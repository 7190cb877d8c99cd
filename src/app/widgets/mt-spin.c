#include "app/widgets/mt-spin.h"

#include "app/widgets/mt-watch.h"
#include "app/widgets/mt-widgets.h"
#include "base/mt-text.h"

#define KEEPS_TEXT "mt-keeps-text"

GtkWidget *
mt_spin_new (const char *name, int min, int max, int value)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (min, max, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  gtk_widget_set_valign (spin, GTK_ALIGN_CENTER);
  mt_widget_name (spin, name);
  mt_entry_pass_on_undo (spin);
  return spin;
}

void
mt_spin_ignore_wheel (GtkWidget *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                    GTK_PHASE_NONE);
    }
}

gboolean
mt_spin_read (GtkSpinButton *spin, int *number, GError **error)
{
  double min = 0;
  double max = 0;

  gtk_spin_button_get_range (spin, &min, &max);
  if (mt_text_parse_int (gtk_editable_get_text (GTK_EDITABLE (spin)), (int) min, (int) max, number,
                         error))
    return TRUE;
  g_prefix_error (error, "%s: ", mt_widget_get_name (spin));
  return FALSE;
}

static int
read_or_tell (GtkSpinButton *spin, double *value, MtWindowState *window_state)
{
  int number = gtk_spin_button_get_value_as_int (spin);
  GError *error = NULL;

  mt_spin_read (spin, &number, &error);
  mt_window_state_tell_error (window_state, &error);
  *value = number;
  return TRUE;
}

static void
take_typed_number (GtkSpinButton *spin)
{
  g_autofree char *value = g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (spin));

  /* Skip this inside the spin button's own signals, since storing its new value also flushes. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (spin)) != NULL
      && g_signal_get_invocation_hint (spin) == NULL
      && !g_str_equal (value, gtk_editable_get_text (GTK_EDITABLE (spin))))
    gtk_spin_button_update (spin);
}

void
mt_spin_tie (GtkSpinButton *spin, MtWindowState *window_state)
{
  gtk_spin_button_set_numeric (spin, FALSE);
  g_signal_connect_object (spin, "input", G_CALLBACK (read_or_tell), window_state,
                           G_CONNECT_DEFAULT);
  mt_window_state_on_flush (window_state, spin, G_CALLBACK (take_typed_number));
}

static int
read_or_keep (GtkSpinButton *spin, double *value)
{
  int number = gtk_spin_button_get_value_as_int (spin);

  g_object_set_data (G_OBJECT (spin), KEEPS_TEXT, mt_spin_read (spin, &number, NULL) ? NULL : spin);
  *value = number;
  return TRUE;
}

/* GTK writes the value over the text after each reading, unless this returns TRUE. */
static gboolean
keeps_text (GObject *spin)
{
  return g_object_steal_data (spin, KEEPS_TEXT) != NULL;
}

void
mt_spin_keep_text (GtkSpinButton *spin)
{
  gtk_spin_button_set_numeric (spin, FALSE);
  g_signal_connect (spin, "input", G_CALLBACK (read_or_keep), NULL);
  g_signal_connect (spin, "output", G_CALLBACK (keeps_text), NULL);
}
