/* Keeping the keyboard's focus near where it was. */

#pragma once

#include <gtk/gtk.h>

/* Has @window take the focus off a widget as soon as that goes out of sight, and hand it to the
 * closest that is left. GTK 4.8 does the first only at the next frame, and leaks the widget if it
 * is hidden or removed a second time before then. */
void mt_focus_guard (GtkWindow *window);

/* Focuses @widget or else the first thing in it that takes the focus. Returns whether any did. */
gboolean mt_focus_within (GtkWidget *widget);
