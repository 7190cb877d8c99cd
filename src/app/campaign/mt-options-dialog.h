/* A dialog that edits the open campaign's name and options. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_options_dialog_present (gpointer parent, MtWindowState *window_state);
