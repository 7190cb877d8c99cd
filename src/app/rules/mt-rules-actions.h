/* The window's actions for house rules and for changing the game. They also tell the user when the
 * file of the campaign's game has changed. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_rules_add_actions (GtkApplicationWindow *window, MtWindowState *window_state);
