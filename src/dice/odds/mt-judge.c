#include "dice/odds/mt-judge.h"

#include "base/mt-each.h"

gboolean
mt_judge_is_able (const MtJudge *judge)
{
  const MtGoal *goal = &judge->goal;

  return goal->sure_hit.to == 0 && goal->sure_miss.to == 0 && goal->fumble.to == 0
         && !goal->fumbles_on_cancel;
}

MtStanding
mt_judge_get_result (const MtJudge *judge, const MtStanding *standing)
{
  const MtDicePlan *plan = judge->plan;
  MtStanding result = *standing;

  result.value += mt_tallies_get_bonus (plan->tallies, standing);
  result.value = (plan->floored ? MAX (result.value, 0) : result.value) + plan->granted;
  return result;
}

MtVerdict
mt_judge_rate_result (const MtJudge *judge, const MtStanding *result)
{
  if (judge->fumbles != NULL && judge->fumbles (result, &judge->goal, judge->data))
    return MT_VERDICT_FUMBLED;
  if (!judge->goal.has_target)
    return MT_VERDICT_UNKNOWN;
  return result->value >= judge->goal.target ? MT_VERDICT_SUCCEEDED : MT_VERDICT_FAILED;
}

MtVerdict
mt_judge_get_verdict (const MtJudge *judge, const MtStanding *standing)
{
  const MtStanding result = mt_judge_get_result (judge, standing);

  return mt_judge_rate_result (judge, &result);
}

MtChance
mt_judge_get_success (const MtJudge *judge, const MtStandings *standings)
{
  double in_favor = 0;
  double against = 0;

  MT_EACH (const MtWeightedStanding, entry, standings->list)
    {
      if (mt_judge_get_verdict (judge, &entry->standing) == MT_VERDICT_SUCCEEDED)
        in_favor += entry->weight;
      else
        against += entry->weight;
    }
  return mt_chance_from_weights (in_favor, against);
}

MtStanding
mt_judge_get_standing (const MtJudge *judge, const MtThrow *throw)
{
  MtStanding standing = mt_throw_get_standing (throw, judge->plan->tallies);

  standing.value = throw->base.value - mt_tallies_get_bonus (judge->plan->tallies, &standing);
  MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
    if (die->fate == MT_FATE_KEPT)
      standing.value += die->worth.value;
  return standing;
}
