#include "dice/mt-throw.h"

#include "base/mt-each.h"

#define NO_GROUP (-1)
#define NO_PARENT (-1)

MtThrow *
mt_throw_new (void)
{
  MtThrow *throw = g_new0 (MtThrow, 1);

  throw->dice = g_array_new (FALSE, FALSE, sizeof (MtDie));
  return throw;
}

MtThrow *
mt_throw_copy (const MtThrow *throw)
{
  MtThrow *copy = mt_throw_new ();

  copy->base = throw->base;
  copy->floored = throw->floored;
  copy->granted = throw->granted;
  g_array_append_vals (copy->dice, throw->dice->data, throw->dice->len);
  return copy;
}

void
mt_throw_free (MtThrow *throw)
{
  g_array_unref (throw->dice);
  g_free (throw);
}

static MtDie *
die_at (const MtThrow *throw, guint index)
{
  return &g_array_index (throw->dice, MtDie, index);
}

static void
cast (MtThrow *throw, const MtDiceGroup *group, int place, MtCause cause, int parent,
      MtDiceSource *source)
{
  const int face = mt_dice_source_draw (source, group->sides);
  const MtDie die = {
    .reading = group->reading,
    .group = place,
    .sides = group->sides,
    .face = face,
    .worth = mt_dice_group_get_worth (group, face),
    .bought = group->bought,
    .kind = group->kind != NULL ? group->kind->id : NULL,
    .former_kind = group->former_kind != NULL ? group->former_kind->id : NULL,
    .cause = cause,
    .parent = parent,
  };

  g_array_append_val (throw->dice, die);
}

static void
drop_surplus (MtThrow *throw, const MtDiceGroup *group, int place)
{
  const int sign = group->keep == MT_KEEP_HIGHEST ? 1 : -1;

  while (group->keep != MT_KEEP_ALL)
    {
      MtDie *worst = NULL;
      int kept = 0;

      MT_EACH_IN_ARRAY (MtDie, die, throw->dice)
        {
          if (die->group != place || die->fate != MT_FATE_KEPT)
            continue;
          kept++;
          if (worst == NULL || sign * die->face <= sign * worst->face)
            worst = die;
        }
      if (worst == NULL || kept <= group->keep_count)
        return;
      worst->fate = MT_FATE_DROPPED;
    }
}

static gboolean
must_reroll (const MtDiceGroup *group, const MtDie *die)
{
  return mt_face_range_has (group->reroll, die->face)
         && (die->cause == MT_CAUSE_THROWN
             || (die->cause == MT_CAUSE_REROLL && group->reroll_repeats));
}

MtThrow *
mt_throw_plan (const MtDicePlan *plan, MtDiceSource *source)
{
  const MtDiceGroup *groups = (const MtDiceGroup *) (void *) plan->groups->data;
  MtThrow *throw = mt_throw_new ();

  throw->base.value = plan->base;
  throw->floored = plan->floored;
  throw->granted = plan->granted;
  for (int place = 0; place < (int) plan->groups->len; place++)
    for (int i = 0; i < groups[place].count; i++)
      cast (throw, &groups[place], place, MT_CAUSE_THROWN, NO_PARENT, source);

  /* The array grows as it is walked, so added dice get their own turn. The stand-ins for
   * missing faces get none, or they could cause one another for ever. */
  for (guint i = 0; i < throw->dice->len && !mt_dice_source_ran_out (source); i++)
    {
      const MtDie die = *die_at (throw, i);
      const MtDiceGroup *group = &groups[die.group];

      if (must_reroll (group, &die))
        {
          die_at (throw, i)->fate = MT_FATE_REROLLED;
          cast (throw, group, die.group, MT_CAUSE_REROLL, (int) i, source);
        }
      else if (mt_face_range_has (group->again, die.face))
        cast (throw, group, die.group, MT_CAUSE_AGAIN, (int) i, source);
    }

  for (int place = 0; place < (int) plan->groups->len; place++)
    drop_surplus (throw, &groups[place], place);
  return throw;
}

void
mt_throw_add (MtThrow *throw, const MtDiceGroup *group, MtDiceSource *source)
{
  for (int i = 0; i < group->count; i++)
    cast (throw, group, NO_GROUP, MT_CAUSE_ADDED, NO_PARENT, source);
}

void
mt_throw_replace_lead (MtThrow *throw, const MtDiceGroup *group, MtDiceSource *source)
{
  const guint earlier = throw->dice->len;

  for (guint i = 0; i < earlier; i++)
    {
      MtDie *die = die_at (throw, i);

      if (die->group == MT_LEAD_GROUP && die->fate != MT_FATE_REROLLED)
        {
          die->fate = MT_FATE_REROLLED;
          cast (throw, group, MT_LEAD_GROUP, MT_CAUSE_REROLL, (int) i, source);
        }
    }
  drop_surplus (throw, group, MT_LEAD_GROUP);
}

MtWorth
mt_throw_get_worth (const MtThrow *throw)
{
  MtWorth sum = throw->base;
  int cancelled = 0;

  MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
    {
      if (die->fate != MT_FATE_KEPT)
        continue;
      sum.value += die->worth.value;
      sum.boons += die->worth.boons;
      sum.banes += die->worth.banes;
    }
  sum.value = (throw->floored ? MAX (sum.value, 0) : sum.value) + throw->granted;
  cancelled = MIN (sum.boons, sum.banes);
  sum.boons -= cancelled;
  sum.banes -= cancelled;
  return sum;
}

int
mt_throw_get_lead_face (const MtThrow *throw)
{
  MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
    if (die->group == MT_LEAD_GROUP && die->fate == MT_FATE_KEPT)
      return die->face;
  return 0;
}
