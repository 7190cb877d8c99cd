/* The ways in which dice can stand, each with its probability, here called its weight. This is what
 * MtDistribution is for a value alone. A standing's value lacks the bonuses of its sets.
 *
 * All that these functions return is the caller's. */

#pragma once

#include "dice/mt-tally.h"
#include "dice/odds/mt-budget.h"

typedef struct
{
  MtStanding standing;
  double weight;
} MtWeightedStanding;

typedef struct
{
  GPtrArray *list; /* of MtWeightedStanding */
  GHashTable *index;
} MtStandings;

/* The steps of the budget that it takes to put in one standing. */
#define MT_STEPS_PER_STANDING 30.0

/* Without any standing. */
MtStandings *mt_standings_new (void);
MtStandings *mt_standings_new_constant (MtStanding standing);
void mt_standings_free (MtStandings *self);

/* Adds @weight to that of @standing, which is possible from now on. */
void mt_standings_put (MtStandings *self, MtStanding standing, double weight);

/* Puts in each standing of @part plus @shift, with its weight times @weight. */
void mt_standings_mix (MtStandings *self, const MtStandings *part, MtStanding shift, double weight);

/* Replaces *@self by its sum with the independent @other. */
void mt_standings_add (MtStandings **self, const MtStandings *other, MtBudget *budget);

/* Of the dice of @group. It may drop dice only if it keeps one and none adds another. */
MtStandings *mt_standings_of_group (const MtDiceGroup *group, const GPtrArray *tallies,
                                    MtBudget *budget);

/* Of the game's own dice in @plan. */
MtStandings *mt_standings_of_own_dice (const MtDicePlan *plan, MtBudget *budget);

/* Of the rest: its base and its extra dice. */
MtStandings *mt_standings_of_rest (const MtDicePlan *plan, MtBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtStandings, mt_standings_free)
