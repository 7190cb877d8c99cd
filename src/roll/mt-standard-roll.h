/* Works out a standard roll's pool and its condition from a character's sheet. */

#pragma once

#include "campaign/mt-change.h"

/* The number that it puts into a pool. */
int mt_standard_roll_get_pool (const MtStandardRoll *roll, const MtCampaign *campaign,
                               const MtCharacter *character);

/* Fails the change unless the sheet allows the roll, or the game master does. */
void mt_standard_roll_check (const MtStandardRoll *roll, MtChange *change,
                             const MtCharacter *character);
