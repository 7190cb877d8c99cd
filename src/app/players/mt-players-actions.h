/* The window's actions for the players' screen and for secret rolls. */

#pragma once

#include "app/mt-window.h"

void mt_players_add_actions (MtWindow *window);
