/* The exact odds of amendments that add to a throw or replace its lead, where only the value
 * matters. mt-standing-odds.h has those of all others.
 *
 * These functions return FALSE or NULL where mt_odds_new() would, and for a plan whose first group
 * is to be replaced and can add dice. */

#pragma once

#include "dice/mt-amendment.h"
#include "dice/mt-goal.h"
#include "dice/odds/mt-distribution.h"

/* Whether all of @amendments are of the kinds that the functions here take. */
gboolean mt_amendments_are_simple (const MtAmendment *amendments, gsize n_amendments);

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
