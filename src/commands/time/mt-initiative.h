/* The initiative roll, the place that it gives in the order, and spends on it. */

#pragma once

#include "campaign/mt-change.h"

/* Moves the combatant at @place to where @initiative puts it. */
void mt_initiative_place (MtCampaign *campaign, guint place, int initiative);
/* Finds the first combatant without an initiative. */
gboolean mt_initiative_find_unranked (const MtCampaign *campaign, guint *place);
gboolean mt_initiative_roll_for_unranked (MtChange *change, const char *faces);

/* If @spend could still change the character's initiative, a roll that holds only the spends that
 * have, by which limits are judged; else NULL. For the caller. */
MtRoll *mt_initiative_get_open_roll (const MtCampaign *campaign, int id, const MtSpend *spend);
/* Does what such a spend does. @faces may be NULL. */
gboolean mt_initiative_amend (MtChange *change, int id, const MtSpend *spend, const char *faces);
