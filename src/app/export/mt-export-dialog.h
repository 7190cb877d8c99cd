/* Asks what to take out, and then where to. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_export_dialog_present (gpointer parent, MtWindowState *window_state);
