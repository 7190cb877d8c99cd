/* Gaining points, by a button or because a roll settled. */

#pragma once

#include "campaign/mt-change.h"

/* Gives what the settled @roll earns. Where a rule forbids it, an event says why. */
void mt_gains_trigger (MtChange *change, const MtRoll *roll);

/* Gives the character what a rest earns, where the rules allow it. */
void mt_gains_give_for_rest (MtChange *change, int id);

/* The first gain that ending @unit offers, or NULL. */
const MtGain *mt_gains_find_offered (const MtGame *game, const MtUnit *unit);

/* Whether it could give nothing: no point, not even an overflow point, or no mark to clear. */
gboolean mt_gain_has_no_room (const MtCampaign *campaign, const MtCharacter *character,
                              const MtGain *gain);

gboolean mt_gain_is_used_up (const MtCampaign *campaign, const MtCharacter *character,
                             const MtGain *gain);

/* Gives the gain without asking whether it is allowed. */
void mt_gain_give (MtChange *change, MtCharacter *character, const MtGain *gain);
