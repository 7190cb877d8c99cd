#include "dice/odds/mt-amendment-odds.h"

#include "base/mt-each.h"
#include "dice/odds/mt-group-odds.h"
#include "dice/odds/mt-lead-odds.h"

/* Throws that are alike in their first group. Its value is held apart from the rest, which a
 * replacement leaves as it is. */
typedef struct
{
  MtVerdict by_faces;
  int lead_value;
  MtDistribution *rest;
} Branch;

/* All the ways in which a throw can stand. */
typedef struct
{
  MtGoal goal;
  int lead_dice;
  GArray *branches; /* of Branch: the throws that are still to be amended */
  double succeeded; /* the weight of those that are not, by how they ended */
  double unsucceeded;
  MtBudget budget;
} Tree;

/* The dice that mt_amendment_apply() really throws: none of them causes another, added ones are
 * all kept, and a replacement has as many as it replaces. */
static MtDiceGroup
get_thrown_group (const MtAmendment *amendment, int lead_dice)
{
  MtDiceGroup group = amendment->group;

  group.again = group.reroll = (MtFaceRange){ 0 };
  if (amendment->kind == MT_AMENDMENT_REPLACE_LEAD)
    group.count = lead_dice;
  else
    group.keep = MT_KEEP_ALL;
  return group;
}

static gboolean
any_replaces_lead (const MtAmendment *amendments, gsize n_amendments)
{
  for (gsize i = 0; i < n_amendments; i++)
    if (amendments[i].kind == MT_AMENDMENT_REPLACE_LEAD)
      return TRUE;
  return FALSE;
}

gboolean
mt_amendments_are_simple (const MtAmendment *amendments, gsize n_amendments)
{
  for (gsize i = 0; i < n_amendments; i++)
    if (amendments[i].kind != MT_AMENDMENT_ADD && amendments[i].kind != MT_AMENDMENT_REPLACE_LEAD)
      return FALSE;
  return TRUE;
}

static gboolean
has_fixed_count (const MtDiceGroup *group)
{
  return mt_face_range_count (group->again, group->sides) == 0;
}

static void
branch_clear (gpointer data)
{
  Branch *branch = data;

  mt_distribution_free (branch->rest);
}

static Tree *
tree_new (const MtGoal *goal, int lead_dice)
{
  Tree *self = g_new0 (Tree, 1);

  self->goal = *goal;
  self->lead_dice = lead_dice;
  self->branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  g_array_set_clear_func (self->branches, branch_clear);
  return self;
}

static void
tree_free (Tree *self)
{
  g_array_unref (self->branches);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tree, tree_free)

static void
add_branch (Tree *self, MtVerdict by_faces, int lead_value, const MtDistribution *rest,
            double weight)
{
  const Branch branch = { by_faces, lead_value, mt_distribution_new () };

  mt_distribution_mix (branch.rest, rest, weight, 0, &self->budget);
  g_array_append_val (self->branches, branch);
}

/* Adds a branch for each way in which @lead, which adds no dice, can fall beside @rest. */
static void
branch_on_lead (Tree *self, const MtDiceGroup *lead, const MtDistribution *rest)
{
  g_autoptr (MtLeadOdds) odds = mt_lead_odds_new (lead, &self->goal, &self->budget);

  for (MtVerdict by_faces = 0; by_faces < MT_N_VERDICTS; by_faces++)
    {
      const MtDistribution *part = odds->parts[by_faces];
      const double weight = mt_distribution_weigh (part);
      int from = 0;
      int to = 0;

      mt_distribution_get_likely_range (part, 0, &from, &to);
      for (int value = from; value <= to && mt_budget_spend (&self->budget, to - from); value++)
        {
          const MtChance chance = mt_distribution_get_exactly (part, value);

          if (chance.possible)
            add_branch (self, by_faces, value, rest, weight * chance.p);
        }
    }
}

static void
amend (Tree *self, const MtAmendment *amendment)
{
  const MtDiceGroup group = get_thrown_group (amendment, self->lead_dice);

  if (amendment->kind == MT_AMENDMENT_REPLACE_LEAD)
    {
      g_autoptr (MtDistribution) rest = mt_distribution_new ();

      MT_EACH_IN_ARRAY (const Branch, branch, self->branches)
        mt_distribution_mix (rest, branch->rest, 1, 0, &self->budget);
      g_array_set_size (self->branches, 0);

      /* Only the first die of the first throw can fumble, so an amendment cannot. */
      self->goal.fumble = (MtFaceRange){ 0 };
      branch_on_lead (self, &group, rest);
    }
  else
    {
      g_autoptr (MtDistribution) added = mt_distribution_new_constant (amendment->value);

      mt_group_odds_add_to (added, &group, mt_score_value, &self->budget);
      MT_EACH_IN_ARRAY (Branch, branch, self->branches)
        mt_distribution_add (branch->rest, added, &self->budget);
    }
}

static double
weigh_verdict (const Tree *self, const Branch *branch, MtVerdict verdict)
{
  return mt_lead_odds_weigh_verdict (branch->rest, branch->by_faces, branch->lead_value,
                                     &self->goal, verdict);
}

/* Leaves only the throws that have failed in the branches. */
static void
settle_all_but_failures (Tree *self)
{
  MT_EACH_IN_ARRAY (Branch, branch, self->branches)
    {
      self->succeeded += weigh_verdict (self, branch, MT_VERDICT_SUCCEEDED);
      self->unsucceeded += weigh_verdict (self, branch, MT_VERDICT_FUMBLED)
                           + weigh_verdict (self, branch, MT_VERDICT_UNKNOWN);

      if (weigh_verdict (self, branch, MT_VERDICT_FAILED) <= 0)
        {
          mt_distribution_free (branch->rest);
          branch->rest = mt_distribution_new ();
        }
      else if (branch->by_faces == MT_VERDICT_UNKNOWN)
        mt_distribution_keep_below (branch->rest, (gint64) self->goal.target - branch->lead_value);
    }
}

static gboolean
conclude (Tree *self, MtChance *chance)
{
  if (self->budget.exhausted)
    return FALSE;

  settle_all_but_failures (self);
  MT_EACH_IN_ARRAY (const Branch, branch, self->branches)
    self->unsucceeded += mt_distribution_weigh (branch->rest);
  *chance = mt_chance_from_weights (self->succeeded, self->unsucceeded);
  return TRUE;
}

gboolean
mt_amendment_get_success (const MtAmendment *amendment, const MtThrow *throw, const MtGoal *goal,
                          MtChance *chance)
{
  const int lead_face = mt_throw_get_lead_face (throw);
  g_autoptr (Tree) tree = tree_new (goal, 0);
  g_autoptr (MtDistribution) rest = NULL;
  MtVerdict by_faces = MT_VERDICT_UNKNOWN;
  int lead_value = 0;

  if (lead_face > 0)
    by_faces = mt_goal_judge_faces (goal, g_array_index (throw->dice, MtDie, 0).face, lead_face);

  MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
    if (die->group == MT_LEAD_GROUP)
      {
        tree->lead_dice += die->fate != MT_FATE_REROLLED;
        lead_value += die->fate == MT_FATE_KEPT ? die->worth.value : 0;
      }

  rest = mt_distribution_new_constant (mt_throw_get_worth (throw).value - lead_value);
  add_branch (tree, by_faces, lead_value, rest, 1);
  if (by_faces != MT_VERDICT_FUMBLED)
    amend (tree, amendment);
  return conclude (tree, chance);
}

gboolean
mt_amendments_get_success (const MtAmendment *amendments, gsize n_amendments,
                           const MtDicePlan *plan, const MtGoal *goal, MtChance *chance)
{
  const MtDiceGroup lead = mt_dice_plan_get_lead (plan);
  g_autoptr (Tree) tree = tree_new (goal, lead.count);

  if (!any_replaces_lead (amendments, n_amendments))
    {
      /* No amendment replaces the first group, so it need not be held apart, and its dice may
       * explode. */
      g_autoptr (MtLeadOdds) odds = mt_lead_odds_new_for_plan (plan, goal, &tree->budget);

      for (MtVerdict by_faces = 0; by_faces < MT_N_VERDICTS; by_faces++)
        add_branch (tree, by_faces, 0, odds->parts[by_faces], 1);
    }
  else if (has_fixed_count (&lead))
    {
      g_autoptr (MtDistribution) rest = mt_group_odds_after_lead (plan, &tree->budget);

      branch_on_lead (tree, &lead, rest);
    }
  else
    return FALSE;

  for (gsize i = 0; i < n_amendments && !tree->budget.exhausted; i++)
    {
      settle_all_but_failures (tree);
      amend (tree, &amendments[i]);
    }
  return conclude (tree, chance);
}

MtDistribution *
mt_amendments_get_worth (const MtAmendment *amendments, gsize n_amendments, const MtDicePlan *plan)
{
  MtDiceGroup lead = mt_dice_plan_get_lead (plan);
  g_autoptr (MtDistribution) worth = NULL;
  MtBudget budget = { 0 };

  if (any_replaces_lead (amendments, n_amendments) && !has_fixed_count (&lead))
    return NULL;

  worth = mt_group_odds_after_lead (plan, &budget);
  for (gsize i = 0; i < n_amendments; i++)
    {
      const MtDiceGroup group = get_thrown_group (&amendments[i], lead.count);

      if (amendments[i].kind == MT_AMENDMENT_REPLACE_LEAD)
        lead = group;
      else
        {
          g_autoptr (MtDistribution) added = mt_distribution_new_constant (amendments[i].value);

          mt_group_odds_add_to (added, &group, mt_score_value, &budget);
          mt_distribution_add (worth, added, &budget);
        }
    }
  mt_group_odds_add_to (worth, &lead, mt_score_value, &budget);
  return budget.exhausted ? NULL : g_steal_pointer (&worth);
}
