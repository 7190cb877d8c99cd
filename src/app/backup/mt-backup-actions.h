#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* Adds "win.restore", and keeps the backups while @window is open. */
void mt_backup_add_actions (GtkApplicationWindow *window, MtWindowState *window_state);
