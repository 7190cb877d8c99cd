/* The exact odds of a plan, computed from the same groups that mt_throw_plan() throws. */

#pragma once

#include "dice/mt-goal.h"
#include "dice/odds/mt-distribution.h"

typedef struct _MtOdds MtOdds;

/* Returns NULL if they would take too long. So it does if @goal asks about a face that depends on
 * the order of the dice in the first group: a fumble where dice are dropped, or a sure hit or miss
 * where several dice are kept and some are dropped or rerolled. A plan is floored
 * only for a goal that asks about no face, and one that fumbles on a cancel needs such a plan.
 * Borrows nothing. */
MtOdds *mt_odds_new (const MtDicePlan *plan, const MtGoal *goal);
void mt_odds_free (MtOdds *self);

/* The value of mt_throw_get_worth(). It belongs to @self. */
const MtDistribution *mt_odds_get_worth (const MtOdds *self);

/* That mt_goal_judge() says @verdict. */
MtChance mt_odds_get_verdict (const MtOdds *self, MtVerdict verdict);

/* That the throw succeeds and is worth @least or more. */
MtChance mt_odds_get_success_at_least (const MtOdds *self, int least);

/* That a boon, or a bane, is left after they have cancelled. */
MtChance mt_odds_get_boon (const MtOdds *self);
MtChance mt_odds_get_bane (const MtOdds *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtOdds, mt_odds_free)
