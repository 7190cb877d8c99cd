/* Starts imports from win.import, from win.import-files with a list of URIs, and from dropped
 * files. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_import_add_actions (GtkApplicationWindow *window, MtWindowState *window_state);
