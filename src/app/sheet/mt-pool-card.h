/* A pool of the selected character: its points, its maximum with the working, and its gains. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_POOL_CARD (mt_pool_card_get_type ())
G_DECLARE_FINAL_TYPE (MtPoolCard, mt_pool_card, MT, POOL_CARD, GtkBox)

GtkWidget *mt_pool_card_new (MtWindowState *window_state, const MtPointPool *pool);
