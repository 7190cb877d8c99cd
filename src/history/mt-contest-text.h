/* Describes the state of a contest in words. */

#pragma once

#include "campaign/mt-campaign.h"

/* How the contest stands, such as "Ann wins, 3 to 2"; NULL if @roll is part of none. */
char *mt_contest_describe (const MtCampaign *campaign, const MtRoll *roll);
