#pragma once

#include <gtk/gtk.h>

/* Has @window take the focus off a widget as soon as that goes out of sight. GTK 4.8 does so only
 * at the next frame, and leaks the widget if it is hidden or removed a second time before then. */
void mt_focus_guard (GtkWindow *window);
