/* What a spend after a roll would do to that roll: the dice that it may take, the best of them to
 * take, and the chance that it leaves. Places of dice are guint, in arrays for the caller. */

#pragma once

#include "campaign/mt-roll.h"
#include "dice/mt-amendment.h"
#include "dice/odds/mt-judge.h"

/* It borrows the game and the roll. */
typedef struct
{
  const MtGame *game;
  const MtRoll *roll;
  MtDicePlan *plan; /* that the roll was thrown from */
  MtAmendment amendment;
} MtRollAmendment;

/* NULL if @spend can do nothing to @roll: it has fumbled, or it has no die that could be rerolled.
 */
MtRollAmendment *mt_roll_amendment_new (const MtRoll *roll, const MtSpend *spend,
                                        const MtGame *game);
void mt_roll_amendment_free (MtRollAmendment *self);

/* Whether it throws any dice. */
gboolean mt_roll_amendment_throws_dice (const MtRollAmendment *self);
/* Whether the player chooses among the dice that lie there. */
gboolean mt_roll_amendment_has_choice (const MtRollAmendment *self);

GArray *mt_roll_amendment_list_dice (const MtRollAmendment *self);
/* The dice whose reroll gives the best chance, or all that may be rerolled if there is no
 * choice. */
GArray *mt_roll_amendment_advise (const MtRollAmendment *self);

/* The chance that the roll then stands as a success, or beats the roll that it answers. @places may
 * be NULL for the advised ones. FALSE if that chance is not known. */
gboolean mt_roll_amendment_get_success (const MtRollAmendment *self, const GArray *places,
                                        MtChance *chance);

/* Whether rerolling the dice at @places can turn a failure into a success, or else raises the mean
 * result and risks no success. */
gboolean mt_roll_amendment_is_worthwhile (const MtRollAmendment *self, const GArray *places);

/* Judges throws of @plan by the rules of @game. It borrows both. */
MtJudge mt_game_make_judge (const MtGame *game, const MtDicePlan *plan, MtGoal goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtRollAmendment, mt_roll_amendment_free)
