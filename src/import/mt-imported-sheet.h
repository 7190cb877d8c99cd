/* Writes a draft onto a character's sheet. */

#pragma once

#include "import/mt-imported-characters.h"
#include "campaign/mt-change.h"

/* @character is one of @change's that may be written to. Warnings go to @drafts. */
void mt_draft_fill_sheet (const MtDraft *draft, MtChange *change, MtCharacter *character,
                          MtDrafts *drafts);
