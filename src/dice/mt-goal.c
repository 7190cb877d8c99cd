#include "dice/mt-goal.h"

#include "base/mt-each.h"

MtVerdict
mt_goal_judge_faces (const MtGoal *goal, int first_face, int lead_face)
{
  if (mt_face_range_has (goal->fumble, first_face))
    return MT_VERDICT_FUMBLED;
  if (mt_face_range_has (goal->sure_hit, lead_face))
    return MT_VERDICT_SUCCEEDED;
  if (mt_face_range_has (goal->sure_miss, lead_face))
    return MT_VERDICT_FAILED;
  return MT_VERDICT_UNKNOWN;
}

static gboolean
only_cancels (const MtThrow *throw)
{
  gboolean cancels = FALSE;

  MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
    {
      if (die->fate == MT_FATE_KEPT && die->worth.value > 0)
        return FALSE;
      cancels |= die->fate == MT_FATE_KEPT && die->worth.value < 0;
    }
  return cancels;
}

MtVerdict
mt_goal_judge (const MtGoal *goal, const MtThrow *throw)
{
  const int lead = mt_throw_get_lead_face (throw);
  MtVerdict verdict = MT_VERDICT_UNKNOWN;

  if (goal->fumbles_on_cancel && only_cancels (throw))
    return MT_VERDICT_FUMBLED;
  if (mt_face_range_count (goal->sure_miss, MT_MAX_SIDES) == MT_MAX_SIDES)
    return MT_VERDICT_FAILED;
  if (lead > 0)
    verdict = mt_goal_judge_faces (goal, g_array_index (throw->dice, MtDie, 0).face, lead);
  if (verdict != MT_VERDICT_UNKNOWN || !goal->has_target)
    return verdict;
  return mt_throw_get_worth (throw).value >= goal->target ? MT_VERDICT_SUCCEEDED
                                                          : MT_VERDICT_FAILED;
}
