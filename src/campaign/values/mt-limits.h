/* Limits such as "once a turn", which each character uses up alone. A limit may be NULL. */

#pragma once

#include "campaign/mt-change.h"

/* A limit for each roll is counted on @roll, which may be NULL. */
gboolean mt_limit_is_used_up (const MtLimit *limit, const MtGame *game,
                              const MtCharacter *character, const MtRoll *roll);

/* Counts @uses, which is negative to give them back. */
void mt_limit_use (const MtLimit *limit, MtCharacter *character, int uses);

void mt_limits_clear (MtChange *change, int id, const MtUnit *unit);
