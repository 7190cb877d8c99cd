/* Death saves: how rolls and damage move the two counts of a player character at 0. */

#pragma once

#include "campaign/values/mt-health.h"

/* @was is the health before @amount was taken off it. */
void mt_dying_follow_damage (MtChange *change, MtCharacter *character, const MtHealth *was,
                             int amount, gboolean critical);

/* Counts @roll, which has settled, if it is a death save. */
void mt_dying_follow_roll (MtChange *change, const MtRoll *roll);
