/* MtHistoryDialog lists the campaign's history, newest first, filtered by text and by character.
 * The dialog is not modal, and updates as the campaign changes. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_HISTORY_DIALOG (mt_history_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MtHistoryDialog, mt_history_dialog, MT, HISTORY_DIALOG, AdwWindow)

/* Presents the history dialog of @parent, creating it if there is none. */
void mt_history_dialog_present (GtkWindow *parent, MtWindowState *window_state);
