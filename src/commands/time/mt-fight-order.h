/* Keeps a fight's order whole as characters are copied or removed. */

#pragma once

#include "campaign/mt-campaign.h"

#include "campaign/mt-change.h"

/* Puts @copy into the fight behind its @model, if that is in it. */
void mt_fight_add_copy (MtChange *change, const MtCharacter *model, MtCharacter *copy);

/* Takes the character out of the order, if it is there, and does no more to it. */
void mt_fight_drop (MtChange *change, int id);

MtCombatant *mt_fight_get_combatant (const MtCampaign *campaign, guint place);

/* Fails the change if the order is full. */
gboolean mt_fight_check_room (MtChange *change);
