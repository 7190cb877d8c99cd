/* A dialog that lists the conditions, merits and gear that can be given, and edits the campaign's
 * own. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_library_dialog_present (gpointer parent, MtWindowState *window_state);
