/* Checks a window's database and makes its backups, after the first frame and in other threads.
 * When damage is found, by it or by anything else, it activates "win.restore". */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* It lasts as long as @window, and until a game session's backup is finished. */
void mt_backup_keeper_attach (GtkWidget *window, MtWindowState *window_state);
