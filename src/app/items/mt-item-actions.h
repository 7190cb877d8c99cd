/* The window's actions on the selected character's counters, saved rolls and extended actions. */

#pragma once

#include "app/mt-window-state.h"

void mt_item_add_actions (GtkApplicationWindow *window, MtWindowState *window_state);
/* Puts the saved roll or extended action into the draft; unless @afresh, one that is there already
 * stays as it has been changed. Returns whether there is such an item. */
gboolean mt_item_load (MtWindowState *window_state, int id, gboolean afresh);
