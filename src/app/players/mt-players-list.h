/* The order and the party, on the players' screen. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_PLAYERS_LIST (mt_players_list_get_type ())
G_DECLARE_FINAL_TYPE (MtPlayersList, mt_players_list, MT, PLAYERS_LIST, GtkBox)

GtkWidget *mt_players_list_new (MtWindowState *window_state);
