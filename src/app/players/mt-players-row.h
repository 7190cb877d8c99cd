/* One character on the players' screen. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/views/mt-players-screen.h"

#define MT_TYPE_PLAYERS_ROW (mt_players_row_get_type ())
G_DECLARE_FINAL_TYPE (MtPlayersRow, mt_players_row, MT, PLAYERS_ROW, GtkBox)

GtkWidget *mt_players_row_new (void);
void mt_players_row_show (MtPlayersRow *self, const MtCampaign *campaign, const MtScreenLine *line);
