/* Long rests, and the Hit Dice that heal in a short one. */

#pragma once

#include "campaign/mt-change.h"

/* All that mt_command_rest() does, and what the game's long rest restores. */
gboolean mt_command_rest_long (MtChange *change);

/* Spends one. @face is that of a real die, or NULL. */
gboolean mt_command_spend_hit_die (MtChange *change, int id, const char *face);
