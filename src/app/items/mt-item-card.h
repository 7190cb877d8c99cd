/* MtItemCard shows the selected character's saved rolls, counters and extended actions. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ITEM_CARD (mt_item_card_get_type ())
G_DECLARE_FINAL_TYPE (MtItemCard, mt_item_card, MT, ITEM_CARD, GtkBox)

GtkWidget *mt_item_card_new (MtWindowState *window_state);
