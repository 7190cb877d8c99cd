/* The deleted campaigns, to restore or to erase. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_bin_dialog_present (gpointer parent, MtWindowState *window_state);
