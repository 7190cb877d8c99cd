/* Puts entries and their effects into words. The texts are the caller's. */

#pragma once

#include "campaign/mt-campaign.h"

/* Such as "Size +1", "Rolls +1d4 (Attack, Save)" or "Rolls against: Advantage (Attack)". Either of
 * @character and @entry may be NULL; with both, an amount is what it now comes to. */
char *mt_entry_effect_describe (const MtCampaign *campaign, const MtCharacter *character,
                                const MtEntry *entry, const MtEntryEffect *effect);

/* All of @effects in that way, joined by dots. */
char *mt_entry_effects_describe (const MtCampaign *campaign, const MtCharacter *character,
                                 const MtEntry *entry, const char *effects);

/* What one effect changes and by how much, as in "Resolve +2" or "All rolls −1d4". @subject is a
 * trait's label, or NULL for all rolls. */
char *mt_entry_effect_format (const MtGame *game, const char *subject, const MtEntryEffect *effect,
                              const char *amount);

/* The label of one of an effect's topics. */
const char *mt_topic_get_label (const MtCampaign *campaign, const MtCharacter *character,
                                const char *topic);

/* The effect's amount as it would be typed, such as "2", "-1d4" or "Rating". */
char *mt_entry_effect_format_amount (const MtCampaign *campaign, const MtCharacter *character,
                                     const MtEntryEffect *effect);

/* Its label with any rating, as in "Exhaustion 2". A boost without a label goes by its effect. */
char *mt_entry_get_title (const MtCampaign *campaign, const MtCharacter *character,
                          const MtEntry *entry);

/* "2 turns left". @unit may be NULL. */
char *mt_entry_describe_length (const MtUnit *unit, int left);

/* "Resolve +2 · 2 turns left"; it may be empty. Only a boost says that it lasts until removed. */
char *mt_entry_describe_details (const MtCampaign *campaign, const MtCharacter *character,
                                 const MtEntry *entry);

/* Its title, followed by those details. */
char *mt_entry_describe (const MtCampaign *campaign, const MtCharacter *character,
                         const MtEntry *entry);

/* What an entry of a library does: its roll and its effects. It may be empty. */
char *mt_entry_definition_describe (const MtCampaign *campaign,
                                    const MtEntryDefinition *definition);
/* The same after its kind, as in "Merit · Size +1". */
char *mt_entry_definition_summarize (const MtCampaign *campaign,
                                     const MtEntryDefinition *definition);
