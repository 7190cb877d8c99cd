/* The exact chance that an extended action is finished within the rolls that it has left. See
 * mt-stage-moves.h for what the character may do meanwhile. */

#pragma once

#include "campaign/mt-campaign.h"
#include "dice/odds/mt-chance.h"

/* With @spends, the character's points are spent in the way that makes it likeliest. FALSE if there
 * are no exact odds, or they would take too long. */
gboolean mt_extended_odds_get (const MtCampaign *campaign, const MtCharacter *character,
                               const MtExtendedAction *action, gboolean spends, MtChance *chance);

/* Such as "42% to finish, 71% with Willpower", for the caller; NULL if there are no odds. */
char *mt_extended_odds_describe (const MtCampaign *campaign, const MtCharacter *character,
                                 const MtExtendedAction *action);
