/* A change to a throw after its dice have landed, and the exact odds of what it brings.
 *
 * The functions that tell odds return FALSE or NULL where mt_odds_new() would. So they do, before
 * the throw, for the replacement of a first group whose faces can add dice. */

#pragma once

#include "dice/odds/mt-distribution.h"
#include "dice/mt-goal.h"

typedef struct
{
  gboolean replaces_lead; /* as mt_throw_replace_lead() does; otherwise as mt_throw_add() */
  MtDiceGroup group;
} MtAmendment;

void mt_amendment_apply (const MtAmendment *amendment, MtThrow *throw, MtDiceSource *source);

/* The chance that @throw stands as a success after @amendment, however it stands now. */
gboolean mt_amendment_get_success (const MtAmendment *amendment, const MtThrow *throw,
                                   const MtGoal *goal, MtChance *chance);

/* The chance that a throw of @plan succeeds if the amendments are applied in order, each only if
 * the throw has failed so far. */
gboolean mt_amendments_get_success (const MtAmendment *amendments, gsize n_amendments,
                                    const MtDicePlan *plan, const MtGoal *goal, MtChance *chance);

/* What a throw of @plan is worth if all the amendments are applied. The caller frees it. */
MtDistribution *mt_amendments_get_worth (const MtAmendment *amendments, gsize n_amendments,
                                         const MtDicePlan *plan);
