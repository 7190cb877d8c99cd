/* The progress of an extended action, whose successes add up over several rolls. */

#pragma once

#include "campaign/mt-change.h"

gboolean mt_extended_action_is_done (const MtExtendedAction *extended_action);

/* Whether it is done, or has used up its rolls. */
gboolean mt_extended_action_is_over (const MtExtendedAction *extended_action);

/* Such as "4 of 10 successes · 2 of 5 rolls". */
char *mt_extended_action_describe (const MtExtendedAction *extended_action);

/* Prepares the next stage of the character's extended action. Call once the previous roll has
 * settled. */
void mt_extended_action_start_stage (MtChange *change, int id, int extended_action_id,
                                     gboolean keeps_limits);

/* Counts the settled @roll toward its extended action. */
void mt_extended_action_advance (MtChange *change, const MtRoll *roll);
