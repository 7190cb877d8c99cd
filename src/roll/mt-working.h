/* A roll's working, such as "Strength 3 + Brawl 2 − Defense 2". It is kept with ids, as in
 * "{trait:strength} 3 + …", so that the history can word it in any language. */

#pragma once

#include "game/mt-game.h"

typedef enum
{
  MT_WORD_TRAIT, /* this and the next seven go by their ids in the game */
  MT_WORD_OPTION,
  MT_WORD_SPEND,
  MT_WORD_DIE_KIND,
  MT_WORD_STANDARD_ROLL,
  MT_WORD_ENTRY,
  MT_WORD_POOL,
  MT_WORD_LEVEL, /* what a standard roll calls its level */
  MT_WORD_DICE,  /* "2:6" for 2d6 */
  MT_WORD_OWN,   /* one of Mettle's own words, in English */
  MT_WORD_USERS,
} MtWordKind;

/* What stands for a word in a working; for the caller. */
char *mt_working_quote (MtWordKind kind, const char *word);
char *mt_working_quote_trait (const MtTrait *trait, const MtGame *game);

/* @working in the user's language. */
char *mt_working_describe (const char *working, const MtGame *game);
