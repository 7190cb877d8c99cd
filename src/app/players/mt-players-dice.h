/* The latest roll that the players may see, large. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_PLAYERS_DICE (mt_players_dice_get_type ())
G_DECLARE_FINAL_TYPE (MtPlayersDice, mt_players_dice, MT, PLAYERS_DICE, GtkGrid)

GtkWidget *mt_players_dice_new (MtWindowState *window_state);
