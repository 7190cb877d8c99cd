/* Prints the parts of a sheet that players mark in pencil: pools, health and counters. */

#pragma once

#include "campaign/mt-campaign.h"
#include "export/mt-pages.h"

void mt_print_tracks (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character);
