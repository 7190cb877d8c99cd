/* MtPurchaseField buys a dot or a specialty for the selected character. It shows the game's price
 * first, which can be typed over. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_PURCHASE_FIELD (mt_purchase_field_get_type ())
G_DECLARE_FINAL_TYPE (MtPurchaseField, mt_purchase_field, MT, PURCHASE_FIELD, GtkBox)

GtkWidget *mt_purchase_field_new (MtWindowState *window_state);
