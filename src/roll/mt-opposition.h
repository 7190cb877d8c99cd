/* What a character's traits do against another's roll: guards, their wear, and raised traits. */

#pragma once

#include "campaign/mt-change.h"

/* The option among @options, of MtRollOption, under which @trait does not count; or NULL. */
const MtRollOption *mt_opposition_find_bypass (const MtGame *game, const MtTrait *trait,
                                               const GPtrArray *options);

/* The armor that a roll against @trait meets as well, or NULL. */
const MtTrait *mt_opposition_get_armor (const MtGame *game, const MtTrait *trait,
                                        const GPtrArray *options);

/* The trait as its stances make it, less its wear, and never below 0. */
int mt_opposition_get_strength (const MtCampaign *campaign, const MtCharacter *character,
                                const MtTrait *trait);

/* The spend by which @paid_spend raises @trait, or NULL if it does not. */
const MtSpend *mt_opposition_get_raise (const MtGame *game, const MtPaidSpend *paid_spend,
                                        const MtTrait *trait);

/* Call when a roll has met @trait. Applies the trait's wear, and uses up the spends that raised
 * it. */
void mt_opposition_meet (MtChange *change, int id, const MtTrait *trait);
