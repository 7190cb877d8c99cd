#pragma once

#include "campaign/mt-change.h"

/* Ends the unit of the clock that @unit_id names, as typed. One that is longer than a pass through
 * the order also ends the fight. */
gboolean mt_command_end_unit (MtChange *change, const char *unit_id);

/* Gives the gain that @unit offers to each character id in @recipients, which may be NULL, and then
 * ends the unit. */
gboolean mt_command_end_unit_with_gain (MtChange *change, const MtUnit *unit,
                                        const GArray *recipients);
