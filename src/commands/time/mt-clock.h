/* Moving the clock, and through the order of a fight. */

#pragma once

#include "campaign/mt-change.h"

/* Whether ending @unit also ends a fight: the unit is longer than one pass through the order. */
gboolean mt_clock_ends_fight (const MtGame *game, const MtUnit *unit);
/* The scene, whatever the game calls it: the shortest unit that ends a fight. NULL if none does. */
const MtUnit *mt_clock_find_scene (const MtGame *game);
/* Whether ending @unit also ends the game session. */
gboolean mt_clock_ends_session (const MtGame *game, const MtUnit *unit);
gboolean mt_event_ends_session (const MtEvent *event, const MtGame *game);
/* Whether there is a fight; if not, it fails the change. */
gboolean mt_clock_check_fight (MtChange *change);
/* For a fight that begins: turns count from 1, and the limits for a turn clear. No boost ages. */
void mt_clock_start_afresh (MtChange *change);

/* Passes over NPCs who are out. The clock moves as far as the game says. */
gboolean mt_command_next_combatant (MtChange *change);

/* Lets @unit pass. In a fight, a turn or a pass moves through the order. */
gboolean mt_clock_end_unit (MtChange *change, const MtUnit *unit);
