/* The window's actions that earn and spend experience. */

#pragma once

#include "app/mt-window.h"

void mt_experience_add_actions (MtWindow *window);
