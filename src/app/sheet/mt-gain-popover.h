/* A popover with a button for each of the selected character's gains for one pool, or for all pools
 * if the pool is NULL. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

GtkWidget *mt_gain_popover_new (MtWindowState *window_state, const MtPointPool *pool);
