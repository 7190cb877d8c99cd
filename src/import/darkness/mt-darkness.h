/* The importers for the Classic World of Darkness and Vampire. Each pair is as in MtImporter. */

#pragma once

#include "import/mt-imported-characters.h"
#include "import/mt-node.h"

/* Whether @game has the traits that the importers of that game fill. */
gboolean mt_darkness_fits_classic (const MtGame *game);
gboolean mt_darkness_fits_vampire (const MtGame *game);

/* Foundry VTT's `worldofdarkness`. */
gboolean mt_foundry_classic_recognise (JsonNode *root);
gboolean mt_foundry_classic_read (JsonNode *root, const MtGame *game,
                                  MtImportedCharacters *all_imported, GError **error);

/* Foundry VTT's `vtm5e` and `wod5e`. */
gboolean mt_foundry_vampire_recognise (JsonNode *root);
gboolean mt_foundry_vampire_read (JsonNode *root, const MtGame *game,
                                  MtImportedCharacters *all_imported, GError **error);

/* The character creator Progeny. */
gboolean mt_progeny_recognise (JsonNode *root);
gboolean mt_progeny_read (JsonNode *root, const MtGame *game, MtImportedCharacters *all_imported,
                          GError **error);
