/* What a character can do in one stage of an extended action: the sets of spends that the game
 * allows before the roll, the tree of the roll that follows each, and the sheet that is left.
 *
 * Only spends that cost points count, and no points are gained meanwhile. In a fight each further
 * stage has a turn of its own. */

#pragma once

#include "campaign/mt-change.h"
#include "dice/odds/mt-decision-tree.h"

typedef struct
{
  MtDecisionTree *tree; /* borrowed from the lister */
  GPtrArray *sheets;    /* for each of its ends the next MtStageSheet; NULL if it cannot be paid */
} MtStageMove;

/* The character as a stage finds them. Sheets that allow the same are one. */
typedef struct
{
  guint place; /* from 0, among those of its lister */
  MtCharacter *character;
  GArray *moves; /* NULL until they are listed */
} MtStageSheet;

typedef struct _MtMoveLister MtMoveLister;

/* Borrows its arguments. Exhausts @budget where the stages have no exact odds. */
MtMoveLister *mt_move_lister_new (const MtCampaign *campaign, const MtCharacter *character,
                                  const MtExtendedAction *action, gboolean spends,
                                  MtBudget *budget);
void mt_move_lister_free (MtMoveLister *self);

/* The sheet for the stage that is open, or else for the next one. */
MtStageSheet *mt_move_lister_get_start (const MtMoveLister *self);

/* The MtStageMove from @sheet. There are none if its pool cannot be rolled. */
const GArray *mt_move_lister_list (MtMoveLister *self, MtStageSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtMoveLister, mt_move_lister_free)
