/* Updates a fight's order when characters are copied or removed. */

#pragma once

#include "campaign/mt-campaign.h"

#include "campaign/mt-change.h"

/* Puts @copy into the fight after @model, if @model is in the fight. */
void mt_fight_add_copy (MtChange *change, const MtCharacter *model, MtCharacter *copy);

/* Removes the character from the order, if present. Even a throwaway is not deleted. */
void mt_fight_drop (MtChange *change, int id);

MtCombatant *mt_fight_get_combatant (const MtCampaign *campaign, guint place);

/* Fails the change if the order is full. */
gboolean mt_fight_check_room (MtChange *change);
