/* Helpers roll first, and their successes are dice for the leader's next roll. */

#pragma once

#include "dice/odds/mt-distribution.h"
#include "roll/mt-roll-plan.h"

/* The dice that a helper's settled @roll gives, or below 0 takes. */
int mt_teamwork_get_dice (const MtGame *game, const MtRoll *roll);

/* The exact chance that the @leader's roll succeeds after those of the @count @helpers. */
gboolean mt_teamwork_forecast (const MtCampaign *campaign, const MtRollRequest *leader,
                               const MtRollRequest *helpers, guint count, MtChance *success,
                               GError **error);
