/* A dialog that shows the recap of a game session, copies it as Markdown, and offers an award
 * to the player characters. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* Shows the running game session, or with @ended the game session that has just ended. */
void mt_recap_dialog_present (gpointer parent, MtWindowState *window_state, gboolean ended);
