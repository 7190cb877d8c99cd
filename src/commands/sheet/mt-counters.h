/* A character's own counters, such as blood, spell slots or ammunition. When a maximum moves, what
 * was used stays used, and a counter that starts empty keeps its value. */

#pragma once

#include "campaign/mt-change.h"

/* MT_MAX_COUNTER_VALUE for a counter without a maximum. */
int mt_counter_get_max (const MtCampaign *campaign, const MtCharacter *character,
                        const MtCounter *counter);
int mt_counter_get_value (const MtCampaign *campaign, const MtCharacter *character,
                          const MtCounter *counter);

/* Such as "Vitae 3 of 10", or "Coins 40". */
char *mt_counter_describe (const MtCampaign *campaign, const MtCharacter *character,
                           const MtCounter *counter);

/* Takes those of the character's counters back to their start that go by @unit. */
void mt_counters_refill (MtChange *change, int id, const MtUnit *unit);

/* Replaces the counter with the same id, or adds it if its id is 0. Its unit is as typed, and its
 * maximum may be NULL. */
gboolean mt_command_put_counter (MtChange *change, int id, const MtCounter *counter);
gboolean mt_command_set_counter (MtChange *change, int id, int counter_id, int value);
/* @typed is a value, or with a sign a step. */
gboolean mt_command_type_counter (MtChange *change, int id, int counter_id, const char *typed);
/* Takes @cost off the counter, or fails with MT_ERROR_POINTS. */
gboolean mt_counter_pay (MtChange *change, int id, int counter_id, int cost);
/* Refills all counters that refill with a rest, and gives player characters the gains for
 * resting. */
gboolean mt_command_rest (MtChange *change);
