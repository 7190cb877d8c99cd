/* Advances the campaign's clock, and the acting combatant in a fight. */

#pragma once

#include "campaign/mt-change.h"

/* Whether ending @unit also ends a fight: the unit is longer than one pass through the order. */
gboolean mt_clock_ends_fight (const MtGame *game, const MtUnit *unit);
/* The scene, whatever the game calls it: the shortest unit that ends a fight. NULL if none does. */
const MtUnit *mt_clock_find_scene (const MtGame *game);
/* Whether ending @unit also ends the game session. */
gboolean mt_clock_ends_session (const MtGame *game, const MtUnit *unit);
gboolean mt_event_ends_session (const MtEvent *event, const MtGame *game);
/* Returns whether there is a fight, and fails the change if there is none. */
gboolean mt_clock_check_fight (MtChange *change);
/* Resets the count of turns and the limits per turn when a fight begins. Boosts do not count
 * down. */
void mt_clock_start_afresh (MtChange *change);

/* Makes the next combatant act, skipping NPCs who are out. The clock advances as the game
 * defines. */
gboolean mt_command_next_combatant (MtChange *change);

/* Ends @unit. In a fight, ending a turn or a pass moves through the order. */
gboolean mt_clock_end_unit (MtChange *change, const MtUnit *unit);
