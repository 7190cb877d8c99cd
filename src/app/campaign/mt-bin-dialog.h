/* A dialog that lists the deleted campaigns, and restores or erases them. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_bin_dialog_present (gpointer parent, MtWindowState *window_state);
