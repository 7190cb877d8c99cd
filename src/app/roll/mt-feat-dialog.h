/* For a spend that the game master must confirm: asks what it is for, and then pays. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-roll-preview.h"
#include "workspace/window/mt-window-state.h"

void mt_feat_dialog_present (gpointer parent, MtWindowState *window_state,
                             const MtSpendOption *option, gboolean overrule);
