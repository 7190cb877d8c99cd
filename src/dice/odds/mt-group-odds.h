/* The odds of groups of dice, as mt_throw_plan() throws them. Returned distributions are the
 * caller's. */

#pragma once

#include "dice/mt-dice-plan.h"
#include "dice/odds/mt-distribution.h"
#include "dice/odds/mt-score.h"

/* The chance that a die which is rerolled ends on @face. */
double mt_group_odds_weigh_rerolled (const MtDiceGroup *group, int face);

/* The chance that a die of the first throw ends on @face, rerolled or not. */
double mt_group_odds_weigh_face (const MtDiceGroup *group, int face);

/* Whether there can be more dice than the group keeps. */
gboolean mt_group_odds_can_drop (const MtDiceGroup *group);

/* The score of one die and of all that it adds, none dropped. The die itself shows each face with
 * the weight @weights[face − 1]. */
MtDistribution *mt_group_odds_of_die (const MtDiceGroup *group, const double *weights,
                                      MtScoreFunc score, MtBudget *budget);

/* The score of the whole group. */
MtDistribution *mt_group_odds (const MtDiceGroup *group, MtScoreFunc score, MtBudget *budget);

/* Adds that score to @total. The group may have no dice. */
void mt_group_odds_add_to (MtDistribution *total, const MtDiceGroup *group, MtScoreFunc score,
                           MtBudget *budget);

/* The value of the base of @plan and of all its groups but the first. */
MtDistribution *mt_group_odds_after_lead (const MtDicePlan *plan, MtBudget *budget);
