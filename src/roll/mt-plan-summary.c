/* Says in a few words which dice a plan throws: "5 dice", "3 Ability + 1 Skill", "d20 + 3". */

#include "roll/mt-roll-plan-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

static char *
format_in_notation (const MtDiceGroup *group)
{
  /* The die that an option adds and drops again is left out. */
  const int count = group->keep != MT_KEEP_ALL ? group->keep_count : group->count;

  if (group->fudge)
    /* Translators: some Fudge dice, as in “4dF”. */
    return g_strdup_printf (_ ("%ddF"), count);
  if (count > 1)
    return g_strdup_printf (_ ("%dd%d"), count, group->sides);
  /* Translators: a die and its sides, as in “d20”. */
  return g_strdup_printf (_ ("d%d"), group->sides);
}

/* NULL if the plan has no dice of @kind. */
static char *
format_kind (const MtPlanner *planner, const MtDieRules *kind)
{
  int count = 0;

  MT_EACH_IN_ARRAY (const MtDiceGroup, group, planner->plan->dice->groups)
    {
      if (group->extra || group->kind != kind->dice.kind)
        continue;
      if (!planner->rules->pool_is_dice)
        return format_in_notation (group);
      count += group->count;
    }
  if (count == 0)
    return NULL;
  if (kind->kind.id != NULL)
    return g_strdup_printf ("%d %s", count, kind->kind.label);
  if (planner->plan->chance)
    return g_strdup (_ ("a chance die"));
  if (planner->plan->difficulty > 0)
    return g_strdup_printf (ngettext ("%d die at difficulty %d", "%d dice at difficulty %d", count),
                            count, planner->plan->difficulty);
  return g_strdup_printf (ngettext ("%d die", "%d dice", count), count);
}

static void
append_own_dice (const MtPlanner *planner, GString *summary)
{
  MT_EACH (const MtDieRules, kind, planner->rules->all_kinds)
    {
      g_autofree char *text = format_kind (planner, kind);

      if (text != NULL)
        /* Translators: stands between dice of which the higher counts, as in “d8 or d6”. */
        mt_text_append_item (summary, kind->dice.competes ? _ (" or ") : " + ", text);
    }
  if (summary->len == 0)
    g_string_append (summary, _ ("no dice"));
}

/* They are written into the working too. */
static void
append_extra_dice (MtPlanner *planner, GString *summary)
{
  MT_EACH_IN_ARRAY (const MtDiceGroup, group, planner->plan->dice->groups)
    if (group->extra)
      {
        g_autofree char *word = g_strdup_printf ("%d:%d", group->count, group->sides);
        g_autofree char *quoted = mt_working_quote (MT_WORD_DICE, word);
        g_autofree char *text = mt_working_describe (quoted, planner->campaign->game);
        g_autofree char *name = mt_planner_name_entry_dice (planner, group);
        g_autofree char *named = name != NULL ? g_strconcat (name, " ", quoted, NULL) : NULL;

        mt_planner_write (planner, group->subtracted, named != NULL ? named : quoted);
        g_string_append_printf (summary, " %s %s", group->subtracted ? "−" : "+", text);
      }
}

/* Takes @text. */
static void
replace_summary (MtRollPlan *plan, char *text)
{
  g_free (plan->summary);
  plan->summary = text;
}

static void
append_cost (const MtPlanner *planner)
{
  const MtSavedRoll *saved = planner->roller != NULL ? mt_items_find (planner->roller->saved_rolls,
                                                                      planner->request->saved_roll)
                                                     : NULL;
  g_autofree char *cost =
      saved != NULL ? mt_saved_roll_describe_cost (saved, planner->roller) : NULL;

  if (cost != NULL)
    /* Translators: what is rolled, and what that costs: “5 dice, for 2 Vitae”. */
    replace_summary (planner->plan,
                     g_strdup_printf (_ ("%s, for %s"), planner->plan->summary, cost));
}

void
mt_plan_summary (MtPlanner *planner)
{
  MtRollPlan *plan = planner->plan;
  const int base = plan->dice->base;
  const int granted = plan->dice->granted;
  GString *dice = g_string_new (NULL);

  append_own_dice (planner, dice);
  if (base != 0)
    g_string_append_printf (dice, " %s %d", base < 0 ? "−" : "+", ABS (base));
  append_extra_dice (planner, dice);
  plan->summary = g_string_free (dice, FALSE);

  if (granted > 0)
    /* Translators: %s is what is rolled, such as “3 dice”. */
    replace_summary (
        plan, g_strdup_printf (ngettext ("%s, plus %d success", "%s, plus %d successes", granted),
                               plan->summary, granted));
  if (plan->goal.has_target && planner->rules->takes_target && !planner->rules->has_symbols)
    replace_summary (plan, g_strdup_printf (_ ("%s against %d"), plan->summary, plan->goal.target));
  append_cost (planner);
  MT_EACH_IN_ARRAY (const MtPlannedSpend, planned, planner->spends)
    if (planned->spend->check != NULL)
      /* Translators: what is rolled, and a roll that follows it: “5 dice, then Rouse Check”. */
      replace_summary (
          plan, g_strdup_printf (_ ("%s, then %s"), plan->summary, planned->spend->check->label));
}
