#pragma once

/* The words of the shipped games in the user's language. Each is looked up under its game and its
 * place in the file, as in "wod: traits.wits.label", so what a user wrote is never found.
 * po/extract-words.py lists the same words for translators. All strings here are interned. */

#include "game/mt-game.h"
#include "json/mt-json.h"

/* The key of a game file that lists the shipped games whose words it holds. */
#define MT_WORDS_FROM "words-from"

/* @text, which stands at @key of @object, in the user's language if it is a shipped game's. */
const char *mt_translate_words (MtJsonObject *object, const char *key, const char *text);

/* The same for a singular and a plural, of which a number will choose. */
MtCounted mt_translate_counted (MtJsonObject *object, const char *key, const char *one,
                                const char *many);

/* Gives @trait, which @object defines, the names under which it is typed in the user's language. */
void mt_translate_trait_names (MtGame *game, MtJsonObject *object, MtTrait *trait);
