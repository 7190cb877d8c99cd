/* Rerolls of some dice: which to choose, and what that brings.
 *
 * The best choice is the one that is likeliest to succeed. Among equals it is the one least
 * likely to fumble, then the one with the highest mean, and then the one with the fewest dice. */

#pragma once

#include "dice/mt-amendment.h"
#include "dice/odds/mt-judge.h"

/* How the judge's plan stands if each throw that needs it gets the best reroll; for the caller.
 * Exhausts @budget if dice that could be rerolled can also add others. */
MtStandings *mt_reroll_odds_of_plan (const MtJudge *judge, const MtAmendment *reroll,
                                     MtBudget *budget);

/* The places, as guint, of the best dice to reroll in @throw; for the caller. If the search would
 * take too long, these are the dice that are worth least. */
GArray *mt_reroll_odds_advise (const MtJudge *judge, const MtAmendment *reroll,
                               const MtThrow *throw);

/* How @throw stands once the dice at @places are rerolled; for the caller. */
MtStandings *mt_reroll_odds_of_dice (const MtJudge *judge, const MtThrow *throw,
                                     const GArray *places, MtBudget *budget);

/* Is told of a throw: how it stands, its weight, and as MtStandings what each choice of dice would
 * add to that. A choice has the same address in every throw. */
typedef void (*MtRerollFunc) (const MtStanding *standing, const GPtrArray *changes, double weight,
                              gpointer data);

/* For a caller who chooses by another measure: visits each throw of the judge's plan, or only
 * @throw if that is not NULL. */
void mt_reroll_odds_visit (const MtJudge *judge, const MtAmendment *reroll, const MtThrow *throw,
                           MtRerollFunc visit, gpointer data, MtBudget *budget);
