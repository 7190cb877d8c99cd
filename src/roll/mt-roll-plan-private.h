/* What the planners for the three ways to read dice share. */

#pragma once

#include "campaign/values/mt-dice-pool.h"
#include "roll/mt-roll-plan.h"
#include "roll/mt-working.h"

typedef struct
{
  MtChange *change;
  const MtCampaign *campaign;
  const MtRollRequest *request;
  const MtCharacter *roller;   /* or NULL */
  const MtCharacter *opponent; /* or NULL */
  const MtTrait *named;        /* the opponent's trait that the request names, or NULL */
  const GArray *terms;
  const GArray *uses;
  MtRollPlan *plan;
  int total; /* of what has been added so far */
} MtPlanner;

/* Each adds to the total and to the working. */
void mt_planner_add (MtPlanner *planner, MtWordKind kind, const char *word, int amount);
void mt_planner_add_trait (MtPlanner *planner, const MtTrait *trait, int amount);
/* Adds @text to the working alone. */
void mt_planner_write (MtPlanner *planner, gboolean negative, const char *text);

/* Adds the pool's traits and numbers, and what they and the options bring. */
void mt_planner_add_terms (MtPlanner *planner);
/* Adds what the roller's state does: boosts to all rolls, untrained traits and wounds. */
void mt_planner_add_condition (MtPlanner *planner);

/* The spend of a use, if its effect is of this kind; else NULL. */
const MtSpend *mt_planner_get_spend (const MtPlanner *planner, const MtRollUse *use,
                                     MtEffectKind kind);

/* How often a use gives its spend's effect: once, or at any cost once for each point. */
int mt_planner_count_times (const MtSpend *spend, const MtRollUse *use);

/* Grants the successes that were bought, and names them in the summary, which must be there. */
void mt_planner_grant_successes (MtPlanner *planner);

void mt_plan_count (MtPlanner *planner);
void mt_plan_symbols (MtPlanner *planner);
void mt_plan_sum (MtPlanner *planner);
