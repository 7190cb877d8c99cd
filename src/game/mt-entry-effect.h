/* What a condition, a merit, a piece of gear or a boost does to its holder's sheet and rolls.
 *
 * An entry keeps its effects as one interned text with a line for each: the members of
 * MtEntryEffect joined by bars, as in "add|size|1||" or "rolls|d4|1|attack,save|". What users and
 * game files write is read by mt-entry-effect-syntax.h. */

#pragma once

#include "game/mt-game.h"

#define MT_MAX_ENTRY_EFFECTS 20

/* Before the id of an option set, it makes the topic of rolls that have none of that set. */
#define MT_TOPIC_WITHOUT "no-"

typedef enum
{
  MT_ENTRY_EFFECT_ADD,    /* to the trait; a drain adds less than nothing */
  MT_ENTRY_EFFECT_SET,    /* raises the trait to the amount */
  MT_ENTRY_EFFECT_ROLLS,  /* adds to rolls */
  MT_ENTRY_EFFECT_OPTION, /* switches on a roll option */
  MT_ENTRY_EFFECT_FAIL,   /* rolls fail, whatever the dice show */
} MtEntryEffectKind;

/* A text that is missing may be NULL or empty. Those of a stored effect are interned, and never
 * NULL. */
typedef struct
{
  MtEntryEffectKind kind;
  /* The trait or the option. What is added to rolls may be dice: "d4", or a kind of die. */
  const char *subject;
  const char *amount; /* a formula over traits and `rating` */
  /* Ids with commas between them: options, traits, groups or standard rolls. A roll needs one of
   * them for the effect to count. */
  const char *topics;
  gboolean against;   /* it is for rolls against the holder */
  MtFormula *formula; /* of the amount, in a stored effect that has one */
} MtEntryEffect;

/* The effects in the interned text @effects, as MtEntryEffect. Lines that make no sense are left
 * out. The array lives as long as the program does. */
const GArray *mt_entry_effects_get (const char *effects);

/* Whether every line of @effects makes sense. */
gboolean mt_entry_effects_are_valid (const char *effects);

/* @effects, which may be NULL, followed by @effect; interned. */
const char *mt_entry_effects_append (const char *effects, const MtEntryEffect *effect);

/* Whether an amount depends on the entry's rating. */
gboolean mt_entry_effects_use_rating (const char *effects);

gboolean mt_entry_effect_changes_trait (const MtEntryEffect *effect);

/* The sides of the dice that it adds to rolls, or 0 if it adds a number or a kind of die. */
int mt_entry_effect_get_sides (const MtEntryEffect *effect);

/* Whether the amount is a plain number; if so, sets @number. */
gboolean mt_entry_effect_get_number (const MtEntryEffect *effect, int *number);
