/* Reads and writes the state of a campaign. All of it happens inside the caller's transaction. */

#pragma once

#include "campaign/mt-change.h"
#include "game/mt-game-catalog.h"
#include "store/database/mt-database.h"

/* NULL fails the database. */
MtCampaign *mt_store_read_campaign (MtDatabase *database, MtGameCatalog *games, int id);

/* A copy of @campaign with what belongs to no character read anew, and also the characters whose
 * ids are in the set @touched. */
MtCampaign *mt_store_reread_campaign (MtDatabase *database, MtGameCatalog *games,
                                      const MtCampaign *campaign, GHashTable *touched);

/* Writes what differs between the change's two snapshots: all that undo takes back. */
void mt_store_write_change (MtDatabase *database, const MtChange *change);

/* Writes the parts of the change that undo does not take back. */
void mt_store_write_lasting (MtDatabase *database, const MtChange *change);

/* Whether the second column of @table is the id of a character. */
gboolean mt_store_table_is_of_character (const char *table);

/* NULL if there is none. */
GBytes *mt_store_read_portrait (MtDatabase *database, int campaign, const char *hash);
