#include "roll/mt-roll-dice.h"

#include "base/mt-each.h"

static void
apply_counting_option (MtDiceGroup *group, const MtRollOption *option, gboolean chance, int fumble)
{
  /* An option can take the chance die's added dice away, but not make them likelier. */
  if (option->changes_again && option->again_from == 0)
    group->again = (MtFaceRange){ 0 };
  else if (option->changes_again && !chance)
    group->again = (MtFaceRange){ option->again_from, group->sides };
  if (option->is_plain)
    group->failure = (MtFaceRange){ 0 };
  if (option->double_from > 0)
    group->twice = (MtFaceRange){ option->double_from, group->sides };
  if (option->rerolls_failures)
    group->reroll = (MtFaceRange){ fumble + 1, group->success.from - 1 };
}

/* Options that keep the highest and the lowest cancel each other. */
static void
apply_keeping_options (MtDiceGroup *group, const GPtrArray *options)
{
  gboolean highest = FALSE;
  gboolean lowest = FALSE;

  MT_EACH (const MtRollOption, option, options)
    {
      highest |= option->keep == MT_KEEP_HIGHEST;
      lowest |= option->keep == MT_KEEP_LOWEST;
    }
  if (highest == lowest || group->keep != MT_KEEP_ALL || group->count == 0)
    return;
  group->keep = highest ? MT_KEEP_HIGHEST : MT_KEEP_LOWEST;
  group->keep_count = group->count++;
}

MtDiceGroup
mt_roll_dice_describe (const MtGame *game, const MtDieRules *kind, int count, int sides,
                       const MtRollCircumstances *circumstances)
{
  const gboolean chance = circumstances->chance;
  MtDiceGroup group = chance ? game->dice.chance_die : kind->dice;

  group.count = count;
  if (kind->sides != NULL)
    group.sides = sides;
  if (kind->explodes)
    group.again = (MtFaceRange){ group.sides, group.sides };
  if (circumstances->difficulty > 0)
    group.success.from = circumstances->difficulty;
  MT_EACH (const MtRollOption, option, circumstances->options)
    apply_counting_option (&group, option, chance, chance ? game->dice.chance_fumble.to : 0);
  if (kind == mt_game_get_main_dice (game) && !kind->explodes)
    apply_keeping_options (&group, circumstances->options);
  return group;
}

/* FALSE if the game has no die like @die. */
static gboolean
recall_group (MtDiceGroup *group, const MtDie *die, const MtGame *game,
              const MtRollCircumstances *circumstances)
{
  const MtDieRules *kind = mt_named_find (game->dice.all_kinds, die->kind);

  /* In a sum, the dice without a kind that follow the game's own were named in the pool or bought.
   */
  if (die->kind == NULL && die->group != MT_LEAD_GROUP && !game->dice.pool_is_dice)
    return TRUE;
  if (kind == NULL || kind->dice.reading != die->reading || die->sides < 2)
    return FALSE;

  *group = mt_roll_dice_describe (game, kind, 1, die->sides, circumstances);
  return group->sides == die->sides;
}

MtDicePlan *
mt_roll_dice_recall (const MtRoll *roll, const MtGame *game)
{
  g_autoptr (GPtrArray) options = mt_roll_list_options (roll, game);
  const MtRollCircumstances circumstances = { options, roll->difficulty,
                                              roll->chance && game->dice.has_chance_die };
  g_autoptr (MtDicePlan) plan = mt_dice_plan_new ();
  const MtDie *dice = (const MtDie *) (void *) roll->throw->dice->data;
  guint next = 0;

  plan->base = roll->throw->base.value;
  plan->floored = roll->throw->floored;
  plan->granted = roll->throw->granted;
  plan->tallies = game->dice.tallies;

  /* The first throw comes first, group by group. */
  while (next < roll->throw->dice->len && dice[next].cause == MT_CAUSE_THROWN)
    {
      const MtDie *first = &dice[next];
      MtDiceGroup group = { .reading = first->reading, .sides = first->sides, .extra = TRUE };
      int count = 0;

      for (; next < roll->throw->dice->len && dice[next].cause == MT_CAUSE_THROWN
             && dice[next].group == first->group;
           next++)
        count++;
      if (first->group != (int) plan->groups->len
          || !recall_group (&group, first, game, &circumstances))
        return NULL;
      /* An option that keeps the best dice had added one. */
      if (group.count > 1)
        group.keep_count = count - 1;
      group.count = count;
      mt_dice_plan_add (plan, &group);
    }

  MT_EACH_IN_ARRAY (const MtDie, die, roll->throw->dice)
    if (die->group >= (int) plan->groups->len
        || (die->group >= 0
            && die->sides != g_array_index (plan->groups, MtDiceGroup, die->group).sides))
      return NULL;
  return g_steal_pointer (&plan);
}
