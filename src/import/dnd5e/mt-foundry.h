/* Actors that Foundry VTT exports from its dnd5e system, in the `data` or the `system` layout. */

#pragma once

#include "import/dnd5e/mt-dnd5e.h"

/* Refuses another game's actor, or an item, with a message that says what the file is. */
gboolean mt_foundry_check (JsonNode *root, GError **error);

/* Adds the imported character for an actor that passed the check. */
gboolean mt_foundry_read (JsonNode *root, const MtGame *game, MtImportedCharacters *all_imported,
                          GError **error);
