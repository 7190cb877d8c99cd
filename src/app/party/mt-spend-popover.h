/* The selected character's spends, as they stand in the roll pane. */

#pragma once

#include "app/mt-window-state.h"

GtkWidget *mt_spend_popover_new (MtWindowState *window_state);
