/* The players' screen: a second window, for a TV or a projector. It only shows, and changes
 * nothing. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_PLAYERS_WINDOW (mt_players_window_get_type ())
G_DECLARE_FINAL_TYPE (MtPlayersWindow, mt_players_window, MT, PLAYERS_WINDOW, AdwWindow)

GtkWindow *mt_players_window_new (MtWindowState *window_state);
