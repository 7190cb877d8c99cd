/* The conditions, merits and gear that can be given: the campaign's own, and those of its game. One
 * of the campaign's takes the place of the game's of the same name. Definitions are borrowed. */

#pragma once

#include "campaign/mt-campaign.h"

/* All of them as MtEntryDefinition, sorted by label. The array is the caller's. */
GPtrArray *mt_library_list (const MtCampaign *campaign);

/* Those whose label has a word that starts with @typed, the best match first. */
GPtrArray *mt_library_search (const MtCampaign *campaign, const char *typed);

/* The one that @typed names in full, by id or label; or NULL. */
const MtEntryDefinition *mt_library_find (const MtCampaign *campaign, const char *typed);

/* The same, with an error that suggests the nearest name. */
const MtEntryDefinition *mt_library_look_up (const MtCampaign *campaign, const char *typed,
                                             GError **error);

/* Whether @definition is the campaign's own. */
gboolean mt_entry_definition_is_own (const MtEntryDefinition *definition);

/* Tries the effects on a sheet that has nothing else, to find a circle among them. */
gboolean mt_entry_definition_check_effects (const MtCampaign *campaign,
                                            const MtEntryDefinition *definition, GError **error);

/* The same for each entry of @game. Its reader lets such a circle pass, so that a file which an
 * earlier release took still loads. */
gboolean mt_library_check_game (MtGame *game, GError **error);

/* What @entry on the sheet of @character would be in a library. It borrows from the sheet. */
MtEntryDefinition mt_entry_get_definition (const MtCampaign *campaign, const MtCharacter *character,
                                           const MtEntry *entry);
