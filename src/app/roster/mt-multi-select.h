/* Lets a list of characters select several: with Ctrl or Shift and a click, with Shift and the
 * arrow keys, or with Ctrl+A. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* The ids that a list shows, in its order, as int; for the caller. */
typedef GArray *(*MtListIdsFunc) (gpointer owner);

void mt_multi_select_add (GtkWidget *list, MtWindowState *window_state, MtListIdsFunc list_ids,
                          gpointer owner);

/* Says whose @row it is, and shows whether that character is among the others in @selection. */
void mt_multi_select_show (GtkWidget *row, int id, const GArray *selection);

/* Grows or shrinks the selection by one of the @ids, as an arrow key would. */
void mt_multi_select_extend (MtWindowState *window_state, const GArray *ids, int step);
