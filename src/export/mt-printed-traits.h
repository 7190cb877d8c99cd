/* The part of a printed sheet that holds the traits, grouped as the game's file has them. */

#pragma once

#include "campaign/mt-campaign.h"
#include "export/mt-pages.h"

void mt_print_traits (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character);
