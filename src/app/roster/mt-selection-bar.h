/* MtSelectionBar stands over the sheet while several characters are selected, with what can be done
 * to all of them. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_SELECTION_BAR (mt_selection_bar_get_type ())
G_DECLARE_FINAL_TYPE (MtSelectionBar, mt_selection_bar, MT, SELECTION_BAR, GtkBox)

GtkWidget *mt_selection_bar_new (MtWindowState *window_state);

/* The names of all who are selected, for the caller. */
char *mt_selection_describe (MtWindowState *window_state);
