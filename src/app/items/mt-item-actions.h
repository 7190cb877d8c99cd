/* The window's actions on the selected character's counters, saved rolls and extended actions. */

#pragma once

#include "app/mt-window.h"

void mt_item_add_actions (MtWindow *window);
