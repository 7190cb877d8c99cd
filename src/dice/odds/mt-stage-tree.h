/* Builds the decision tree of a stage: a roll whose successes add up with those of others, and that
 * the player may amend in any order, seeing the dice each time. */

#pragma once

#include "dice/mt-amendment.h"
#include "dice/odds/mt-decision-tree.h"
#include "dice/odds/mt-judge.h"

typedef struct
{
  MtAmendment amendment;
  int most_uses;
} MtOffer;

typedef struct
{
  MtJudge judge;
  const MtThrow *throw; /* of the judge's plan, if its dice have already fallen; or NULL */
  gboolean needs_standings;
  gboolean counts_successes; /* or else a roll that succeeds gains 1 */
  int most_gain;             /* more is of no use */
  MtOffer offers[MT_MAX_OFFERS];
  int n_offers;
} MtStage;

/* Exhausts @budget where there are no exact odds, and for a reroll of some dice that is not the one
 * amendment to be had. */
MtDecisionTree *mt_stage_tree_new (const MtStage *stage, MtBudget *budget);
