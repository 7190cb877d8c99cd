/* The window's actions on the selected character's counters, saved rolls and extended actions. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_item_add_actions (GtkApplicationWindow *window, MtWindowState *window_state);
