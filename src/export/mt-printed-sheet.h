/* A character's sheet on paper, built from the game's file. */

#pragma once

#include "campaign/mt-campaign.h"
#include "export/mt-pages.h"

/* @portrait is a PNG, or NULL. */
MtPages *mt_print_sheet (MtPaper paper, const MtCampaign *campaign, const MtCharacter *character,
                         GBytes *portrait);

/* A PDF with the sheets of @characters, an array of MtCharacter, which must not be empty.
 * @portraits maps hashes to GBytes. */
GBytes *mt_print_pdf (const MtCampaign *campaign, const GPtrArray *characters,
                      GHashTable *portraits, GError **error);
