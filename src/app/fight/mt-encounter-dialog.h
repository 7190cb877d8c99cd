/* A dialog that adds numbered copies of NPCs to the fight, and prepares and starts encounters of
 * them. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_encounter_dialog_present (gpointer parent, MtWindowState *window_state);
