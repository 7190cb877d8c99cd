/* A dialog for the types of damage that the selected character resists, is immune to or is
 * vulnerable to. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_affinity_dialog_present (gpointer parent, MtWindowState *window_state);
