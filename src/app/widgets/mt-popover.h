/* Popovers that are made when they are asked for. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* Pops @popover up from @anchor, and destroys it once it has closed. */
void mt_popover_open (gpointer anchor, gpointer popover);

/* Has @button open @menu when it is clicked. Unlike a menu button's, the menu's widgets live only
 * while it is open. */
void mt_button_set_menu (gpointer button, GMenu *menu);

/* Calls @refresh with @popover now, and when another process changes the campaign while it is open.
 * A command of the window's own closes it. */
void mt_popover_follow (GtkPopover *popover, MtWindowState *window_state,
                        void (*refresh) (GtkPopover *popover));

/* Whether some of @widget lies within its window. Only then can a popover point at it. */
gboolean mt_widget_is_within_window (GtkWidget *widget);
