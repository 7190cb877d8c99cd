/* The odds of a group that keeps only its highest or lowest dice. */

#pragma once

#include "dice/odds/mt-score.h"

#include "dice/odds/mt-budget.h"
#include "dice/odds/mt-distribution.h"

/* The score of the kept dice, which the caller frees. A die of the first throw ends on each face
 * with the weight @weights[face − 1]. */
MtDistribution *mt_keep_odds (const MtDiceGroup *group, const double *weights, MtScoreFunc score,
                              MtBudget *budget);
