/* The part of a printed sheet that holds the traits, grouped as the game's file has them. */

#pragma once

#include "exchange/export/mt-pages.h"
#include "play/mt-campaign.h"

void mt_print_traits (MtPages *pages, const MtCampaign *campaign, const MtCharacter *character);
