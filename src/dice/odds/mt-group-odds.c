#include "dice/odds/mt-group-odds.h"

#include "dice/odds/mt-keep-odds.h"

double
mt_group_odds_weigh_rerolled (const MtDiceGroup *group, int face)
{
  if (!group->reroll_repeats)
    return 1.0 / group->sides;
  if (mt_face_range_has (group->reroll, face))
    return 0;
  return 1.0 / (group->sides - mt_face_range_count (group->reroll, group->sides));
}

double
mt_group_odds_weigh_face (const MtDiceGroup *group, int face)
{
  const int at_once = mt_face_range_has (group->reroll, face) ? 0 : 1;
  const int rerolled = mt_face_range_count (group->reroll, group->sides);

  return (at_once + rerolled * mt_group_odds_weigh_rerolled (group, face)) / group->sides;
}

gboolean
mt_group_odds_can_drop (const MtDiceGroup *group)
{
  return group->keep != MT_KEEP_ALL
         && (group->keep_count < group->count || group->skip_count > 0
             || mt_face_range_count (group->again, group->sides) > 0);
}

/* Pays for putting in every face, each of which may move those before it. */
static gboolean
afford_faces (const MtDiceGroup *group, MtBudget *budget)
{
  return mt_budget_spend (budget, group->sides * (60 + group->sides / 4.0));
}

/* The score of a die that another has added, and of all that follow it: any number of faces that
 * add a die, then one that does not. */
static MtDistribution *
follow_added_die (const MtDiceGroup *group, MtScoreFunc score, MtBudget *budget)
{
  g_autoptr (MtDistribution) adding = mt_distribution_new ();
  g_autoptr (MtDistribution) ending = mt_distribution_new ();
  g_autoptr (MtDistribution) run = mt_distribution_new_constant (0);
  MtDistribution *chain = mt_distribution_new ();

  if (!afford_faces (group, budget))
    return chain;

  for (int face = 1; face <= group->sides; face++)
    {
      const gboolean adds = mt_face_range_has (group->again, face);

      mt_distribution_put (adds ? adding : ending, score (group, face), 1.0 / group->sides);
      if (adds)
        mt_distribution_mark_endless (chain, score (group, face));
    }

  while (mt_distribution_weigh (run) > MT_NEGLIGIBLE && !budget->exhausted)
    {
      mt_distribution_mix (chain, run, 1, 0, budget);
      mt_distribution_add (run, adding, budget);
    }
  mt_distribution_add (chain, ending, budget);
  return chain;
}

MtDistribution *
mt_group_odds_of_die (const MtDiceGroup *group, const double *weights, MtScoreFunc score,
                      MtBudget *budget)
{
  g_autoptr (MtDistribution) adding = mt_distribution_new ();
  MtDistribution *die = mt_distribution_new ();

  if (!afford_faces (group, budget))
    return die;

  for (int face = 1; face <= group->sides; face++)
    if (weights[face - 1] > 0)
      mt_distribution_put (mt_face_range_has (group->again, face) ? adding : die,
                           score (group, face), weights[face - 1]);

  if (mt_distribution_weigh (adding) > 0)
    {
      g_autoptr (MtDistribution) added = follow_added_die (group, score, budget);

      mt_distribution_add (adding, added, budget);
      mt_distribution_mix (die, adding, 1, 0, budget);
    }
  return die;
}

/* A die with all that it adds is like one die with a face for each sum. */
static MtDistribution *
keep_compounded (const MtDiceGroup *group, const double *weights, MtBudget *budget)
{
  g_autoptr (MtDistribution) chain = mt_group_odds_of_die (group, weights, mt_score_value, budget);
  MtDiceGroup whole = { MT_READING_SUM, group->count, .keep = group->keep,
                        .keep_count = group->keep_count, .skip_count = group->skip_count };
  g_autofree double *sums = NULL;
  MtDistribution *total = NULL;

  if (budget->exhausted)
    return mt_distribution_new ();
  sums = mt_distribution_list_weights (chain, &whole.sides);
  total = mt_keep_odds (&whole, sums, mt_score_value, budget);
  mt_distribution_mark_endless (total, 1);
  return total;
}

MtDistribution *
mt_group_odds (const MtDiceGroup *group, MtScoreFunc score, MtBudget *budget)
{
  g_autofree double *weights = g_new (double, group->sides);
  MtDistribution *total = NULL;

  for (int face = 1; face <= group->sides; face++)
    weights[face - 1] = mt_group_odds_weigh_face (group, face);

  if (mt_group_odds_can_drop (group))
    return group->compounds ? keep_compounded (group, weights, budget)
                            : mt_keep_odds (group, weights, score, budget);

  total = mt_group_odds_of_die (group, weights, score, budget);
  mt_distribution_repeat (total, group->count, budget);
  return total;
}

void
mt_group_odds_add_to (MtDistribution *total, const MtDiceGroup *group, MtScoreFunc score,
                      MtBudget *budget)
{
  g_autoptr (MtDistribution) added = NULL;

  if (group->count == 0 || budget->exhausted)
    return;
  added = mt_group_odds (group, score, budget);
  mt_distribution_add (total, added, budget);
}

MtDistribution *
mt_group_odds_after_lead (const MtDicePlan *plan, MtBudget *budget)
{
  MtDistribution *total = mt_distribution_new_constant (plan->base);

  for (guint i = 1; i < plan->groups->len; i++)
    mt_group_odds_add_to (total, &g_array_index (plan->groups, MtDiceGroup, i), mt_score_value,
                          budget);
  return total;
}
