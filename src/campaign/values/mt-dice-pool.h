/* A pool as it is typed: traits, numbers and dice, joined by + and −. */

#pragma once

#include "campaign/mt-campaign.h"

#define MT_MAX_POOL_LENGTH 500

typedef enum
{
  MT_POOL_TERM_NUMBER,
  MT_POOL_TERM_TRAIT,
  MT_POOL_TERM_DICE,          /* "1d4", where dice are summed */
  MT_POOL_TERM_KIND_OF_DICE,  /* "3 ability" */
  MT_POOL_TERM_STANDARD_ROLL, /* "Rouse Check" */
  MT_POOL_TERM_RATING,        /* of an entry, such as a merit */
} MtPoolTermKind;

typedef struct
{
  MtPoolTermKind kind;
  gboolean negative;
  int number; /* itself, of dice, the entry's rating, or the standard roll's level */
  int sides;
  const MtTrait *trait;
  const MtDieKind *die_kind;
  const MtStandardRoll *standard;
  const MtEntry *entry;
  const char *entry_label; /* in the user's language */
} MtPoolTerm;

/* An array of MtPoolTerm, empty for a blank text. Without a @character, no trait can be named. */
GArray *mt_dice_pool_parse (const MtCampaign *campaign, const MtCharacter *character,
                            const char *text, GError **error);

/* The terms as text that parses to the same. */
char *mt_dice_pool_format (const GArray *terms);
/* The same with ids, which mean the same in every language. */
char *mt_dice_pool_format_ids (const GArray *terms);
/* How a roll keeps its pool: by ids, but for extra traits, which may be gone when it is read. */
char *mt_dice_pool_format_record (const GArray *terms, const MtGame *game);

/* Such a record in the user's language. Dice notation stays as it is. */
char *mt_dice_pool_describe_record (const char *record, const MtGame *game);

/* @text as mt_dice_pool_format_ids() or mt_dice_pool_format() has it, or as it stands if it cannot
 * be read. */
char *mt_dice_pool_reformat_ids (const MtCampaign *campaign, const MtCharacter *character,
                                 const char *text);
char *mt_dice_pool_reformat (const MtCampaign *campaign, const MtCharacter *character,
                             const char *text);

/* The standard roll that the pool names, or NULL. */
const MtStandardRoll *mt_dice_pool_get_standard (const GArray *terms);

/* The pool that stands for @roll in any language, with its @level if that is not 0; for the
 * caller. */
char *mt_dice_pool_format_standard (const MtStandardRoll *roll, int level);

gboolean mt_dice_pool_has_trait (const GArray *terms, const char *id);

/* Removes the trait from the pool if it is there, and otherwise adds it. If the pool already names
 * two traits or is not a number of dice, the trait replaces one from the same section of the
 * sheet. */
void mt_dice_pool_toggle_trait (GArray *terms, const MtTrait *trait, const MtGame *game);

/* The pool's plain number, or with a @kind how many dice of it the pool names. */
int mt_dice_pool_get_number (const GArray *terms, const MtDieKind *kind);
void mt_dice_pool_set_number (GArray *terms, const MtDieKind *kind, int number);
