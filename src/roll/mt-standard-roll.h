/* Works out a standard roll's pool and its condition from a character's sheet. */

#pragma once

#include "campaign/mt-change.h"

/* The number that it puts into a pool. @level is 0 for a roll that takes none. */
int mt_standard_roll_get_pool (const MtStandardRoll *roll, int level, const MtCampaign *campaign,
                               const MtCharacter *character);

/* Where that number comes from, for mt_working_describe(): "Breaking Point: Resolve 2 + Composure 3
 * + 1 (Integrity 7)". Plain terms stand by their names, and the rest as one number. */
char *mt_standard_roll_get_working (const MtStandardRoll *roll, int level,
                                    const MtCampaign *campaign, const MtCharacter *character);

/* FALSE if the roll is not called for, which the game master cannot overrule. */
gboolean mt_standard_roll_applies (const MtStandardRoll *roll, int level,
                                   const MtCampaign *campaign, const MtCharacter *character);

/* Fails the change unless the sheet allows the roll, or the game master does. */
void mt_standard_roll_check (const MtStandardRoll *roll, int level, MtChange *change,
                             const MtCharacter *character);
