/* The window's actions for conditions, merits and gear. */

#pragma once

#include "app/mt-window.h"

void mt_entry_add_actions (MtWindow *window);
