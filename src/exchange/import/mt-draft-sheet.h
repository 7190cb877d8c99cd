/* Writes a draft onto a character's sheet. */

#pragma once

#include "exchange/import/mt-drafts.h"
#include "play/mt-change.h"

/* @character is one of @change's that may be written to. Warnings go to @drafts. */
void mt_draft_fill_sheet (const MtDraft *draft, MtChange *change, MtCharacter *character,
                          MtDrafts *drafts);
