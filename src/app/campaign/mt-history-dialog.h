/* The campaign's history, the newest first, with a search and a choice of character. It stays open
 * beside the window and follows it. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_HISTORY_DIALOG (mt_history_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MtHistoryDialog, mt_history_dialog, MT, HISTORY_DIALOG, AdwWindow)

/* Shows the one that @parent already has, or else a new one. */
void mt_history_dialog_present (GtkWindow *parent, MtWindowState *window_state);
