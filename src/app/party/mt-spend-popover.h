/* A popover with the selected character's spends, the same as in the roll pane. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

GtkWidget *mt_spend_popover_new (MtWindowState *window_state);
