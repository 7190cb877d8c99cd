/* The ways in which one roll can go, as chances, choices and ends. It is built once, and then tells
 * the best that a player can do for any worth of its ends. Nodes that are alike are shared. */

#pragma once

#include "dice/odds/mt-budget.h"

#define MT_MAX_OFFERS 4

/* The weights of reaching a goal and of missing it. Each is zero only if there is no such way. */
typedef struct
{
  double reached;
  double missed;
} MtProspect;

#define MT_PROSPECT_SURE ((MtProspect){ 1, 0 })
#define MT_PROSPECT_LOST ((MtProspect){ 0, 1 })
/* Of an end that the player cannot pay for. It is worse than any other, so it is never chosen. */
#define MT_PROSPECT_BARRED ((MtProspect){ -1, 2 })

typedef struct
{
  int gain;
  guint8 uses[MT_MAX_OFFERS]; /* how often each amendment on offer was taken */
} MtEnd;

typedef struct
{
  gsize node;
  double weight; /* 0 in a choice */
} MtBranch;

typedef struct _MtDecisionTree MtDecisionTree;

MtProspect mt_prospect_get_better (MtProspect one, MtProspect other);

/* Borrows @budget, which pays for all that is done with the tree. */
MtDecisionTree *mt_decision_tree_new (MtBudget *budget);
void mt_decision_tree_free (MtDecisionTree *self);

/* Each returns a node. @branches, of MtBranch, are left in another order. */
gsize mt_decision_tree_add_end (MtDecisionTree *self, MtEnd end);
gsize mt_decision_tree_add_chance (MtDecisionTree *self, GArray *branches);
gsize mt_decision_tree_add_choice (MtDecisionTree *self, GArray *branches);

/* Drops each of @branches that another is as likely to match in every gain. They are chances that
 * lead straight to ends with the same uses. */
void mt_decision_tree_drop_dominated (MtDecisionTree *self, GArray *branches);

/* Ends the building. @root is a chance. */
void mt_decision_tree_set_root (MtDecisionTree *self, gsize root);

/* The MtEnd that the root leads to. */
const GArray *mt_decision_tree_get_ends (const MtDecisionTree *self);

/* What the root is worth, given a prospect for each of those ends. A player who @can_wait repeats
 * the roll for nothing until it takes its best branch. */
MtProspect mt_decision_tree_evaluate (MtDecisionTree *self, const MtProspect *ends,
                                      gboolean can_wait);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtDecisionTree, mt_decision_tree_free)
