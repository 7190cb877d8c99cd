/* The order of a fight in one line, for a window too narrow for the sidebar. It hides itself
 * outside a fight. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ORDER_STRIP (mt_order_strip_get_type ())
G_DECLARE_FINAL_TYPE (MtOrderStrip, mt_order_strip, MT, ORDER_STRIP, AdwBin)

GtkWidget *mt_order_strip_new (MtWindowState *window_state);
