/* Describes a character's current status in a few words. */

#pragma once

#include "campaign/mt-campaign.h"

/* Such as "Spent this turn · Dodge · Poisoned (2 rounds left)"; empty if nothing is the matter. */
char *mt_status_describe (const MtCampaign *campaign, const MtCharacter *character);

/* Only the conditions and labelled boosts that are on, such as "Poisoned · Exhaustion 2". */
char *mt_status_list_conditions (const MtCampaign *campaign, const MtCharacter *character);

/* Such as "Hit Points 7 of 12", or "Out" or "Dying: …" in its place. The game must have health. */
char *mt_status_describe_health (const MtCampaign *campaign, const MtCharacter *character);
