/* A dialog with the selected character's ledger, in which experience is awarded and spent. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_experience_dialog_present (gpointer parent, MtWindowState *window_state);
