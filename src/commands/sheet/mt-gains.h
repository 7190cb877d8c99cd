/* Gaining points, by a button or because a roll settled. */

#pragma once

#include "campaign/mt-change.h"

gboolean mt_command_gain (MtChange *change, int id, const char *gain_id);

/* Gives what the settled @roll earns. Where a rule forbids it, an event says why. */
void mt_gains_trigger (MtChange *change, const MtRoll *roll);

/* Gives the character what a rest earns, where the rules allow it. */
void mt_gains_give_for_rest (MtChange *change, int id);

/* The first gain that ending @unit offers, or NULL. */
const MtGain *mt_gains_find_offered (const MtGame *game, const MtUnit *unit);
