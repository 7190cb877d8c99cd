/* A change to a throw after its dice have landed: more dice, a bonus, or a reroll. */

#pragma once

#include "dice/mt-throw.h"

typedef enum
{
  MT_AMENDMENT_ADD,          /* throws @group, which may be empty, and adds @value */
  MT_AMENDMENT_REPLACE_LEAD, /* throws @group in place of the plan's first group */
  MT_AMENDMENT_REROLL_ALL,   /* of the game's own dice */
  MT_AMENDMENT_REROLL_SOME,  /* those that are chosen, or all that are not spared */
} MtAmendmentKind;

typedef struct
{
  MtAmendmentKind kind;
  int value;
  MtDiceGroup group;
  gboolean keeps_better; /* the first throw stands unless the second is worth more */
  int most_chosen;       /* 0 if there is no choice */
  const char *const *spared_kinds;
  const char *const *spared_tallies;
} MtAmendment;

/* Whether a reroll of some dice may take one of @group that shows @face. */
gboolean mt_amendment_takes_face (const MtAmendment *amendment, const MtDicePlan *plan,
                                  const MtDiceGroup *group, int face);

/* The places, as guint, of the dice in @throw that a reroll may take; for the caller. */
GArray *mt_amendment_list_dice (const MtAmendment *amendment, const MtDicePlan *plan,
                                const MtThrow *throw);

/* Takes up the dice at @places for a reroll of some. They count for nothing until
 * mt_amendment_apply() throws them, which may be much later if they are real dice. */
void mt_amendment_pick_up (MtThrow *throw, const GArray *places);

/* Lets the dice that were picked up for @amendment count again. */
void mt_amendment_put_back (const MtAmendment *amendment, const MtDicePlan *plan, MtThrow *throw);

/* @throw was made from @plan. */
void mt_amendment_apply (const MtAmendment *amendment, const MtDicePlan *plan, MtThrow *throw,
                         MtDiceSource *source);
