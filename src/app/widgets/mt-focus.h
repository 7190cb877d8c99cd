/* Keeps the keyboard's focus near where it was, and where the next key does no harm. */

#pragma once

#include <gtk/gtk.h>

/* Makes @window move the focus from a widget that is hidden or removed to the closest remaining
 * container, at once. GTK 4.8 would focus the next button, which a second Enter would press. GTK
 * also waits a frame, and leaks the widget if it is hidden again meanwhile. */
void mt_focus_guard (GtkWindow *window);

/* Focuses the container @box itself. Enter and Space do nothing there, and Tab goes on into it. */
void mt_focus_park (GtkWidget *box);

/* Focuses @widget or else the first thing in it that takes the focus. Returns whether any did. */
gboolean mt_focus_within (GtkWidget *widget);
