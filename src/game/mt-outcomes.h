/* Chooses the outcome of a roll among those that its game names. */

#pragma once

#include "game/mt-game.h"

/* What formulas can ask about a roll whose dice have landed. */
typedef struct
{
  const MtGame *game;
  MtStanding result;
  MtGoal goal;
} MtRollFacts;

/* Sets @value if @name is the result, the margin or a tally. */
gboolean mt_roll_facts_look_up (const MtRollFacts *facts, const char *name, int *value);

/* The first outcome for @verdict whose condition holds, or NULL. A condition that names the margin
 * never holds for a roll without a target. */
const MtOutcome *mt_outcomes_find_conditional (const MtRollFacts *facts, MtVerdict verdict);

/* The outcome for @verdict that needs no condition and the most successes that @worth reaches. NULL
 * for MT_VERDICT_UNKNOWN. */
const MtOutcome *mt_outcomes_find_plain (const MtGame *game, MtVerdict verdict, int worth);

/* The first of those two. */
const MtOutcome *mt_outcomes_find (const MtRollFacts *facts, MtVerdict verdict);

/* @outcome as @standard calls it. Either may be NULL. */
const MtOutcome *mt_outcome_of_standard_roll (const MtOutcome *outcome,
                                              const MtStandardRoll *standard);

/* Whether it says more than that the roll succeeded or failed. */
gboolean mt_outcome_is_special (const MtOutcome *outcome);
