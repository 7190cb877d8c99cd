/* Several rolls that were made together, and may all be open at once.
 *
 * One of them is the campaign's latest roll, and only that one is ever changed. To change another,
 * a command first makes it the latest. So all that works on one roll works on each row. */

#pragma once

#include "campaign/mt-campaign.h"

/* The rolls of the latest roll's group as MtRoll, in order; empty if it has none. For the caller.
 */
GPtrArray *mt_roll_group_list (const MtCampaign *campaign);
gboolean mt_roll_group_exists (const MtCampaign *campaign);
/* Whether the latest roll or any other of its group is open. */
gboolean mt_campaign_has_open_roll (const MtCampaign *campaign);
/* Whether the character with @id has a part in the latest roll or in its group. */
gboolean mt_campaign_rolls_concern (const MtCampaign *campaign, int id);

/* Makes @rolls the group, and the one at @row, from 1, the latest. */
void mt_roll_group_set (MtCampaign *campaign, const GPtrArray *rolls, int row);
/* Makes the roll at @row the latest. */
void mt_roll_group_turn_to (MtCampaign *campaign, int row);
/* Forgets the latest roll and its group. */
void mt_campaign_drop_rolls (MtCampaign *campaign);
