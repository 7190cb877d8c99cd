/* Writes an imported character's values onto a character's sheet. */

#pragma once

#include "campaign/mt-change.h"
#include "import/mt-imported-characters.h"

/* @character is one of @change's that may be written to. Warnings go to @all_imported. */
void mt_imported_character_fill_sheet (const MtImportedCharacter *imported, MtChange *change,
                                       MtCharacter *character, MtImportedCharacters *all_imported);
