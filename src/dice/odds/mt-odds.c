#include "dice/odds/mt-odds.h"

#include "base/mt-each.h"
#include "dice/odds/mt-group-odds.h"
#include "dice/odds/mt-lead-odds.h"

struct _MtOdds
{
  MtGoal goal;
  MtLeadOdds *by_faces;
  MtDistribution *worth;
  MtDistribution *net_boons; /* negative where banes are left */
};

static int
score_net_boons (const MtDiceGroup *group, int face)
{
  const MtWorth worth = mt_dice_group_get_worth (group, face);

  return worth.boons - worth.banes;
}

static MtDistribution *
compute_net_boons (const MtDicePlan *plan, MtBudget *budget)
{
  MtDistribution *total = mt_distribution_new_constant (0);

  MT_EACH_IN_ARRAY (const MtDiceGroup, group, plan->groups)
    if (group->reading == MT_READING_SYMBOLS)
      mt_group_odds_add_to (total, group, score_net_boons, budget);
  return total;
}

static int
score_success (const MtDiceGroup *group, int face)
{
  return mt_score_value (group, face) > 0;
}

static int
score_any_worth (const MtDiceGroup *group, int face)
{
  return mt_score_value (group, face) != 0;
}

/* The chance that no die scores. */
static double
weigh_none (const MtDicePlan *plan, MtScoreFunc score, MtBudget *budget)
{
  g_autoptr (MtDistribution) count = mt_distribution_new_constant (0);

  MT_EACH_IN_ARRAY (const MtDiceGroup, group, plan->groups)
    mt_group_odds_add_to (count, group, score, budget);
  return mt_distribution_weigh_below (count, 1);
}

/* Raises what is worth less than nothing to nothing, and sets apart the throws that fumble. */
static void
apply_floor (MtLeadOdds *odds, const MtDicePlan *plan, const MtGoal *goal, MtBudget *budget)
{
  MtDistribution *undecided = odds->parts[MT_VERDICT_UNKNOWN];
  const gboolean can_fumble =
      goal->fumbles_on_cancel && mt_distribution_weigh_below (undecided, 0) > 0;
  double nothing = mt_distribution_take_below (undecided, 1);

  if (can_fumble)
    {
      const double fumbled =
          weigh_none (plan, score_success, budget) - weigh_none (plan, score_any_worth, budget);

      mt_distribution_put (odds->parts[MT_VERDICT_FUMBLED], 0, fumbled);
      nothing -= fumbled;
    }
  if (nothing > 0)
    mt_distribution_put (undecided, 0, nothing);
}

static void
add_granted (MtLeadOdds *odds, int granted, MtBudget *budget)
{
  g_autoptr (MtDistribution) successes = mt_distribution_new_constant (granted);

  mt_lead_odds_add (odds, successes, budget);
}

MtOdds *
mt_odds_new (const MtDicePlan *plan, const MtGoal *goal)
{
  g_autoptr (MtOdds) self = g_new0 (MtOdds, 1);
  MtBudget budget = { 0 };

  self->goal = *goal;
  self->by_faces = mt_lead_odds_new_for_plan (plan, goal, &budget);
  if (plan->floored)
    apply_floor (self->by_faces, plan, goal, &budget);
  if (plan->granted != 0)
    add_granted (self->by_faces, plan->granted, &budget);
  self->net_boons = compute_net_boons (plan, &budget);
  self->worth = mt_distribution_new ();
  for (MtVerdict by_faces = 0; by_faces < MT_N_VERDICTS; by_faces++)
    mt_distribution_mix (self->worth, self->by_faces->parts[by_faces], 1, 0, &budget);
  return budget.exhausted ? NULL : g_steal_pointer (&self);
}

void
mt_odds_free (MtOdds *self)
{
  mt_lead_odds_free (self->by_faces);
  mt_distribution_free (self->worth);
  mt_distribution_free (self->net_boons);
  g_free (self);
}

const MtDistribution *
mt_odds_get_worth (const MtOdds *self)
{
  return self->worth;
}

static double
weigh_verdict (const MtOdds *self, MtVerdict verdict)
{
  double weight = 0;

  for (MtVerdict by_faces = 0; by_faces < MT_N_VERDICTS; by_faces++)
    weight += mt_lead_odds_weigh_verdict (self->by_faces->parts[by_faces], by_faces, 0, &self->goal,
                                          verdict);
  return weight;
}

MtChance
mt_odds_get_verdict (const MtOdds *self, MtVerdict verdict)
{
  double against = 0;

  for (MtVerdict other = 0; other < MT_N_VERDICTS; other++)
    if (other != verdict)
      against += weigh_verdict (self, other);
  return mt_chance_from_weights (weigh_verdict (self, verdict), against);
}

MtChance
mt_odds_get_success_at_least (const MtOdds *self, int least)
{
  double in_favor = 0;
  double against = 0;

  for (MtVerdict by_faces = 0; by_faces < MT_N_VERDICTS; by_faces++)
    {
      const MtDistribution *part = self->by_faces->parts[by_faces];
      const gboolean needs_target = by_faces == MT_VERDICT_UNKNOWN && self->goal.has_target;
      const int needed = needs_target ? MAX (least, self->goal.target) : least;

      if (needs_target || by_faces == MT_VERDICT_SUCCEEDED)
        {
          in_favor += mt_distribution_weigh_from (part, needed);
          against += mt_distribution_weigh_below (part, needed);
        }
      else
        against += mt_distribution_weigh (part);
    }
  return mt_chance_from_weights (in_favor, against);
}

MtChance
mt_odds_get_boon (const MtOdds *self)
{
  return mt_distribution_get_at_least (self->net_boons, 1);
}

MtChance
mt_odds_get_bane (const MtOdds *self)
{
  return mt_chance_from_weights (mt_distribution_weigh_below (self->net_boons, 0),
                                 mt_distribution_weigh_from (self->net_boons, 0));
}
