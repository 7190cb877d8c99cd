/* The exact odds of a roll, from the plan that would roll it. No gate is checked: a spend counts
 * whether or not it could be paid. */

#pragma once

#include "dice/notation/mt-notation.h"
#include "dice/odds/mt-distribution.h"
#include "roll/mt-roll-plan.h"

/* The chance of an outcome, or that a boon or a bane is left. */
typedef struct
{
  const char *id;
  const char *label;
  MtChance chance;
  gboolean is_plain; /* it says only that the roll succeeds or fails */
} MtOutcomeChance;

typedef struct
{
  MtDistribution *worth; /* NULL, and nothing else is set, if exact odds would take too long */
  MtGoal goal;
  MtChance success;        /* if the goal has a target */
  GArray *outcome_chances; /* of MtOutcomeChance */
} MtForecast;

/* A spend after the roll counts as used only if the roll fails, and in the best way. Where it adds
 * dice to a sum or rerolls a lone die, the worth counts it as always used. A spend before an
 * opposing roll counts as the opponent's. NULL on bad input. */
MtForecast *mt_forecast_new (const MtCampaign *campaign, const MtRollRequest *request,
                             GError **error);
MtForecast *mt_forecast_new_for_notation (const MtNotation *notation);
void mt_forecast_free (MtForecast *forecast);

/* A line such as "Exceptional success 3%" for each special outcome that is possible. */
char *mt_forecast_describe_outcome_chances (const MtForecast *forecast);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtForecast, mt_forecast_free)
