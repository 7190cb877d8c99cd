/* The odds of a plan's first group, whose faces can decide a roll whatever it is worth. */

#pragma once

#include "dice/mt-goal.h"
#include "dice/odds/mt-distribution.h"

#define MT_N_VERDICTS (MT_VERDICT_FUMBLED + 1)

/* A value, split by what mt_goal_judge_faces() says. The weights of all parts add up to 1. */
typedef struct
{
  MtDistribution *parts[MT_N_VERDICTS];
} MtLeadOdds;

/* The value of @group, which may have no dice. Exhausts @budget where the faces that @goal asks
 * about depend on the order of the dice; see mt_odds_new(). */
MtLeadOdds *mt_lead_odds_new (const MtDiceGroup *group, const MtGoal *goal, MtBudget *budget);

/* The same for the whole of @plan. */
MtLeadOdds *mt_lead_odds_new_for_plan (const MtDicePlan *plan, const MtGoal *goal,
                                       MtBudget *budget);

void mt_lead_odds_free (MtLeadOdds *self);

/* Adds an independent @value to each part. */
void mt_lead_odds_add (MtLeadOdds *self, const MtDistribution *value, MtBudget *budget);

/* The weight that ends in @verdict, of a @part on which the faces said @by_faces and whose values
 * fall short of the worth by @shift. */
double mt_lead_odds_weigh_verdict (const MtDistribution *part, MtVerdict by_faces, int shift,
                                   const MtGoal *goal, MtVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtLeadOdds, mt_lead_odds_free)
