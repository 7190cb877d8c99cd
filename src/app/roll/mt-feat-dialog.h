/* For a spend that the game master must confirm: asks what it is for, and then pays. */

#pragma once

#include "app/mt-window-state.h"
#include "workspace/window/mt-roll-preview.h"

void mt_feat_dialog_present (gpointer parent, MtWindowState *window_state,
                             const MtSpendOption *option, gboolean overrule);
