/* MtChips shows the selected character's boosts, spends that wait for their roll, and overflow
 * point, each as a chip that can be dismissed. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_CHIPS (mt_chips_get_type ())
G_DECLARE_FINAL_TYPE (MtChips, mt_chips, MT, CHIPS, AdwBin)

GtkWidget *mt_chips_new (MtWindowState *window_state);
