/* A pool as it is typed: traits, numbers and dice, joined by + and −. */

#pragma once

#include "campaign/mt-campaign.h"

#define MT_MAX_POOL_LENGTH 500

typedef enum
{
  MT_TERM_NUMBER,
  MT_TERM_TRAIT,
  MT_TERM_DICE,        /* "1d4", where dice are summed */
  MT_TERM_SYMBOL_DICE, /* "3 ability" */
} MtTermKind;

typedef struct
{
  MtTermKind kind;
  gboolean negative;
  int number; /* itself, or of dice */
  int sides;
  const MtTrait *trait;
  const MtDieKind *die_kind;
} MtTerm;

/* An array of MtTerm, empty for a blank text. Without a @character, no trait can be named. */
GArray *mt_pool_parse (const MtCampaign *campaign, const MtCharacter *character, const char *text,
                       GError **error);

/* The terms as text that parses to the same. */
char *mt_pool_spell (const GArray *terms);
/* The same with ids, which mean the same in every language. */
char *mt_pool_spell_ids (const GArray *terms);
/* How a roll keeps its pool: by ids, but for extra traits, which may be gone when it is read. */
char *mt_pool_spell_record (const GArray *terms, const MtGame *game);

/* Such a record in the user's language. Dice notation stays as it is. */
char *mt_pool_describe_record (const char *record, const MtGame *game);

/* @text as mt_pool_spell_ids() or mt_pool_spell() has it, or as it stands if it cannot be read. */
char *mt_pool_respell_ids (const MtCampaign *campaign, const MtCharacter *character,
                           const char *text);
char *mt_pool_respell (const MtCampaign *campaign, const MtCharacter *character, const char *text);

gboolean mt_pool_has_trait (const GArray *terms, const char *id);

/* Takes the trait out if it is there. Else it goes in, in place of one from the same section of
 * the sheet if the pool already names two traits or the game sums its dice. */
void mt_pool_toggle_trait (GArray *terms, const MtTrait *trait, const MtGame *game);

/* The pool's plain number, or with a @kind how many dice of it the pool names. */
int mt_pool_get_number (const GArray *terms, const MtDieKind *kind);
void mt_pool_set_number (GArray *terms, const MtDieKind *kind, int number);
