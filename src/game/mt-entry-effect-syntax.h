/* Reads and checks the effects of an entry, as they are typed or written in a game file:
 *
 *   size+1   strength=19   initiative+rating   rolls-2   rolls+1d4@attack,save
 *   9-again   against:advantage@attack   fail@strength-save */

#pragma once

#include "game/mt-entry-effect.h"

/* Finds the trait that a word names; if there is none, sets @error. */
typedef const MtTrait *(*MtTraitLookUpFunc) (const char *typed, gconstpointer data, GError **error);

/* What the words of an effect can name. */
typedef struct
{
  const MtGame *game;
  MtTraitLookUpFunc look_up_trait;
  gconstpointer data;
} MtEffectVocabulary;

/* Checks an @effect whose texts are as typed, and puts interned ids in their place. */
gboolean mt_entry_effect_resolve (MtEntryEffect *effect, const MtEffectVocabulary *vocabulary,
                                  GError **error);

/* Fills @effect from @typed, and resolves it. */
gboolean mt_entry_effect_read (MtEntryEffect *effect, const char *typed,
                               const MtEffectVocabulary *vocabulary, GError **error);

/* Splits what is added to rolls, such as "-2", "1d4" or "1 risk", into the amount and the subject
 * of @effect. */
void mt_entry_effect_set_addend (MtEntryEffect *effect, const char *typed, const MtGame *game);

/* Whether rolls of @game can fail whatever their dice show. */
gboolean mt_entry_effect_can_fail_rolls (const MtGame *game);
