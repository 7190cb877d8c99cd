/* The exact odds of a roll, from the plan that would roll it. They pass no gate: a spend counts
 * whether or not it could be paid. */

#pragma once

#include "dice/notation/mt-notation.h"
#include "roll/mt-roll-plan.h"

/* The chance of something other than plain success, named by the game. */
typedef struct
{
  const char *id;
  const char *label;
  MtChance chance;
} MtOutcomeChance;

typedef struct
{
  MtDistribution *worth; /* NULL, and nothing else is set, if exact odds would take too long */
  MtGoal goal;
  MtChance success;        /* if the goal has a target */
  GArray *outcome_chances; /* of MtOutcomeChance */
} MtForecast;

/* A spend after the roll counts as used only if the roll fails, but in the worth as always used.
 * One before an opposing roll counts as the opponent's. NULL on bad input. */
MtForecast *mt_forecast_new (const MtCampaign *campaign, const MtRollRequest *request,
                             GError **error);
MtForecast *mt_forecast_new_for_notation (const MtNotation *notation);
void mt_forecast_free (MtForecast *forecast);

/* A line such as "Exceptional success 3%" for each prospect that is possible. */
char *mt_forecast_describe_outcome_chances (const MtForecast *forecast);

/* The chance that the open roll stands as a success after @spend. FALSE if that is not known. */
gboolean mt_forecast_amendment (const MtCampaign *campaign, const MtSpend *spend, MtChance *chance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtForecast, mt_forecast_free)
