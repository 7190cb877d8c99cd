/* The arrow beside the pool, whose menu puts one of the game's standard rolls into the draft. It is
 * hidden where there are none. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

GtkMenuButton *mt_standard_roll_menu_new (MtWindowState *window_state);
