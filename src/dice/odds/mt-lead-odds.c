#include "dice/odds/mt-lead-odds.h"

#include "dice/odds/mt-group-odds.h"

static int
score_face (const MtDiceGroup *group, int face)
{
  return face;
}

void
mt_lead_odds_add (MtLeadOdds *self, const MtDistribution *value, MtBudget *budget)
{
  for (MtVerdict verdict = 0; verdict < MT_N_VERDICTS; verdict++)
    mt_distribution_add (self->parts[verdict], value, budget);
}

/* For a group that keeps one die, which is then the lead. */
static void
split_by_kept_die (MtLeadOdds *self, const MtDiceGroup *group, const MtGoal *goal, MtBudget *budget)
{
  g_autoptr (MtDistribution) kept = mt_group_odds (group, score_face, budget);

  for (int face = 1; face <= group->sides && mt_budget_spend (budget, 2.0 * group->sides); face++)
    {
      const MtChance chance = mt_distribution_get_exactly (kept, face);

      if (chance.possible)
        mt_distribution_put (self->parts[mt_goal_judge_faces (goal, face, face)],
                             mt_score_value (group, face), chance.p);
    }
}

/* The weight of each face on which the first die ends, in the throws that get @verdict. */
static double *
weigh_first_die (const MtDiceGroup *group, const MtGoal *goal, MtVerdict verdict)
{
  double *weights = g_new0 (double, group->sides);

  for (int first = 1; first <= group->sides; first++)
    {
      if (mt_face_range_has (group->reroll, first))
        {
          for (int face = 1; face <= group->sides; face++)
            if (mt_goal_judge_faces (goal, first, face) == verdict)
              weights[face - 1] += mt_group_odds_weigh_rerolled (group, face) / group->sides;
        }
      else if (mt_goal_judge_faces (goal, first, first) == verdict)
        weights[first - 1] += 1.0 / group->sides;
    }
  return weights;
}

/* For a group that drops no die, so that the others do not depend on the first. */
static void
split_by_first_die (MtLeadOdds *self, const MtDiceGroup *group, const MtGoal *goal,
                    MtBudget *budget)
{
  const double steps = 10.0 * group->sides * mt_face_range_count (group->reroll, group->sides);
  MtDiceGroup others = *group;
  g_autoptr (MtDistribution) others_value = NULL;

  for (MtVerdict verdict = 0; verdict < MT_N_VERDICTS && mt_budget_spend (budget, steps); verdict++)
    {
      g_autofree double *weights = weigh_first_die (group, goal, verdict);
      g_autoptr (MtDistribution) die =
          mt_group_odds_of_die (group, weights, mt_score_value, budget);

      mt_distribution_mix (self->parts[verdict], die, 1, 0, budget);
    }

  others.count--;
  others_value = mt_group_odds (&others, mt_score_value, budget);
  mt_lead_odds_add (self, others_value, budget);
}

MtLeadOdds *
mt_lead_odds_new (const MtDiceGroup *group, const MtGoal *goal, MtBudget *budget)
{
  const gboolean drops = mt_group_odds_can_drop (group);
  const gboolean asks_first = mt_face_range_count (goal->fumble, group->sides) > 0;
  const gboolean asks_lead = mt_face_range_count (goal->sure_hit, group->sides) > 0
                             || mt_face_range_count (goal->sure_miss, group->sides) > 0;
  const gboolean lead_can_move =
      group->count > 1 && mt_face_range_count (group->reroll, group->sides) > 0;
  MtLeadOdds *self = g_new0 (MtLeadOdds, 1);

  for (MtVerdict verdict = 0; verdict < MT_N_VERDICTS; verdict++)
    self->parts[verdict] = mt_distribution_new ();

  if (group->count == 0)
    mt_distribution_put (self->parts[MT_VERDICT_UNKNOWN], 0, 1);
  else if (!asks_first && !asks_lead)
    {
      g_autoptr (MtDistribution) value = mt_group_odds (group, mt_score_value, budget);

      mt_distribution_mix (self->parts[MT_VERDICT_UNKNOWN], value, 1, 0, budget);
    }
  else if (drops && group->keep_count == 1 && !asks_first)
    split_by_kept_die (self, group, goal, budget);
  else if (!drops && !(asks_lead && lead_can_move))
    split_by_first_die (self, group, goal, budget);
  else
    mt_budget_exhaust (budget);
  return self;
}

MtLeadOdds *
mt_lead_odds_new_for_plan (const MtDicePlan *plan, const MtGoal *goal, MtBudget *budget)
{
  const MtDiceGroup lead = mt_dice_plan_get_lead (plan);
  g_autoptr (MtDistribution) rest = mt_group_odds_after_lead (plan, budget);
  MtLeadOdds *self = mt_lead_odds_new (&lead, goal, budget);

  mt_lead_odds_add (self, rest, budget);
  return self;
}

void
mt_lead_odds_free (MtLeadOdds *self)
{
  for (MtVerdict verdict = 0; verdict < MT_N_VERDICTS; verdict++)
    mt_distribution_free (self->parts[verdict]);
  g_free (self);
}

double
mt_lead_odds_weigh_verdict (const MtDistribution *part, MtVerdict by_faces, int shift,
                            const MtGoal *goal, MtVerdict verdict)
{
  const gint64 needed = (gint64) goal->target - shift;

  if (by_faces != MT_VERDICT_UNKNOWN || !goal->has_target)
    return verdict == by_faces ? mt_distribution_weigh (part) : 0;
  if (verdict == MT_VERDICT_SUCCEEDED)
    return mt_distribution_weigh_from (part, needed);
  return verdict == MT_VERDICT_FAILED ? mt_distribution_weigh_below (part, needed) : 0;
}
