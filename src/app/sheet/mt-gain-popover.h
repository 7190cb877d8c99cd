/* A button for each way in which the selected character can gain points for a pool, or with
 * NULL for any. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

GtkWidget *mt_gain_popover_new (MtWindowState *window_state, const MtPointPool *pool);
