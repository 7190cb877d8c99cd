/* The window's actions for several characters at once, for blows, rests and encounters. */

#pragma once

#include "app/mt-window.h"

void mt_fight_add_actions (MtWindow *window);
