/* Plans one lead die with modifiers, which must meet a target. */

#include "roll/mt-roll-plan-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "roll/mt-opposition.h"

static MtDiceGroup
get_lead (const MtGame *game, const GPtrArray *options)
{
  MtDiceGroup lead = { .reading = MT_READING_SUM, .count = 1, .sides = game->dice.sides };
  gboolean highest = FALSE;
  gboolean lowest = FALSE;

  MT_EACH (const MtRollOption, option, options)
    {
      highest |= option->keep == MT_KEEP_HIGHEST;
      lowest |= option->keep == MT_KEEP_LOWEST;
    }
  if (highest != lowest)
    {
      lead.count = 2;
      lead.keep = highest ? MT_KEEP_HIGHEST : MT_KEEP_LOWEST;
      lead.keep_count = 1;
    }
  return lead;
}

MtDiceGroup
mt_effect_get_dice (const MtEffect *effect)
{
  return (MtDiceGroup){ .reading = MT_READING_SUM,
                        .count = effect->count,
                        .sides = effect->sides,
                        .subtracted = effect->subtracts,
                        .bought = TRUE };
}

MtAmendment
mt_spend_get_amendment (const MtGame *game, const MtSpend *spend, const GPtrArray *options)
{
  MtAmendment amendment = { .replaces_lead = spend->effect.kind == MT_EFFECT_REROLL };

  amendment.group =
      amendment.replaces_lead ? get_lead (game, options) : mt_effect_get_dice (&spend->effect);
  amendment.group.bought = TRUE;
  return amendment;
}

static void
add_dice (MtPlanner *planner, GString *summary, const MtDiceGroup *group)
{
  g_autofree char *word = g_strdup_printf ("%d:%d", group->count, group->sides);
  g_autofree char *quoted = mt_working_quote (MT_WORD_DICE, word);
  g_autofree char *text = mt_working_describe (quoted, planner->campaign->game);

  mt_dice_plan_add (planner->plan->dice, group);
  mt_planner_write (planner, group->subtracted, quoted);
  g_string_append_printf (summary, " %s %s", group->subtracted ? "−" : "+", text);
}

static void
set_goal (MtPlanner *planner)
{
  const MtGame *game = planner->campaign->game;
  const MtTrait *trait = planner->named;
  MtGoal *goal = &planner->plan->goal;

  MT_EACH (const MtRollOption, option, planner->plan->options)
    {
      if (option->sure_hit.from > 0)
        goal->sure_hit = option->sure_hit;
      if (option->sure_miss.from > 0)
        goal->sure_miss = option->sure_miss;
      if (trait == NULL)
        trait = mt_named_find (game->traits, option->against);
    }

  goal->has_target = planner->request->has_target;
  goal->target = goal->has_target ? planner->request->target : 0;
  if (goal->has_target || planner->opponent == NULL || trait == NULL)
    return;

  planner->plan->opposed = trait;
  goal->has_target = TRUE;
  goal->target = mt_opposition_get_strength (planner->campaign, planner->opponent, trait);
  MT_EACH_IN_ARRAY (const MtPaidSpend, paid_spend, planner->opponent->paid_spends)
    {
      const MtSpend *spend = mt_opposition_get_raise (game, paid_spend, trait);

      if (spend != NULL)
        goal->target += spend->effect.count;
    }
}

void
mt_plan_sum (MtPlanner *planner)
{
  MtRollPlan *plan = planner->plan;
  const MtDiceGroup lead = get_lead (planner->campaign->game, plan->options);
  g_autoptr (GString) summary = g_string_new (NULL);

  mt_planner_add_terms (planner);
  mt_planner_add_condition (planner);
  set_goal (planner);

  plan->dice->base = planner->total;
  mt_dice_plan_add (plan->dice, &lead);
  /* Translators: a die and its sides, as in “d20”. */
  g_string_printf (summary, _ ("d%d"), lead.sides);
  if (planner->total != 0)
    g_string_append_printf (summary, " %s %d", planner->total < 0 ? "−" : "+",
                            ABS (planner->total));

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_DICE)
      add_dice (planner, summary,
                &(MtDiceGroup){ .reading = MT_READING_SUM,
                                .count = term->number,
                                .sides = term->sides,
                                .subtracted = term->negative });
  MT_EACH_IN_ARRAY (const MtRollUse, use, planner->uses)
    {
      const MtSpend *spend = mt_planner_get_spend (planner, use, MT_EFFECT_ADD_DICE);
      MtDiceGroup bought;

      if (spend == NULL)
        continue;
      bought = mt_effect_get_dice (&spend->effect);
      bought.count *= mt_planner_count_times (spend, use);
      add_dice (planner, summary, &bought);
    }

  plan->summary = plan->goal.has_target
                      ? g_strdup_printf (_ ("%s against %d"), summary->str, plan->goal.target)
                      : g_strdup (summary->str);
}
