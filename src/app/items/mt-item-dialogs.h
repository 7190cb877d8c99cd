/* The dialogs in which the selected character's items are made and edited. An item with an id of 0
 * is a new one, and only fills the fields. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_counter_dialog_present (gpointer parent, MtWindowState *window_state,
                                const MtCounter *counter);
void mt_saved_roll_dialog_present (gpointer parent, MtWindowState *window_state,
                                   const MtSavedRoll *roll);
void mt_extended_action_dialog_present (gpointer parent, MtWindowState *window_state,
                                        const MtExtendedAction *extended_action);
