/* Keeps the keyboard's focus near where it was, and where the next key does no harm. */

#pragma once

#include <gtk/gtk.h>

/* Has @window take the focus off a widget as soon as that goes out of sight, and park it on the
 * closest container that is left. GTK 4.8 would hand it to the next button, for a second Enter to
 * press. It also waits a frame, and leaks the widget if that is hidden again meanwhile. */
void mt_focus_guard (GtkWindow *window);

/* Focuses the container @box itself. Enter and Space do nothing there, and Tab goes on into it. */
void mt_focus_park (GtkWidget *box);

/* Focuses @widget or else the first thing in it that takes the focus. Returns whether any did. */
gboolean mt_focus_within (GtkWidget *widget);
