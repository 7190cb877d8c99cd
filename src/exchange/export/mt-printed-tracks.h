/* The part of a printed sheet that a pencil changes: pools, health and counters. */

#pragma once

#include "exchange/export/mt-pages.h"
#include "play/mt-campaign.h"

void mt_print_tracks (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character);
