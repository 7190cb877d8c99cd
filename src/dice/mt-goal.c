#include "dice/mt-goal.h"

MtVerdict
mt_goal_judge (const MtGoal *goal, const MtThrow *throw)
{
  const int lead = mt_throw_get_lead_face (throw);

  if (lead > 0)
    {
      if (mt_face_range_has (goal->fumble, g_array_index (throw->dice, MtDie, 0).face))
        return MT_VERDICT_FUMBLED;
      if (mt_face_range_has (goal->sure_hit, lead))
        return MT_VERDICT_SUCCEEDED;
      if (mt_face_range_has (goal->sure_miss, lead))
        return MT_VERDICT_FAILED;
    }
  if (!goal->has_target)
    return MT_VERDICT_UNKNOWN;
  return mt_throw_get_worth (throw).value >= goal->target ? MT_VERDICT_SUCCEEDED
                                                          : MT_VERDICT_FAILED;
}
