/* The roster as a spreadsheet. */

#pragma once

#include "campaign/mt-campaign.h"

/* CSV with a row for each of @characters, an array of MtCharacter. */
GBytes *mt_roster_csv_write (const MtCampaign *campaign, const GPtrArray *characters);
