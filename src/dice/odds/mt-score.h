/* What a die adds to the number whose odds are asked for. */

#pragma once

#include "dice/mt-dice-plan.h"

/* What a kept die adds to the number in question. */
typedef int (*MtScoreFunc) (const MtDiceGroup *group, int face);

int mt_score_value (const MtDiceGroup *group, int face);
