#include "dice/mt-amendment.h"

#include "base/mt-each.h"
#include "base/mt-text.h"

gboolean
mt_amendment_takes_face (const MtAmendment *amendment, const MtDicePlan *plan,
                         const MtDiceGroup *group, int face)
{
  const char *kind = group->kind != NULL ? group->kind->id : NULL;

  if (group->extra || group->competes || group->keep != MT_KEEP_ALL
      || mt_face_range_has (group->again, face)
      || (kind != NULL && mt_text_list_has (amendment->spared_kinds, kind)))
    return FALSE;
  for (guint i = 0; plan->tallies != NULL && i < plan->tallies->len; i++)
    {
      const MtTally *tally = plan->tallies->pdata[i];

      if (mt_text_list_has (amendment->spared_tallies, tally->id)
          && mt_tally_counts (tally, kind, face))
        return FALSE;
    }
  return TRUE;
}

static gboolean
takes_die (const MtAmendment *amendment, const MtDicePlan *plan, const MtDie *die)
{
  const MtDiceGroup *group = NULL;

  if (die->group < 0 || die->cause == MT_CAUSE_AGAIN || die->fate == MT_FATE_REROLLED)
    return FALSE;
  group = &g_array_index (plan->groups, MtDiceGroup, die->group);
  return amendment->kind == MT_AMENDMENT_REROLL_SOME
             ? mt_amendment_takes_face (amendment, plan, group, die->face)
             : amendment->kind != MT_AMENDMENT_ADD && !group->extra;
}

GArray *
mt_amendment_list_dice (const MtAmendment *amendment, const MtDicePlan *plan, const MtThrow *throw)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < throw->dice->len; i++)
    if (takes_die (amendment, plan, &g_array_index (throw->dice, MtDie, i)))
      g_array_append_val (places, i);
  return places;
}

void
mt_amendment_pick_up (MtThrow *throw, const GArray *places)
{
  MT_EACH_IN_ARRAY (const guint, place, places)
    g_array_index (throw->dice, MtDie, *place).fate = MT_FATE_DROPPED;
}

void
mt_amendment_put_back (const MtAmendment *amendment, const MtDicePlan *plan, MtThrow *throw)
{
  g_autoptr (GArray) places = mt_amendment_list_dice (amendment, plan, throw);

  if (amendment->kind != MT_AMENDMENT_REROLL_SOME)
    return;
  MT_EACH_IN_ARRAY (const guint, place, places)
    g_array_index (throw->dice, MtDie, *place).fate = MT_FATE_KEPT;
}

static void
reroll_picked_up (const MtAmendment *amendment, const MtDicePlan *plan, MtThrow *throw,
                  MtDiceSource *source)
{
  g_autoptr (GArray) places = mt_amendment_list_dice (amendment, plan, throw);

  for (guint i = places->len; i-- > 0;)
    if (g_array_index (throw->dice, MtDie, g_array_index (places, guint, i)).fate
        != MT_FATE_DROPPED)
      g_array_remove_index (places, i);
  mt_throw_reroll (throw, plan, places, source);
}

static void
reroll_all (const MtAmendment *amendment, const MtDicePlan *plan, MtThrow *throw,
            MtDiceSource *source)
{
  g_autoptr (GArray) places = mt_amendment_list_dice (amendment, plan, throw);
  g_autoptr (MtThrow) first = mt_throw_copy (throw);

  mt_throw_reroll (throw, plan, places, source);
  if (!amendment->keeps_better
      || mt_throw_get_worth (throw).value > mt_throw_get_worth (first).value)
    return;
  for (guint i = 0; i < throw->dice->len; i++)
    {
      MtDie *die = &g_array_index (throw->dice, MtDie, i);

      if (i < first->dice->len)
        *die = g_array_index (first->dice, MtDie, i);
      else
        die->fate = MT_FATE_REROLLED;
    }
}

void
mt_amendment_apply (const MtAmendment *amendment, const MtDicePlan *plan, MtThrow *throw,
                    MtDiceSource *source)
{
  switch (amendment->kind)
    {
    case MT_AMENDMENT_ADD:
      mt_throw_add (throw, &amendment->group, source);
      throw->base.value += amendment->value;
      break;
    case MT_AMENDMENT_REPLACE_LEAD:
      mt_throw_replace_lead (throw, &amendment->group, source);
      break;
    case MT_AMENDMENT_REROLL_ALL:
      reroll_all (amendment, plan, throw, source);
      break;
    case MT_AMENDMENT_REROLL_SOME:
      reroll_picked_up (amendment, plan, throw, source);
      break;
    }
}
