/* The exact odds of plans with tallies or competing groups, and of rerolls. They cost more than
 * those of mt-odds.h, which follow a single value.
 *
 * The standings are the caller's. They are NULL if they would take too long, or if the judge is not
 * able. */

#pragma once

#include "dice/mt-amendment.h"
#include "dice/odds/mt-judge.h"

/* How the judge's plan stands if the amendments are applied in order, each only if the throw has
 * neither succeeded nor fumbled. Only one may be a reroll, and a reroll of some dice must be first.
 */
MtStandings *mt_standing_odds_of_plan (const MtJudge *judge, const MtAmendment *amendments,
                                       gsize n_amendments);

/* How @throw stands after @amendment. A reroll of some dice takes those at @places, of guint. */
MtStandings *mt_standing_odds_of_throw (const MtJudge *judge, const MtThrow *throw,
                                        const MtAmendment *amendment, const GArray *places);
