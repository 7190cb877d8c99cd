/* A dialog for a spend that the game master must confirm. It asks for the reason, and then pays. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-roll-preview.h"
#include "workspace/window/mt-window-state.h"

void mt_feat_dialog_present (gpointer parent, MtWindowState *window_state,
                             const MtSpendOption *option, gboolean overrule);
