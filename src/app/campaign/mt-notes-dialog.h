/* A dialog that edits the game master's notes on the campaign. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_notes_dialog_present (gpointer parent, MtWindowState *window_state);
