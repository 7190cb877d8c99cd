/* What armor leaves of a hit, in the games where it meets the damage and not the attack. */

#pragma once

#include "campaign/mt-campaign.h"

typedef struct
{
  int kept;     /* damage that is still of the hit's own kind */
  int softened; /* damage that has become the lightest wound */
} MtArmorResult;

/* @wound is the id of the hit's kind, or NULL for the lightest. */
MtArmorResult mt_armor_meet (const MtCampaign *campaign, const MtCharacter *wearer,
                             const MtBlowState *blow, const char *wound, int amount);
