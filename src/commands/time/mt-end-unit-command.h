#pragma once

#include "campaign/mt-change.h"

/* Ends the unit of the clock that @unit_id names, as typed. One that is longer than a pass through
 * the order also ends the fight. */
gboolean mt_command_end_unit (MtChange *change, const char *unit_id);
