/* Plans a pool of like dice, whose successes are counted. */

#include "roll/mt-roll-plan-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"
#include "roll/mt-opposition.h"

static int
add_bought_dice (MtPlanner *planner)
{
  int bought = 0;

  MT_EACH_IN_ARRAY (const MtRollUse, use, planner->uses)
    {
      const MtSpend *spend = mt_planner_get_spend (planner, use, MT_EFFECT_ADD_DICE);
      const int count =
          spend == NULL ? 0 : spend->effect.count * mt_planner_count_times (spend, use);

      if (spend != NULL)
        mt_planner_add (planner, MT_WORD_SPEND, spend->id, count);
      bought += count;
    }
  return bought;
}

static void
subtract_opponent (MtPlanner *planner)
{
  const MtCampaign *campaign = planner->campaign;
  const MtGame *game = campaign->game;
  const MtCharacter *opponent = planner->opponent;
  const MtTrait *trait =
      planner->named != NULL ? planner->named : mt_named_find (game->traits, game->dice.against);
  const MtTrait *armor = NULL;

  if (opponent == NULL || trait == NULL || planner->request->meets_no_trait)
    return;

  planner->plan->attack = mt_named_find (game->dice.guards, trait->id) != NULL;
  if (mt_opposition_find_bypass (game, trait, planner->plan->options) == NULL)
    {
      const int strength = mt_opposition_get_strength (campaign, opponent, trait);

      planner->plan->opposed = trait;
      if (strength > 0)
        mt_planner_add_trait (planner, trait, -strength);
      MT_EACH_IN_ARRAY (const MtPaidSpend, paid_spend, opponent->paid_spends)
        {
          const MtSpend *spend = mt_opposition_get_raise (game, paid_spend, trait);

          if (spend != NULL)
            mt_planner_add (planner, MT_WORD_SPEND, spend->id, -spend->effect.count);
        }
    }

  armor = mt_opposition_get_armor (game, trait, planner->plan->options);
  if (armor != NULL && mt_trait_get_value (campaign, opponent, armor) > 0)
    mt_planner_add_trait (planner, armor, -mt_trait_get_value (campaign, opponent, armor));
}

static void
read_difficulty (MtPlanner *planner)
{
  const MtDiceRules *rules = &planner->campaign->game->dice;
  const MtRollRequest *request = planner->request;

  if (rules->difficulties.from > 0)
    planner->plan->difficulty = rules->success_from;
  if (!request->has_target)
    return;

  if (rules->difficulties.from == 0)
    mt_change_fail (planner->change, MT_ERROR_INPUT,
                    _ ("A roll in this game takes no target, such as “%d”."), request->target);
  else if (mt_face_range_has (rules->difficulties, request->target))
    planner->plan->difficulty = request->target;
  else
    mt_change_fail (planner->change, MT_ERROR_INPUT,
                    _ ("A difficulty must be from %d to %d, not “%d”."), rules->difficulties.from,
                    rules->difficulties.to, request->target);
}

static char *
summarize (const MtRollPlan *plan, int count)
{
  if (plan->chance)
    return g_strdup (_ ("a chance die"));
  if (plan->difficulty > 0)
    return g_strdup_printf (ngettext ("%d die at difficulty %d", "%d dice at difficulty %d", count),
                            count, plan->difficulty);
  return g_strdup_printf (ngettext ("%d die", "%d dice", count), count);
}

static MtDiceGroup
describe_dice (const MtDiceRules *rules, const MtRollPlan *plan)
{
  const int usual_from = plan->difficulty > 0 ? plan->difficulty : rules->success_from;
  const int success_from = plan->chance ? rules->chance_success_from : usual_from;
  int double_from = rules->double_from;
  int again_from = plan->chance ? rules->chance_again_from : rules->again_from;
  MtDiceGroup group = { .reading = MT_READING_COUNT,
                        .sides = rules->sides,
                        .success = { success_from, rules->sides } };

  MT_EACH (const MtRollOption, option, plan->options)
    {
      /* An option can take the chance die's added dice away, but not make them likelier. */
      if (option->changes_again && (!plan->chance || option->again_from == 0))
        again_from = option->again_from;
      if (option->double_from > 0)
        double_from = option->double_from;
      if (option->rerolls_failures)
        group.reroll = (MtFaceRange){ plan->goal.fumble.to + 1, success_from - 1 };
    }
  if (again_from > 0)
    group.again = (MtFaceRange){ again_from, rules->sides };
  if (double_from > 0)
    group.twice = (MtFaceRange){ double_from, rules->sides };
  if (plan->dice->floored)
    group.failure = (MtFaceRange){ 1, rules->cancels_to };
  return group;
}

void
mt_plan_count (MtPlanner *planner)
{
  const MtDiceRules *rules = &planner->campaign->game->dice;
  MtRollPlan *plan = planner->plan;
  MtDiceGroup group;
  int bought = 0;
  int count = 0;

  read_difficulty (planner);

  mt_planner_add_terms (planner);
  bought = add_bought_dice (planner);
  mt_planner_add_condition (planner);
  subtract_opponent (planner);

  plan->goal = (MtGoal){ .has_target = TRUE, .target = 1 };
  if (plan->blank)
    return;

  plan->chance = planner->total <= 0 && rules->has_chance_die;
  if (plan->chance)
    {
      plan->goal.fumble = rules->chance_fumble;
      plan->difficulty = 0;
    }
  plan->dice->floored = !plan->chance && rules->cancels_to > 0;
  plan->goal.fumbles_on_cancel = plan->dice->floored && rules->fumbles_on_cancel;
  count = plan->chance ? 1 : MAX (planner->total, 0);
  if (count == 0)
    mt_change_fail (planner->change, MT_ERROR_NOT_APPLICABLE, _ ("The pool holds no dice."));

  bought = plan->chance ? 0 : MIN (bought, count);
  group = describe_dice (rules, plan);
  group.count = count - bought;
  mt_dice_plan_add (plan->dice, &group);
  group.count = bought;
  group.bought = TRUE;
  mt_dice_plan_add (plan->dice, &group);

  plan->summary = summarize (plan, count);
  mt_planner_grant_successes (planner);
}
