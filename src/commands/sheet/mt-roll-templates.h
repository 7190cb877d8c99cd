/* Rolls that stay on a sheet: saved ones, and extended actions, whose successes add up. */

#pragma once

#include "campaign/mt-change.h"

#define MT_MAX_EXTENDED_ACTION_SIZE 999

/* Each replaces the item with the same id, or adds it if its id is 0. Pools, options and wounds
 * are as typed. They return the id, or 0. */
int mt_command_save_roll (MtChange *change, int id, const MtSavedRoll *roll);
int mt_command_put_extended_action (MtChange *change, int id,
                                    const MtExtendedAction *extended_action);

/* Such as "Dexterity + Firearms + 4 (9-again, Ranged)". */
char *mt_roll_template_describe (const MtCampaign *campaign, const MtCharacter *character,
                                 const MtRollTemplate *roll_template);

gboolean mt_extended_action_is_done (const MtExtendedAction *extended_action);
/* Whether it is done, or has used up its rolls. */
gboolean mt_extended_action_is_over (const MtExtendedAction *extended_action);
/* Such as "4 of 10 successes · 2 of 5 rolls". */
char *mt_extended_action_describe (const MtExtendedAction *extended_action);
/* What comes before a roll that is a stage of the character's task, once the last has settled. */
void mt_extended_action_start_stage (MtChange *change, int id, int extended_action_id,
                                     gboolean keeps_limits);
/* Counts the settled @roll toward its task. */
void mt_extended_action_advance (MtChange *change, const MtRoll *roll);
