#include "dice/mt-replay.h"

#include "base/mt-each.h"

static const MtDie *
get_die (const MtThrow *throw, guint place)
{
  return &g_array_index (throw->dice, MtDie, place);
}

static gboolean
can_stand_for (const MtDie *die, const MtDiceGroup *group)
{
  const char *kind = group->kind != NULL ? group->kind->id : NULL;
  const gboolean stays_upgraded = group->former_kind != NULL;

  return die->cause == MT_CAUSE_THROWN && die->sides == group->sides
         && (die->former_kind != NULL && !stays_upgraded ? die->former_kind : die->kind) == kind;
}

/* Appends to @places those of the dice for @group. FALSE if there are too few. */
static gboolean
take_dice (GArray *places, const MtThrow *throw, const MtDiceGroup *group)
{
  int wanted = group->count;

  for (int takes_added = FALSE; takes_added <= TRUE; takes_added++)
    for (guint place = 0; place < throw->dice->len && wanted > 0; place++)
      {
        const MtDie *die = get_die (throw, place);
        const gboolean is_added = die->bought && die->former_kind == NULL;

        if (is_added == takes_added && can_stand_for (die, group)
            && !mt_places_have (places, place))
          {
            g_array_append_val (places, place);
            wanted--;
          }
      }
  return wanted == 0;
}

/* Appends the dice that those at @places caused, in the order in which a throw draws them. */
static void
take_followers (GArray *places, const MtThrow *throw)
{
  for (guint i = 0; i < places->len; i++)
    for (guint place = 0; place < throw->dice->len; place++)
      if (get_die (throw, place)->parent == (int) g_array_index (places, guint, i))
        g_array_append_val (places, place);
}

/* Whether each die of @replay was caused by the same die as its original at @places. */
static gboolean
follows_alike (const MtThrow *replay, const MtThrow *throw, const GArray *places)
{
  const guint *originals = (const guint *) (void *) places->data;

  if (replay->dice->len != places->len)
    return FALSE;
  for (guint i = 0; i < places->len; i++)
    {
      const int parent = get_die (replay, i)->parent;

      if (parent >= 0 && (int) originals[parent] != get_die (throw, originals[i])->parent)
        return FALSE;
    }
  return TRUE;
}

static MtThrow *
replay_faces (const MtThrow *throw, const MtDicePlan *other)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GString) faces = g_string_new (NULL);
  g_autoptr (MtDiceSource) source = NULL;
  g_autoptr (MtThrow) replay = NULL;

  MT_EACH_IN_ARRAY (const MtDiceGroup, group, other->groups)
    if (!take_dice (places, throw, group))
      return NULL;
  take_followers (places, throw);

  MT_EACH_IN_ARRAY (const guint, place, places)
    g_string_append_printf (faces, "%d ", get_die (throw, *place)->face);
  source = mt_dice_source_new_typed (faces->str);
  replay = mt_throw_plan (other, source);
  return follows_alike (replay, throw, places) ? g_steal_pointer (&replay) : NULL;
}

static gboolean
have_same_dice (const MtDicePlan *plan, const MtDicePlan *other)
{
  if (plan->groups->len != other->groups->len)
    return FALSE;
  for (guint i = 0; i < plan->groups->len; i++)
    {
      const MtDiceGroup *one = &g_array_index (plan->groups, MtDiceGroup, i);
      const MtDiceGroup *two = &g_array_index (other->groups, MtDiceGroup, i);

      if (one->count != two->count || one->sides != two->sides || one->kind != two->kind)
        return FALSE;
    }
  return TRUE;
}

MtThrow *
mt_throw_replay (const MtThrow *throw, const MtDicePlan *plan, const MtDicePlan *other)
{
  MtThrow *replay = NULL;

  if (throw->dice->len > 0)
    return replay_faces (throw, other);
  if (!have_same_dice (plan, other))
    return NULL;
  replay = mt_throw_copy (throw);
  replay->base.value += other->base + other->granted - plan->base - plan->granted;
  return replay;
}
