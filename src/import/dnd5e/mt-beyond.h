/* The JSON in which D&D Beyond serves a character. */

#pragma once

#include "import/dnd5e/mt-dnd5e.h"

/* Whether @root is such a character, or the service's refusal to give one. */
gboolean mt_beyond_recognise (JsonNode *root);

/* Adds the imported character for @root. */
gboolean mt_beyond_read (JsonNode *root, const MtGame *game, MtImportedCharacters *all_imported,
                         GError **error);
