/* A dialog that asks what to export, and then for the file to write. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_export_dialog_present (gpointer parent, MtWindowState *window_state);
