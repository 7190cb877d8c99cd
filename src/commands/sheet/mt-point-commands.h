/* Changes to points that the game master makes by hand. */

#pragma once

#include "campaign/mt-change.h"

gboolean mt_command_correct_points (MtChange *change, int id, const MtPointPool *pool, int points);

gboolean mt_command_dismiss_overflow (MtChange *change, int id);

/* Sets the heavy marks of a @pool that is a track. */
gboolean mt_command_correct_heavy_marks (MtChange *change, int id, const MtPointPool *pool,
                                         int count);
