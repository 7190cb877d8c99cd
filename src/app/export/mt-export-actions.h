#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* Adds win.export and win.print. */
void mt_export_add_actions (GtkApplicationWindow *window, MtWindowState *window_state);
