/* The window's actions for what a table adds to the sheet: groups, details, extra traits and
 * specialties. */

#pragma once

#include "app/mt-window.h"

void mt_addition_add_actions (MtWindow *window);
