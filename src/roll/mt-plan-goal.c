/* Decides what a roll must come to. */

#include "roll/mt-roll-plan-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "roll/mt-opposition.h"

static void
set_target (MtPlanner *planner, int target)
{
  planner->plan->goal.has_target = TRUE;
  planner->plan->goal.target = target;
}

static void
read_target (MtPlanner *planner)
{
  const MtDiceRules *rules = planner->rules;
  const MtStandardRoll *standard = planner->plan->standard;
  const int target = planner->request->target;

  if (target < 0)
    mt_change_fail (planner->change, MT_ERROR_INPUT,
                    rules->difficulties.from > 0 ? _ ("A difficulty must be a number.")
                                                 : _ ("A target must be a number."));
  else if (target > MT_MAX_TARGET && rules->takes_target)
    mt_change_fail (planner->change, MT_ERROR_INPUT, _ ("A target must be from 0 to %d, not “%d”."),
                    MT_MAX_TARGET, target);
  else if (standard != NULL && standard->target > 0
           && mt_game_takes_target (planner->campaign->game) && target != standard->target)
    mt_change_fail (planner->change, MT_ERROR_INPUT,
                    _ ("The target of “%s” is always %d, not “%d”."), standard->label,
                    standard->target, target);
  else if (rules->takes_target)
    set_target (planner, target);
  else if (rules->difficulties.from == 0)
    mt_change_fail (planner->change, MT_ERROR_INPUT,
                    _ ("A roll in this game takes no target, such as “%d”."), target);
  else if (mt_face_range_has (rules->difficulties, target))
    planner->plan->difficulty = target;
  else
    mt_change_fail (planner->change, MT_ERROR_INPUT,
                    _ ("A difficulty must be from %d to %d, not “%d”."), rules->difficulties.from,
                    rules->difficulties.to, target);
}

/* The opponent's trait is the target: the one that is named, or else that of an option. */
static void
aim_at_opponent (MtPlanner *planner)
{
  const MtGame *game = planner->campaign->game;
  const MtTrait *trait = planner->named;
  int target = 0;

  MT_EACH (const MtRollOption, option, planner->plan->options)
    if (trait == NULL)
      trait = mt_named_find (game->traits, option->against);
  if (trait == NULL)
    return;

  target = mt_opposition_get_strength (planner->campaign, planner->opponent, trait);
  MT_EACH_IN_ARRAY (const MtPaidSpend, paid_spend, planner->opponent->paid_spends)
    {
      const MtSpend *spend = mt_opposition_get_raise (game, paid_spend, trait);

      if (spend != NULL)
        target += spend->effect.count;
    }
  planner->plan->opposed = trait;
  set_target (planner, target);
}

void
mt_plan_goal (MtPlanner *planner)
{
  const MtDiceRules *rules = planner->rules;
  MtRollPlan *plan = planner->plan;
  const int own_target = plan->standard != NULL ? plan->standard->target : 0;

  if (own_target > 0 && rules->difficulties.from == 0)
    set_target (planner, own_target);
  else if (rules->usual_target > 0)
    set_target (planner, rules->usual_target);
  if (rules->difficulties.from > 0)
    plan->difficulty = own_target > 0
                           ? own_target
                           : mt_game_get_main_dice (planner->campaign->game)->dice.success.from;

  MT_EACH (const MtRollOption, option, plan->options)
    {
      if (option->sure_hit.from > 0)
        plan->goal.sure_hit = option->sure_hit;
      if (option->sure_miss.from > 0)
        plan->goal.sure_miss = option->sure_miss;
    }

  /* A death save's highest and lowest face decide it, whatever is added. */
  if (plan->standard != NULL && plan->standard == planner->campaign->game->combat.dying.roll)
    {
      const int sides = mt_game_get_main_dice (planner->campaign->game)->dice.sides;

      plan->goal.sure_hit = (MtFaceRange){ sides, sides };
      plan->goal.sure_miss = (MtFaceRange){ 1, 1 };
    }
  if (mt_planner_fails_by_entry (planner))
    {
      plan->goal.sure_hit = (MtFaceRange){ 0 };
      plan->goal.sure_miss = MT_EVERY_FACE;
    }
  if (planner->request->has_target)
    read_target (planner);
  else if (planner->opponent != NULL && rules->opposition == MT_OPPOSITION_SETS_TARGET)
    aim_at_opponent (planner);
  if (plan->difficulty > 0)
    plan->difficulty = MIN (plan->difficulty + planner->added_difficulty, rules->difficulties.to);
  if (planner->named != NULL && rules->opposition == MT_OPPOSITION_NONE)
    mt_change_fail (planner->change, MT_ERROR_INPUT,
                    _ ("A roll in this game meets no trait, such as “%s”: give a target."),
                    planner->request->opposing_trait);
}
