/* A character's own counters, such as blood, spell slots or ammunition. When a maximum moves, what
 * was used stays used. */

#pragma once

#include "campaign/mt-change.h"

int mt_counter_get_max (const MtCampaign *campaign, const MtCharacter *character,
                        const MtCounter *counter);
int mt_counter_get_value (const MtCampaign *campaign, const MtCharacter *character,
                          const MtCounter *counter);

/* Refills the character's counters that refill when @unit ends. */
void mt_counters_refill (MtChange *change, int id, const MtUnit *unit);

/* Replaces the counter with the same id, or adds it, full, if its id is 0. Its unit is as typed. */
gboolean mt_command_put_counter (MtChange *change, int id, const MtCounter *counter);
gboolean mt_command_set_counter (MtChange *change, int id, int counter_id, int value);
/* Refills all counters that refill with a rest, and gives player characters the gains for
 * resting. */
gboolean mt_command_rest (MtChange *change);
