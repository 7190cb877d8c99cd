/* The steps of the planner, which mt_roll_plan_new() takes in this order. */

#pragma once

#include "campaign/values/mt-dice-pool.h"
#include "game/effects/mt-effect.h"
#include "roll/mt-roll-plan.h"
#include "roll/mt-working.h"

/* A spend that is paid for the roll. */
typedef struct
{
  const MtSpend *spend;
  int strength;
} MtPlannedSpend;

typedef struct
{
  MtChange *change;
  const MtCampaign *campaign;
  const MtDiceRules *rules;
  const MtRollRequest *request;
  const MtCharacter *roller;   /* or NULL */
  const MtCharacter *opponent; /* or NULL */
  const MtTrait *named;        /* the opponent's trait that the request names, or NULL */
  const GArray *terms;
  const GArray *spends; /* of MtPlannedSpend */
  MtRollPlan *plan;

  /* What the pool comes to. */
  int total;                  /* its number */
  int bought;                 /* of that, by spends */
  int rating;                 /* its first term, where that sets the sides of the dice */
  int dice[MT_MAX_DIE_KINDS]; /* of the kinds that it can name, by their place */
} MtPlanner;

/* Adds up the pool, with all that changes it, and writes the working. */
void mt_plan_pool (MtPlanner *planner);
void mt_plan_goal (MtPlanner *planner);
void mt_plan_dice (MtPlanner *planner);
void mt_plan_summary (MtPlanner *planner);

/* Adds @text to the working. */
void mt_planner_write (MtPlanner *planner, gboolean negative, const char *text);
/* Adds "3 Ability" to it. */
void mt_planner_write_dice (MtPlanner *planner, const MtDieKind *kind, int count);
