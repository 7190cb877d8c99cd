/* Moving the clock, and through the order of a fight. */

#pragma once

#include "campaign/mt-change.h"

/* The unit that @typed names; NULL fails the change. */
const MtUnit *mt_clock_look_up_unit (MtChange *change, const char *typed);
/* Whether @unit's end is that of a game session too. */
gboolean mt_clock_ends_session (const MtGame *game, const MtUnit *unit);
gboolean mt_event_ends_session (const MtEvent *event, const MtGame *game);
/* Whether there is a fight; if not, it fails the change. */
gboolean mt_clock_check_fight (MtChange *change);
/* For a fight that begins: turns count from 1, and the limits for a turn clear. No boost ages. */
void mt_clock_start_afresh (MtChange *change);

/* Ends the unit, and those that end with it. An overflow point from earlier in the same change
 * outlives it. In a fight, the end of a pass leads to the top of the order, and that of a longer
 * unit ends the fight. */
gboolean mt_command_end_unit (MtChange *change, const char *unit_id);
/* Passes over NPCs who are out. The clock moves as far as the game says. */
gboolean mt_command_next_combatant (MtChange *change);
