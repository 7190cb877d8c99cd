/* Moving the clock. */

#pragma once

#include "play/mt-change.h"

/* Ends the unit, and those that end with it. An overflow point from earlier in the same change
 * outlives it. */
gboolean mt_command_end_unit (MtChange *change, const char *unit_id);
