/* Does to widgets what pointer and keyboard would. GTK 4 takes no made-up events. */

#include "mt-ui.h"

static void
reach_for (GtkWidget *widget)
{
  g_autofree char *name = mt_ui_read_name (widget);

  if (!gtk_widget_is_sensitive (widget))
    g_error ("“%s” is grey", name);
}

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, native, &bounds)
         && gtk_widget_contains (native, bounds.origin.x, bounds.origin.y);
}

void
mt_ui_click (GtkWidget *control)
{
  reach_for (control);
  if (gtk_widget_get_focus_on_click (control))
    gtk_widget_grab_focus (control);
  /* The focus scrolls it into view, where a popover has to point. */
  if (!is_in_view (control))
    mt_ui_settle ();

  if (GTK_IS_MENU_BUTTON (control))
    gtk_menu_button_popup (GTK_MENU_BUTTON (control));
  else if (GTK_IS_SWITCH (control))
    gtk_switch_set_active (GTK_SWITCH (control), !gtk_switch_get_active (GTK_SWITCH (control)));
  else if (GTK_IS_BUTTON (control))
    /* Activating would hold it down for a quarter of a second first. */
    g_signal_emit_by_name (control, "clicked");
  else
    g_assert_true (gtk_widget_activate (control));
  mt_ui_settle ();
}

void
mt_ui_press (const char *name)
{
  mt_ui_click (mt_ui_control (name));
}

void
mt_ui_press_beside (const char *anchor, const char *name)
{
  mt_ui_click (mt_ui_find_beside (mt_ui_control (anchor), MT_UI_CONTROL, name));
}

void
mt_ui_choose (const char *menu, const char *item)
{
  mt_ui_press (menu);
  g_assert_true (GTK_IS_POPOVER (mt_ui_get_front ()));
  mt_ui_press (item);
}

void
mt_ui_hover (const char *name)
{
  for (GtkWidget *widget = mt_ui_control (name); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

          if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
            g_signal_emit_by_name (controller, "enter", 0.0, 0.0);
        }
    }
  mt_ui_settle ();
}

static void
insert (GtkWidget *field, const char *text, gboolean replaces)
{
  reach_for (field);
  gtk_widget_grab_focus (field);
  if (GTK_IS_TEXT_VIEW (field))
    {
      GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (field));

      if (replaces)
        gtk_text_buffer_set_text (buffer, "", 0);
      gtk_text_buffer_insert_interactive_at_cursor (buffer, text, -1, TRUE);
    }
  else
    {
      int position = 0;

      if (replaces)
        gtk_editable_delete_text (GTK_EDITABLE (field), 0, -1);
      position = (int) g_utf8_strlen (gtk_editable_get_text (GTK_EDITABLE (field)), -1);
      gtk_editable_insert_text (GTK_EDITABLE (field), text, -1, &position);
    }
}

void
mt_ui_type (const char *field, const char *text)
{
  insert (mt_ui_field (field), text, TRUE);
  mt_ui_settle ();
}

void
mt_ui_type_on (const char *field, const char *text)
{
  insert (mt_ui_field (field), text, FALSE);
  mt_ui_settle ();
}

void
mt_ui_enter (const char *field, const char *text)
{
  /* GTK too holds the widgets that a key passes through. */
  GtkWidget *widget = g_object_ref (mt_ui_field (field));

  insert (widget, text, TRUE);
  g_signal_emit_by_name (gtk_editable_get_delegate (GTK_EDITABLE (widget)), "activate");
  g_object_unref (widget);
  mt_ui_settle ();
}

void
mt_ui_dismiss (void)
{
  GtkWidget *front = mt_ui_get_front ();

  g_assert_true (front != mt_ui_get_window ());
  if (GTK_IS_POPOVER (front))
    gtk_popover_popdown (GTK_POPOVER (front));
  else
    gtk_window_close (GTK_WINDOW (front));
  mt_ui_settle ();
}
