/* How the dice of a kind are read in one roll, under its options and its difficulty. The planner
 * asks before the throw, and a reroll asks again after it. */

#pragma once

#include "campaign/mt-roll.h"

/* What a roll changes about the reading of its dice. */
typedef struct
{
  const GPtrArray *options; /* of MtRollOption */
  int difficulty;           /* or 0 */
  gboolean chance;
} MtRollCircumstances;

/* A group of @count dice of @kind with @sides. An option that keeps the best of them adds one. */
MtDiceGroup mt_roll_dice_describe (const MtGame *game, const MtDieRules *kind, int count, int sides,
                                   const MtRollCircumstances *circumstances);

/* The plan that the dice of @roll were thrown from, for the caller. NULL if the game no longer has
 * such dice. */
MtDicePlan *mt_roll_dice_recall (const MtRoll *roll, const MtGame *game);
