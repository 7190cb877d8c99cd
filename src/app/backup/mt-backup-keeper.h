/* MtBackupKeeper checks a window's database and makes its backups, in other threads and after the
 * first frame. Whenever damage is found in the database, the keeper activates "win.restore". */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* The keeper lives until @window has closed and any backup of a game session has finished. */
void mt_backup_keeper_attach (GtkWidget *window, MtWindowState *window_state);
