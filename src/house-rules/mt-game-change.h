/* Putting a campaign under other rules: another game, a newer file of its own, or house rules. */

#pragma once

#include "campaign/mt-change.h"
#include "game/mt-game-catalog.h"

/* Goes over to the shipped, installed or kept game that @id names, with the house rules that the
 * campaign had for it. For the present game, that takes up a newer file. */
gboolean mt_command_change_game (MtChange *change, MtGameCatalog *catalog, const char *id);

/* The games that this can go over to, as MtGame without house rules. The array is the caller's. */
GPtrArray *mt_game_change_list_choices (const MtCampaign *campaign, MtGameCatalog *catalog);
