#include "dice/mt-dice-plan.h"

#include "base/mt-each.h"

gboolean
mt_face_range_has (MtFaceRange range, int face)
{
  return face >= range.from && face <= range.to;
}

int
mt_face_range_count (MtFaceRange range, int sides)
{
  const int from = MAX (range.from, 1);
  const int to = MIN (range.to, sides);

  return to >= from ? to - from + 1 : 0;
}

MtWorth
mt_dice_group_get_worth (const MtDiceGroup *group, int shown)
{
  const int face = CLAMP (shown, group->lowest, group->highest > 0 ? group->highest : G_MAXINT);
  MtWorth worth = { .value = face };

  if (group->reading == MT_READING_SYMBOLS)
    worth = group->kind->faces[face - 1];
  else if (group->reading == MT_READING_COUNT)
    worth.value =
        mt_face_range_has (group->success, face) * (mt_face_range_has (group->twice, face) ? 2 : 1)
        - mt_face_range_has (group->failure, face);
  else if (group->fudge)
    worth.value = face - 2;

  if (group->subtracted)
    worth.value = -worth.value;
  return worth;
}

MtDicePlan *
mt_dice_plan_new (void)
{
  MtDicePlan *plan = g_new0 (MtDicePlan, 1);

  plan->groups = g_array_new (FALSE, FALSE, sizeof (MtDiceGroup));
  return plan;
}

void
mt_dice_plan_free (MtDicePlan *plan)
{
  g_array_unref (plan->groups);
  g_free (plan);
}

void
mt_dice_plan_add (MtDicePlan *plan, const MtDiceGroup *group)
{
  if (group->count > 0)
    g_array_append_vals (plan->groups, group, 1);
}

MtDiceGroup
mt_dice_plan_get_lead (const MtDicePlan *plan)
{
  return plan->groups->len > 0 ? g_array_index (plan->groups, MtDiceGroup, 0) : (MtDiceGroup){ 0 };
}

int
mt_dice_plan_count_dice (const MtDicePlan *plan)
{
  int count = 0;

  MT_EACH_IN_ARRAY (const MtDiceGroup, group, plan->groups)
    count += group->count;
  return count;
}
