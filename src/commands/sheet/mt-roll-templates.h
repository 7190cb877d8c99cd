/* Rolls that stay on a sheet: saved ones, and extended actions, whose successes add up. */

#pragma once

#include "campaign/mt-change.h"

/* Each replaces the item with the same id, or adds it if its id is 0. Pools, options and wounds
 * are as typed. They return the id, or 0. */
int mt_command_save_roll (MtChange *change, int id, const MtSavedRoll *roll);
int mt_command_put_extended_action (MtChange *change, int id,
                                    const MtExtendedAction *extended_action);

/* Such as "Dexterity + Firearms + 4 (9-again, Ranged)". */
char *mt_roll_template_describe (const MtCampaign *campaign, const MtCharacter *character,
                                 const MtRollTemplate *roll_template);
