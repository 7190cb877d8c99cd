/* The ways into an import: win.import, win.import-files with a list of URIs, and dropping files. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_import_add_actions (GtkApplicationWindow *window, MtWindowState *window_state);
