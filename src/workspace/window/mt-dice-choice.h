/* The choice that a player has among the dice of the open roll, for a reroll. Places of dice are
 * guint. */

#pragma once

#include "workspace/window/mt-roll-draft.h"

typedef struct
{
  GArray *allowed;
  GArray *advised; /* none if no reroll is worthwhile */
  int most;
} MtDiceChoice;

/* NULL unless the roller or the opponent could pay for such a reroll now. */
MtDiceChoice *mt_dice_choice_new (const MtCampaign *campaign);
void mt_dice_choice_free (MtDiceChoice *choice);

/* Picks the die at @place, or lets go of it. One die too many takes the place of the first picked.
 */
void mt_dice_choice_toggle (const MtDiceChoice *choice, MtRollDraft *draft, const MtRoll *open,
                            guint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtDiceChoice, mt_dice_choice_free)
