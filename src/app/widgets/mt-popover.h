/* Popovers that are made when they are asked for. */

#pragma once

#include <gtk/gtk.h>

/* Pops @popover up from @anchor, and destroys it once it has closed. */
void mt_popover_open (gpointer anchor, gpointer popover);

/* Whether some of @widget lies within its window. Only then can a popover point at it. */
gboolean mt_widget_is_within_window (GtkWidget *widget);
