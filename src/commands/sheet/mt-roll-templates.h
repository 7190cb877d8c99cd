/* Rolls that stay on a sheet: saved ones, and extended actions, whose successes add up. */

#pragma once

#include "campaign/mt-change.h"

#define MT_MAX_TASK_SIZE 999

/* Each replaces the item with the same id, or adds it if its id is 0. Pools, options and wounds
 * are as typed. They return the id, or 0. */
int mt_command_save_roll (MtChange *change, int id, const MtSavedRoll *roll);
int mt_command_put_task (MtChange *change, int id, const MtTask *task);

/* Such as "Dexterity + Firearms + 4 (9-again, Ranged)". */
char *mt_recipe_describe (const MtCampaign *campaign, const MtCharacter *character,
                          const MtRecipe *recipe);

gboolean mt_task_is_done (const MtTask *task);
/* Whether it is done, or has used up its rolls. */
gboolean mt_task_is_over (const MtTask *task);
/* Such as "4 of 10 successes · 2 of 5 rolls". */
char *mt_task_describe (const MtTask *task);
/* What comes before a roll that is a stage of the character's task, once the last has settled. */
void mt_task_start_stage (MtChange *change, int id, int task_id, gboolean keeps_limits);
/* Counts the settled @roll toward its task. */
void mt_task_advance (MtChange *change, const MtRoll *roll);
