/* Ending a unit of the clock from the window. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* Ends @unit. If the game offers a gain at its end, a dialog over @parent first asks who gets it.
 * The end of a game session is followed by its recap. */
void mt_end_unit (gpointer parent, MtWindowState *window_state, const MtUnit *unit);
