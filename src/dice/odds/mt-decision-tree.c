#include "dice/odds/mt-decision-tree.h"

#include "base/mt-each.h"

/* The least weight of what is possible, so that no product of two is rounded to zero. */
#define TRACE 1e-150

/* Chances that differ by less are equal but for rounding. */
#define EPSILON 1e-14

#define STEPS_PER_NEW_BRANCH 30.0
#define STEPS_PER_BRANCH 3.0

typedef enum
{
  END,
  CHANCE,
  CHOICE,
} NodeKind;

typedef struct
{
  NodeKind kind;
  MtEnd end;
  const MtBranch *branches; /* in the node's key */
  gsize n_branches;
  gboolean is_reached;
  MtProspect prospect; /* as it was last evaluated */
} Node;

struct _MtDecisionTree
{
  MtBudget *budget;
  GArray *nodes;      /* of Node, each after those that it leads to */
  GHashTable *places; /* GBytes of an end or of branches → the place of its node, plus 1 */
  GPtrArray *reached; /* of Node: those that the root leads to, in the same order */
  GArray *ends;
  double steps; /* of one evaluation */
};

MtProspect
mt_prospect_get_better (MtProspect one, MtProspect other)
{
  /* The smaller of the two weights has the finer digits. */
  if (one.missed < one.reached && other.missed < other.reached)
    return other.missed < one.missed ? other : one;
  return other.reached > one.reached ? other : one;
}

MtDecisionTree *
mt_decision_tree_new (MtBudget *budget)
{
  MtDecisionTree *self = g_new0 (MtDecisionTree, 1);

  self->budget = budget;
  self->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  self->places =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  self->reached = g_ptr_array_new ();
  self->ends = g_array_new (FALSE, FALSE, sizeof (MtEnd));
  return self;
}

void
mt_decision_tree_free (MtDecisionTree *self)
{
  g_array_unref (self->nodes);
  g_hash_table_unref (self->places);
  g_ptr_array_unref (self->reached);
  g_array_unref (self->ends);
  g_free (self);
}

static Node *
get_node (const MtDecisionTree *self, gsize place)
{
  return &g_array_index (self->nodes, Node, place);
}

/* The bytes tell the kinds apart: an end is shorter than a branch, and only chances have weights.
 */
static gsize
share (MtDecisionTree *self, Node node, gconstpointer bytes, gsize size)
{
  g_autoptr (GBytes) key = g_bytes_new (bytes, size);
  const gsize known = GPOINTER_TO_SIZE (g_hash_table_lookup (self->places, key));

  mt_budget_spend (self->budget, STEPS_PER_NEW_BRANCH * (double) node.n_branches);
  if (known > 0)
    return known - 1;
  node.branches = g_bytes_get_data (key, NULL);
  g_array_append_val (self->nodes, node);
  g_hash_table_insert (self->places, g_steal_pointer (&key), GSIZE_TO_POINTER (self->nodes->len));
  return self->nodes->len - 1;
}

gsize
mt_decision_tree_add_end (MtDecisionTree *self, MtEnd end)
{
  return share (self, (Node){ END, end }, &end, sizeof end);
}

static int
compare_branches (gconstpointer one, gconstpointer other)
{
  return (int) ((const MtBranch *) one)->node - (int) ((const MtBranch *) other)->node;
}

static gsize
add_fork (MtDecisionTree *self, NodeKind kind, GArray *list)
{
  MtBranch *branches = (MtBranch *) (void *) list->data;
  guint count = 0;

  g_array_sort (list, compare_branches);
  for (guint i = 0; i < list->len; i++)
    {
      const MtBranch branch = { branches[i].node,
                                kind == CHANCE ? MAX (branches[i].weight, TRACE) : 0 };

      if (count > 0 && branches[count - 1].node == branch.node)
        branches[count - 1].weight += branch.weight;
      else
        branches[count++] = branch;
    }
  g_array_set_size (list, count);
  return share (self, (Node){ kind, .n_branches = count }, branches, count * sizeof (MtBranch));
}

gsize
mt_decision_tree_add_chance (MtDecisionTree *self, GArray *branches)
{
  return add_fork (self, CHANCE, branches);
}

gsize
mt_decision_tree_add_choice (MtDecisionTree *self, GArray *branches)
{
  return add_fork (self, CHOICE, branches);
}

static double
weigh_from (const MtDecisionTree *self, const Node *chance, int gain)
{
  double weight = 0;

  for (gsize i = 0; i < chance->n_branches; i++)
    if (get_node (self, chance->branches[i].node)->end.gain >= gain)
      weight += chance->branches[i].weight;
  return weight;
}

static gboolean
dominates (const MtDecisionTree *self, const MtBranch *one, const MtBranch *other)
{
  const Node *better = get_node (self, one->node);
  const Node *worse = get_node (self, other->node);

  for (gsize i = 0; i < worse->n_branches; i++)
    {
      const int gain = get_node (self, worse->branches[i].node)->end.gain;

      if (weigh_from (self, better, gain) < weigh_from (self, worse, gain) * (1 - EPSILON))
        return FALSE;
    }
  return TRUE;
}

void
mt_decision_tree_drop_dominated (MtDecisionTree *self, GArray *branches)
{
  for (guint i = branches->len; i-- > 0;)
    for (guint j = branches->len; j-- > 0 && mt_budget_spend (self->budget, 0);)
      if (i != j
          && dominates (self, &g_array_index (branches, MtBranch, j),
                        &g_array_index (branches, MtBranch, i)))
        {
          g_array_remove_index (branches, i);
          break;
        }
}

void
mt_decision_tree_set_root (MtDecisionTree *self, gsize root)
{
  get_node (self, root)->is_reached = TRUE;
  for (gsize place = root + 1; place-- > 0;)
    {
      const Node *node = get_node (self, place);

      for (gsize i = 0; node->is_reached && i < node->n_branches; i++)
        get_node (self, node->branches[i].node)->is_reached = TRUE;
    }
  MT_EACH_IN_ARRAY (Node, node, self->nodes)
    if (node->is_reached)
      {
        g_ptr_array_add (self->reached, node);
        self->steps += STEPS_PER_BRANCH * (double) (node->n_branches + 1);
        if (node->kind == END)
          g_array_append_val (self->ends, node->end);
      }
}

const GArray *
mt_decision_tree_get_ends (const MtDecisionTree *self)
{
  return self->ends;
}

static MtProspect
choose (const MtDecisionTree *self, const Node *node)
{
  MtProspect best = MT_PROSPECT_BARRED;

  for (gsize i = 0; i < node->n_branches; i++)
    best = mt_prospect_get_better (best, get_node (self, node->branches[i].node)->prospect);
  return best;
}

static double
keep_trace (double weight)
{
  return weight > 0 ? MAX (weight, TRACE) : weight;
}

static MtProspect
average (const MtDecisionTree *self, const Node *node)
{
  MtProspect sum = { 0 };

  for (gsize i = 0; i < node->n_branches; i++)
    {
      const MtProspect *prospect = &get_node (self, node->branches[i].node)->prospect;

      sum.reached += node->branches[i].weight * prospect->reached;
      sum.missed += node->branches[i].weight * prospect->missed;
    }
  return (MtProspect){ keep_trace (sum.reached), keep_trace (sum.missed) };
}

MtProspect
mt_decision_tree_evaluate (MtDecisionTree *self, const MtProspect *ends, gboolean can_wait)
{
  const Node *root = NULL;

  if (!mt_budget_spend (self->budget, self->steps))
    return MT_PROSPECT_LOST;
  MT_EACH (Node, node, self->reached)
    {
      if (node->kind == END)
        node->prospect = *ends++;
      else
        node->prospect = node->kind == CHANCE ? average (self, node) : choose (self, node);
    }
  root = self->reached->pdata[self->reached->len - 1];
  return can_wait ? choose (self, root) : root->prospect;
}
