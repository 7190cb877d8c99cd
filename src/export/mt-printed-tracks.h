/* The part of a printed sheet that a pencil changes: pools, health and counters. */

#pragma once

#include "export/mt-pages.h"
#include "campaign/mt-campaign.h"

void mt_print_tracks (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character);
