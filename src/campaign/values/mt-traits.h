/* Which traits a character has, and what each comes to. An MtTrait is borrowed from the game, the
 * campaign or the character, whichever defines it. */

#pragma once

#include "campaign/mt-campaign.h"
#include "campaign/mt-event.h"

/* Whose sheet a callback is about. The character may be NULL. */
typedef struct
{
  const MtCampaign *campaign;
  const MtCharacter *character;
} MtSheetOwner;

/* The game's traits, then the campaign's, then those of @character, which may be NULL. */
GPtrArray *mt_traits_list (const MtCampaign *campaign, const MtCharacter *character);

/* Whether one of @traits, an array of MtTrait, is in @group. */
gboolean mt_traits_have_group (const GPtrArray *traits, const MtTraitGroup *group);

/* By exact id; NULL if there is none. */
const MtTrait *mt_traits_find (const MtCampaign *campaign, const MtCharacter *character,
                               const char *id);

/* Whether @id starts the trait's translated label. */
gboolean mt_trait_has_local_start (const MtTrait *trait, const char *id);

/* By id, label or short form, in any letter case, or else by a prefix that only one trait has;
 * as the game's file has them, or else in the user's language. */
const MtTrait *mt_traits_look_up (const MtCampaign *campaign, const MtCharacter *character,
                                  const char *typed, GError **error);

/* The same as an MtTraitLookUpFunc, whose @owner is an MtSheetOwner. */
const MtTrait *mt_sheet_look_up_trait (const char *typed, gconstpointer owner, GError **error);

/* The definition in @game of an extra trait that was made in the group with the id @home. */
MtTrait mt_trait_make_extra (const MtGame *game, const char *id, const char *label,
                             const char *home);

/* What it would be with no entries at all. */
int mt_trait_get_base (const MtCampaign *campaign, const MtCharacter *character,
                       const MtTrait *trait);
int mt_trait_get_value (const MtCampaign *campaign, const MtCharacter *character,
                        const MtTrait *trait);

/* What it would be with merits and gear, but without boosts and conditions. */
int mt_trait_get_lasting (const MtCampaign *campaign, const MtCharacter *character,
                          const MtTrait *trait);

/* What the amount of @effect, which is one of @entry's, comes to on this sheet. */
int mt_entry_get_amount (const MtCampaign *campaign, const MtCharacter *character,
                         const MtEntry *entry, const MtEntryEffect *effect);

/* Fails if the effects of the character's entries depend on each other in a circle, or take too
 * long to work out. Such a sheet still has values: where a circle closes, the base value counts. */
gboolean mt_traits_check_effects (const MtCampaign *campaign, const MtCharacter *character,
                                  GError **error);

/* The value of the trait with this id, or 0 if there is none. */
int mt_traits_get_value (const MtCampaign *campaign, const MtCharacter *character, const char *id);

/* What naming the trait adds to a pool, without what it brings along. */
int mt_trait_get_addend (const MtCampaign *campaign, const MtCharacter *character,
                         const MtTrait *trait);

/* The same, with the trait that it brings. */
int mt_trait_get_bonus (const MtCampaign *campaign, const MtCharacter *character,
                        const MtTrait *trait);

int mt_traits_evaluate (const MtCampaign *campaign, const MtCharacter *character,
                        const MtFormula *formula);

gboolean mt_trait_is_overridden (const MtCharacter *character, const MtTrait *trait);

/* Returns a newly allocated version of @text, which is one part of a working. */
typedef char *(*MtWorkingPartFunc) (const char *text, gboolean is_boost, gconstpointer data);

/* How a derived value is calculated, such as "Might 2 +2 + Nerve 2 +1 (Exalted)"; NULL unless the
 * trait is derived. Each term ("Might 2") and each change ("+2") passes through @format_part, with
 * which a front end can style them. If @format_part is NULL, the result is plain text. */
char *mt_trait_format_working (const MtCampaign *campaign, const MtCharacter *character,
                               const MtTrait *trait, MtWorkingPartFunc format_part,
                               gconstpointer data);

/* Names @trait in @event. */
void mt_trait_add_to_event (const MtTrait *trait, const MtGame *game, MtEvent *event);
