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

/* Whether the die is kept or dropped together with the one that added it. */
static gboolean
follows_parent (const MtDiceGroup *group, const MtDie *die)
{
  return group->compounds && die->cause == MT_CAUSE_AGAIN;
}

/* What the die at @index is ranked by: its face, or with those that follow it their worth. */
static int
get_rank (const MtThrow *throw, const MtDiceGroup *group, guint index)
{
  int rank =
      group->compounds ? ABS (die_at (throw, index)->worth.value) : die_at (throw, index)->face;

  for (guint i = index + 1; group->compounds && i < throw->dice->len; i++)
    if (die_at (throw, i)->parent == (int) index)
      {
        rank += ABS (die_at (throw, i)->worth.value);
        index = i;
      }
  return rank;
}

/* Drops the lowest dice, or with a @sign of −1 the highest, until @count are left. */
static void
drop_down_to (MtThrow *throw, const MtDiceGroup *group, int place, int sign, int count)
{
  while (TRUE)
    {
      MtDie *worst = NULL;
      int worst_rank = G_MAXINT;
      int kept = 0;

      for (guint i = 0; i < throw->dice->len; i++)
        {
          MtDie *die = die_at (throw, i);

          if (die->group != place || die->fate != MT_FATE_KEPT || follows_parent (group, die))
            continue;
          kept++;
          if (sign * get_rank (throw, group, i) > worst_rank)
            continue;
          worst = die;
          worst_rank = sign * get_rank (throw, group, i);
        }
      if (worst == NULL || kept <= count)
        return;
      worst->fate = MT_FATE_DROPPED;
    }
}

static void
drop_surplus (MtThrow *throw, const MtDiceGroup *group, int place)
{
  const int sign = group->keep == MT_KEEP_HIGHEST ? 1 : -1;

  if (group->keep == MT_KEEP_ALL)
    return;
  drop_down_to (throw, group, place, sign, group->keep_count);
  drop_down_to (throw, group, place, -sign, group->keep_count - group->skip_count);
  MT_EACH_IN_ARRAY (MtDie, die, throw->dice)
    if (die->group == place && follows_parent (group, die))
      die->fate = die_at (throw, die->parent)->fate;
}

static gboolean
must_reroll (const MtDiceGroup *group, const MtDie *die)
{
  return mt_face_range_has (group->reroll, die->face)
         && (die->cause == MT_CAUSE_THROWN
             || (die->cause == MT_CAUSE_REROLL && group->reroll_repeats));
}

/* Throws what the dice from @first on cause. The array grows as it is walked, so added dice get
 * their own turn. The stand-ins for missing faces get none, or they could cause one another for
 * ever. */
static void
follow_up (MtThrow *throw, const MtDicePlan *plan, guint first, MtDiceSource *source)
{
  for (guint i = first; i < throw->dice->len && !mt_dice_source_ran_out (source); i++)
    {
      const MtDie die = *die_at (throw, i);
      const MtDiceGroup *group = &g_array_index (plan->groups, MtDiceGroup, die.group);

      if (must_reroll (group, &die))
        {
          die_at (throw, i)->fate = MT_FATE_REROLLED;
          cast (throw, group, die.group, MT_CAUSE_REROLL, (int) i, source);
        }
      else if (mt_face_range_has (group->again, die.face))
        cast (throw, group, die.group, MT_CAUSE_AGAIN, (int) i, source);
    }
}

static int
sum_group (const MtThrow *throw, int place)
{
  int sum = 0;

  MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
    if (die->group == place && die->fate == MT_FATE_KEPT)
      sum += die->worth.value;
  return sum;
}

/* Drops the dice that their group does not keep, then the groups that lose their competition. */
static void
drop_dice (MtThrow *throw, const MtDicePlan *plan)
{
  const MtDiceGroup *groups = (const MtDiceGroup *) (void *) plan->groups->data;
  int best = NO_GROUP;

  for (int place = 0; place < (int) plan->groups->len; place++)
    {
      drop_surplus (throw, &groups[place], place);
      if (groups[place].competes
          && (best == NO_GROUP || sum_group (throw, place) > sum_group (throw, best)))
        best = place;
    }
  MT_EACH_IN_ARRAY (MtDie, die, throw->dice)
    if (die->fate == MT_FATE_KEPT && die->group >= 0 && die->group != best
        && groups[die->group].competes)
      die->fate = MT_FATE_DROPPED;
}

gboolean
mt_die_is_tallied (const MtDie *die, const MtTally *tally)
{
  /* Extra dice follow the game's own, and have no kind. */
  const gboolean is_own =
      die->kind != NULL
          ? die->group != NO_GROUP
          : die->group == MT_LEAD_GROUP || (die->group > 0 && die->reading != MT_READING_SUM);

  return is_own && die->cause != MT_CAUSE_AGAIN && die->fate != MT_FATE_REROLLED
         && mt_tally_counts (tally, die->kind, die->face);
}

GArray *
mt_throw_list_sets (const MtThrow *throw, const MtTally *tally)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (guint));

  if (tally->set_size == 0)
    return places;
  for (guint i = 0; i < throw->dice->len; i++)
    if (mt_die_is_tallied (die_at (throw, i), tally))
      g_array_append_val (places, i);
  return g_array_set_size (places, places->len - places->len % tally->set_size);
}

/* Gives the dice in sets their bonus, or with a @sign of −1 takes it back. */
static void
add_set_bonuses (MtThrow *throw, const GPtrArray *tallies, int sign)
{
  for (guint i = 0; tallies != NULL && i < tallies->len; i++)
    {
      const MtTally *tally = tallies->pdata[i];
      g_autoptr (GArray) places = mt_throw_list_sets (throw, tally);

      MT_EACH_IN_ARRAY (const guint, place, places)
        die_at (throw, *place)->worth.value += sign * tally->set_bonus;
    }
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
  follow_up (throw, plan, 0, source);
  drop_dice (throw, plan);
  add_set_bonuses (throw, plan->tallies, 1);
  return throw;
}

void
mt_throw_reroll (MtThrow *throw, const MtDicePlan *plan, const GArray *places, MtDiceSource *source)
{
  const guint earlier = throw->dice->len;

  add_set_bonuses (throw, plan->tallies, -1);
  MT_EACH_IN_ARRAY (const guint, place, places)
    {
      const int group_place = die_at (throw, *place)->group;
      MtDiceGroup group = g_array_index (plan->groups, MtDiceGroup, group_place);

      group.bought = TRUE;
      die_at (throw, *place)->fate = MT_FATE_REROLLED;
      cast (throw, &group, group_place, MT_CAUSE_REROLL, (int) *place, source);
    }
  for (guint i = 0; i < earlier; i++)
    {
      MtDie *die = die_at (throw, i);

      if (die->cause == MT_CAUSE_AGAIN && die_at (throw, die->parent)->fate == MT_FATE_REROLLED)
        die->fate = MT_FATE_REROLLED;
    }
  follow_up (throw, plan, earlier, source);
  drop_dice (throw, plan);
  add_set_bonuses (throw, plan->tallies, 1);
}

void
mt_throw_lay_beside (MtThrow *throw, const MtThrow *other)
{
  MT_EACH_IN_ARRAY (const MtDie, thrown, other->dice)
    {
      MtDie die = *thrown;

      die.group = NO_GROUP;
      die.cause = MT_CAUSE_ADDED;
      die.parent = NO_PARENT;
      die.fate = MT_FATE_DROPPED;
      g_array_append_val (throw->dice, die);
    }
}

MtStanding
mt_throw_get_standing (const MtThrow *throw, const GPtrArray *tallies)
{
  MtStanding standing = { .value = mt_throw_get_worth (throw).value };

  for (guint i = 0; tallies != NULL && i < tallies->len; i++)
    MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
      standing.tallies[i] += mt_die_is_tallied (die, tallies->pdata[i]) ? 1 : 0;
  return standing;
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

gboolean
mt_places_have (const GArray *places, guint place)
{
  MT_EACH_IN_ARRAY (const guint, each, places)
    if (*each == place)
      return TRUE;
  return FALSE;
}
