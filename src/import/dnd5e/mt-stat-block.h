/* Monsters' stat blocks: the JSON lists of the SRD, and the lines that spreadsheets copy. */

#pragma once

#include "import/dnd5e/mt-dnd5e.h"

gboolean mt_stat_block_recognise (JsonNode *root);
gboolean mt_stat_block_read (JsonNode *root, const MtGame *game, MtImportedCharacters *all_imported,
                             GError **error);

/* The level whose proficiency goes with a challenge rating such as "1/4" or "17 (18,000 XP)"; or
 * NAN. */
double mt_stat_block_read_challenge (const char *text);

/* Sets the ranks that a line such as "Dex +6, Con +13" or "Stealth +6" gives. The scores and the
 * level must be known. A name without a total is a proficiency. Returns whether it read it all. */
gboolean mt_stat_block_read_totals (MtDnd5e *dnd5e, const char *text);
