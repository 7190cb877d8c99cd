/* Plans a pool of several kinds of symbol dice. */

#include "roll/mt-roll-plan-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-refusal.h"

static void
write_dice (MtPlanner *planner, const MtDieKind *kind, int count)
{
  g_autofree char *quoted = mt_working_quote (MT_WORD_DIE_KIND, kind->id);
  g_autofree char *text = g_strdup_printf ("%d %s", ABS (count), quoted);

  mt_planner_write (planner, count < 0, text);
}

/* The dice that the pool names, by kind; traits and numbers are dice of the first. */
static GArray *
count_kinds (MtPlanner *planner)
{
  const GPtrArray *kinds = planner->campaign->game->dice.kinds;
  GArray *counts = mt_int_map_new ();

  mt_planner_add_terms (planner);
  mt_planner_add_condition (planner);
  MT_EACH (const MtDieKind, kind, kinds)
    {
      const int named = mt_dice_pool_get_number (planner->terms, kind);

      if (named != 0)
        write_dice (planner, kind, named);
      mt_int_map_add (counts, kind->id, named + (kind == kinds->pdata[0] ? planner->total : 0));
    }
  return counts;
}

static void
change_dice (MtPlanner *planner, GArray *counts, const MtDieKind *kind, int change)
{
  const int held = mt_int_map_get (counts, kind->id, 0);

  if (held + change < 0)
    {
      g_autofree char *reason =
          g_strdup_printf (ngettext ("The pool has %d %s die to give up.",
                                     "The pool has %d %s dice to give up.", held),
                           held, kind->label);

      mt_change_fail (planner->change, MT_ERROR_NOT_APPLICABLE, "%s", reason);
    }
  write_dice (planner, kind, change);
  mt_int_map_add (counts, kind->id, change);
}

static void
change_pool (MtPlanner *planner, GArray *counts)
{
  const GPtrArray *kinds = planner->campaign->game->dice.kinds;

  MT_EACH_IN_ARRAY (const MtRollUse, use, planner->uses)
    {
      const MtSpend *spend = mt_planner_get_spend (planner, use, MT_EFFECT_CHANGE_POOL);

      for (guint i = 0; spend != NULL && i < kinds->len; i++)
        if (spend->effect.dice[i] != 0)
          change_dice (planner, counts, kinds->pdata[i],
                       spend->effect.dice[i] * mt_planner_count_times (spend, use));
    }
}

static void
refuse_mixture (MtPlanner *planner, const GArray *counts)
{
  const MtDiceRules *rules = &planner->campaign->game->dice;
  const MtDieKind *first = NULL;

  MT_EACH (const MtDieKind, kind, rules->kinds)
    {

      if (!mt_text_list_has (rules->never_together, kind->id) || !mt_int_map_has (counts, kind->id))
        continue;
      if (first == NULL)
        {
          first = kind;
          continue;
        }
      mt_refuse_unless_overruled (planner->change, planner->roller, MT_ERROR_CONFLICT,
                                  MT_BECAUSE_OF_MIXTURE (first, kind));
    }
}

/* Takes the upgraded dice out of @counts, and returns them as groups of their own. */
static GArray *
upgrade (MtPlanner *planner, GArray *counts)
{
  GArray *upgraded = g_array_new (FALSE, FALSE, sizeof (MtDiceGroup));

  MT_EACH_IN_ARRAY (const MtRollUse, use, planner->uses)
    {
      const MtSpend *spend = mt_planner_get_spend (planner, use, MT_EFFECT_UPGRADE_DICE);
      MtDiceGroup group = { .reading = MT_READING_SYMBOLS, .bought = TRUE };
      int wanted = 0;

      if (spend == NULL)
        continue;
      wanted = spend->effect.count * mt_planner_count_times (spend, use);
      group.kind = spend->effect.to;
      group.former_kind = spend->effect.from;
      group.sides = group.kind->sides;
      group.count = MIN (wanted, mt_int_map_get (counts, group.former_kind->id, 0));
      /* The last point may upgrade fewer dice than it could, but not none. */
      if (group.count <= wanted - spend->effect.count)
        {
          g_autofree char *reason =
              g_strdup_printf (ngettext ("The pool has %d %s die to upgrade.",
                                         "The pool has %d %s dice to upgrade.", group.count),
                               group.count, group.former_kind->label);

          mt_change_fail (planner->change, MT_ERROR_NOT_APPLICABLE, "%s", reason);
        }
      mt_int_map_add (counts, group.former_kind->id, -group.count);
      g_array_append_val (upgraded, group);
    }
  return upgraded;
}

void
mt_plan_symbols (MtPlanner *planner)
{
  const MtRollRequest *request = planner->request;
  MtRollPlan *plan = planner->plan;
  g_autoptr (GArray) counts = count_kinds (planner);
  g_autoptr (GArray) upgraded = NULL;
  g_autoptr (GString) summary = g_string_new (NULL);

  if (planner->named != NULL)
    mt_change_fail (planner->change, MT_ERROR_INPUT,
                    _ ("A roll in this game meets no trait, such as “%s”: give a target."),
                    request->opposing_trait);

  plan->goal = (MtGoal){ .has_target = TRUE, .target = request->has_target ? request->target : 1 };
  if (plan->blank)
    return;

  change_pool (planner, counts);
  if (counts->len == 0)
    mt_change_fail (planner->change, MT_ERROR_NOT_APPLICABLE, _ ("The pool holds no dice."));
  refuse_mixture (planner, counts);
  upgraded = upgrade (planner, counts);

  MT_EACH (const MtDieKind, kind, planner->campaign->game->dice.kinds)
    {
      const int earlier = mt_dice_plan_count_dice (plan->dice);

      mt_dice_plan_add (plan->dice, &(MtDiceGroup){ .reading = MT_READING_SYMBOLS,
                                                    .count = mt_int_map_get (counts, kind->id, 0),
                                                    .sides = kind->sides,
                                                    .kind = kind });
      MT_EACH_IN_ARRAY (const MtDiceGroup, group, upgraded)
        if (group->kind == kind)
          mt_dice_plan_add (plan->dice, group);

      if (mt_dice_plan_count_dice (plan->dice) > earlier)
        g_string_append_printf (summary, "%s%d %s", summary->len > 0 ? " + " : "",
                                mt_dice_plan_count_dice (plan->dice) - earlier, kind->label);
    }
  plan->summary = g_strdup (summary->len > 0 ? summary->str : _ ("no dice"));
  mt_planner_grant_successes (planner);
}
