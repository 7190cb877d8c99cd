/* Chooses the dice for a pool that has been added up. */

#include "roll/mt-roll-plan-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-refusal.h"
#include "campaign/values/mt-traits.h"
#include "roll/mt-roll-dice.h"

/* The kinds that a game defines, and its plain dice. */
#define MAX_KINDS (MT_MAX_DIE_KINDS + 1)

/* A nameless opponent has no traits, so they are all 0. */
static int
get_value (const char *name, gconstpointer data)
{
  const MtPlanner *planner = data;

  if (g_str_equal (name, MT_NAME_POOL))
    return planner->total;
  if (g_str_equal (name, MT_NAME_RATING))
    return planner->rating;
  return planner->roller != NULL ? mt_traits_get_value (planner->campaign, planner->roller, name)
                                 : 0;
}

static int
evaluate (const MtPlanner *planner, const MtFormula *formula, int min, int max)
{
  const int value = mt_formula_evaluate (formula, get_value, planner);

  return CLAMP (value, min, max);
}

static int
count_dice (const MtPlanner *planner, const MtDieRules *kind)
{
  guint place = 0;

  if (g_ptr_array_find (planner->rules->kinds, &kind->kind, &place))
    return planner->dice[place];
  /* A standard roll is made without the dice that would take the places of others. */
  if (kind->replaces && planner->plan->standard != NULL)
    return 0;
  if (kind->count != NULL)
    return evaluate (planner, kind->count, 0, MT_MAX_TRAIT_VALUE);
  return planner->rules->pool_is_dice ? MAX (planner->total, 0) : 1;
}

/* Fills @counts, by the places of all the game's kinds. Returns their sum. */
static int
count_kinds (const MtPlanner *planner, int *counts)
{
  const GPtrArray *kinds = planner->rules->all_kinds;
  int sum = 0;

  for (guint i = 0; i < kinds->len; i++)
    {
      counts[i] = count_dice (planner, kinds->pdata[i]);
      sum += ((const MtDieRules *) kinds->pdata[i])->replaces ? 0 : counts[i];
    }
  counts[0] += MAX (planner->rules->least_dice - sum, 0);

  for (guint i = 1; i < kinds->len; i++)
    if (((const MtDieRules *) kinds->pdata[i])->replaces)
      {
        counts[i] = MIN (counts[i], counts[0]);
        counts[0] -= counts[i];
      }
  return MAX (sum, planner->rules->least_dice);
}

static void
refuse_mixture (MtPlanner *planner)
{
  const MtDiceRules *rules = planner->rules;
  const MtDieKind *first = NULL;

  for (guint i = 0; i < rules->kinds->len; i++)
    {
      const MtDieKind *kind = rules->kinds->pdata[i];

      if (planner->dice[i] == 0 || !mt_text_list_has (rules->never_together, kind->id))
        continue;
      if (first == NULL)
        first = kind;
      else
        mt_refuse_unless_overruled (planner->change, planner->roller, MT_ERROR_CONFLICT,
                                    MT_BECAUSE_OF_MIXTURE (first, kind));
    }
}

/* Adds @count dice of @kind. Where successes are counted, the @bought ones among them form a group
 * of their own; a sum's dice stay together, since its group may keep only one die. */
static void
add_kind (MtPlanner *planner, const MtDieRules *kind, int count, int bought)
{
  MtRollPlan *plan = planner->plan;
  const int sides = kind->sides != NULL ? evaluate (planner, kind->sides, 2, MT_MAX_SIDES) : 0;
  MtDiceGroup group = mt_roll_dice_describe (
      planner->campaign->game, kind, count, sides,
      &(MtRollCircumstances){ plan->options, plan->difficulty, plan->chance });

  bought = planner->rules->counts_successes ? CLAMP (bought, 0, count) : 0;
  plan->dice->floored |= count > 0 && group.failure.to > 0;
  group.count -= bought;
  mt_dice_plan_add (plan->dice, &group);
  group.count = bought;
  group.bought = TRUE;
  mt_dice_plan_add (plan->dice, &group);
}

static void
add_own_dice (MtPlanner *planner)
{
  const MtDiceRules *rules = planner->rules;
  MtRollPlan *plan = planner->plan;
  int counts[MAX_KINDS] = { 0 };
  const gboolean is_empty = count_kinds (planner, counts) == 0;

  if (is_empty && rules->has_chance_die)
    {
      plan->chance = TRUE;
      plan->goal.fumble = rules->chance_fumble;
      plan->difficulty = 0;
      counts[0] = 1;
    }
  else if (is_empty)
    mt_change_fail (planner->change, MT_ERROR_NOT_APPLICABLE, _ ("The pool holds no dice."));
  refuse_mixture (planner);

  for (guint i = 0; i < rules->all_kinds->len; i++)
    add_kind (planner, rules->all_kinds->pdata[i], counts[i],
              i == 0 && !is_empty ? planner->bought : 0);
  plan->goal.fumbles_on_cancel = plan->dice->floored && rules->fumbles_on_cancel;
}

static void
apply_spends (MtPlanner *planner)
{
  MtRollPlan *plan = planner->plan;

  MT_EACH_IN_ARRAY (const MtPlannedSpend, planned, planner->spends)
    {
      const MtEffect *effect = &planned->spend->effect;
      GError *error = NULL;

      if (effect->type->change_plan != NULL
          && !effect->type->change_plan (effect, planned->strength, plan->dice, &plan->goal,
                                         &error))
        mt_change_take_error (planner->change, &error);
    }
}

static int
get_rank (const MtDiceGroup *group, GPtrArray *kinds)
{
  guint place = 0;

  if (group->extra)
    return MAX_KINDS;
  g_ptr_array_find (kinds, group->kind, &place);
  return (int) place;
}

static int
compare_groups (gconstpointer one, gconstpointer other, gpointer kinds)
{
  return get_rank (one, kinds) - get_rank (other, kinds);
}

/* Sorts the groups by kind, which is the order of typed faces. Effects may have added groups out of
 * order. */
static void
sort_groups (MtPlanner *planner)
{
  GArray *groups = planner->plan->dice->groups;

  for (guint i = groups->len; i-- > 0;)
    if (g_array_index (groups, MtDiceGroup, i).count == 0)
      g_array_remove_index (groups, i);
  g_array_sort_with_data (groups, compare_groups, planner->rules->all_kinds);
}

void
mt_plan_dice (MtPlanner *planner)
{
  MtDicePlan *dice = planner->plan->dice;

  dice->tallies = planner->rules->tallies;
  dice->base = planner->rules->pool_is_dice ? 0 : planner->total;
  add_own_dice (planner);
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_DICE)
      mt_dice_plan_add (
          dice,
          &(MtDiceGroup){ .reading = mt_game_get_main_dice (planner->campaign->game)->dice.reading,
                          .count = term->number,
                          .sides = term->sides,
                          .subtracted = term->negative,
                          .extra = TRUE });
  mt_planner_add_entry_dice (planner);
  apply_spends (planner);
  sort_groups (planner);
}
