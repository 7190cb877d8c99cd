/* MtCounterTile shows a counter with its − and + buttons. Its name opens a field for typing a
 * value, and a menu. Using any of them selects the counter's character. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_COUNTER_TILE (mt_counter_tile_get_type ())
G_DECLARE_FINAL_TYPE (MtCounterTile, mt_counter_tile, MT, COUNTER_TILE, GtkBox)

GtkWidget *mt_counter_tile_new (MtWindowState *window_state);
void mt_counter_tile_show (MtCounterTile *self, const MtCampaign *campaign,
                           const MtCharacter *character, const MtCounter *counter);
