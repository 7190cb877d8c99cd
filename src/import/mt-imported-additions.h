/* Gives a character what an import has beside the game's own traits: further ratings, specialties,
 * gear, merits and saved rolls. */

#pragma once

#include "campaign/mt-change.h"
#include "import/mt-imported-characters.h"

/* Each replaces its namesake on the sheet. What the sheet refuses is a warning, not a failure.
 * Pointers to the character are stale afterwards. */
void mt_imported_character_fill_additions (const MtImportedCharacter *imported, MtChange *change,
                                           MtImportedCharacters *all_imported);
