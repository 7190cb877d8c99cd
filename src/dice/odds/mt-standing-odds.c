#include "dice/odds/mt-standing-odds.h"

#include "base/mt-each.h"
#include "dice/odds/mt-reroll-odds.h"

static gboolean
needs_amending (const MtJudge *judge, const MtStanding *standing)
{
  const MtVerdict verdict = mt_judge_get_verdict (judge, standing);

  return verdict == MT_VERDICT_FAILED || verdict == MT_VERDICT_UNKNOWN;
}

static MtStandings *
get_addition (const MtAmendment *amendment, MtBudget *budget)
{
  MtStandings *added = mt_standings_new_constant ((MtStanding){ .value = amendment->value });
  g_autoptr (MtStandings) dice = mt_standings_of_group (&amendment->group, NULL, budget);

  mt_standings_add (&added, dice, budget);
  return added;
}

static void
add_where_needed (MtStandings **standings, const MtJudge *judge, const MtAmendment *amendment,
                  MtBudget *budget)
{
  g_autoptr (MtStandings) before = *standings;
  g_autoptr (MtStandings) added = get_addition (amendment, budget);

  *standings = mt_standings_new ();
  if (!mt_budget_spend (budget, MT_STEPS_PER_STANDING * before->list->len * added->list->len))
    return;
  MT_EACH (const MtWeightedStanding, entry, before->list)
    {
      if (needs_amending (judge, &entry->standing))
        mt_standings_mix (*standings, added, entry->standing, entry->weight);
      else
        mt_standings_put (*standings, entry->standing, entry->weight);
    }
}

/* Puts in what becomes of a throw that stood as @first, when its own dice fall as @own beside
 * @rest. */
static void
put_second_throw (MtStandings *after, const MtJudge *judge, const MtAmendment *reroll,
                  const MtWeightedStanding *first, const MtStandings *own, const MtStanding *rest)
{
  const int first_value = mt_judge_get_result (judge, &first->standing).value;

  MT_EACH (const MtWeightedStanding, entry, own->list)
    {
      const MtStanding second = mt_standing_add (&entry->standing, rest, 1);
      const gboolean first_stands =
          reroll->keeps_better && mt_judge_get_result (judge, &second).value <= first_value;

      mt_standings_put (after, first_stands ? first->standing : second,
                        first->weight * entry->weight);
    }
}

/* A second throw has none of the rerolls that the first gets for free. */
static MtStandings *
throw_again (const MtDicePlan *plan, MtBudget *budget)
{
  g_autoptr (GArray) groups = g_array_copy (plan->groups);
  MtDicePlan second = *plan;

  MT_EACH_IN_ARRAY (MtDiceGroup, group, groups)
    group->reroll = (MtFaceRange){ 0 };
  second.groups = groups;
  return mt_standings_of_own_dice (&second, budget);
}

/* A reroll of all dice, and the additions that are tried before it. */
typedef struct
{
  const MtJudge *judge;
  const MtAmendment *reroll;
  const MtStandings *again; /* the game's own dice in the second throw */
  MtStandings *after;
  MtBudget *budget;
} Rerolling;

/* Puts in what the amendments from @next on make of a throw whose own dice stand as @own. */
static void
put_amended_throw (const Rerolling *self, const MtAmendment *next, const MtStanding *own,
                   const MtWeightedStanding *rest)
{
  const MtWeightedStanding first = { mt_standing_add (own, &rest->standing, 1), rest->weight };
  g_autoptr (MtStandings) added = NULL;

  if (!needs_amending (self->judge, &first.standing))
    mt_standings_put (self->after, first.standing, first.weight);
  else if (next != self->reroll && !self->budget->exhausted)
    added = get_addition (next, self->budget);
  else if (mt_budget_spend (self->budget, MT_STEPS_PER_STANDING * self->again->list->len))
    put_second_throw (self->after, self->judge, next, &first, self->again, &rest->standing);
  if (added == NULL)
    return;

  MT_EACH (const MtWeightedStanding, entry, added->list)
    put_amended_throw (
        self, next + 1, own,
        &(MtWeightedStanding){ mt_standing_add (&rest->standing, &entry->standing, 1),
                               rest->weight * entry->weight });
}

/* Applies @amendments up to and with @reroll. */
static MtStandings *
reroll_all_where_needed (const MtJudge *judge, const MtAmendment *amendments,
                         const MtAmendment *reroll, MtBudget *budget)
{
  g_autoptr (MtStandings) rests = mt_standings_of_rest (judge->plan, budget);
  g_autoptr (MtStandings) own = mt_standings_of_own_dice (judge->plan, budget);
  g_autoptr (MtStandings) again = throw_again (judge->plan, budget);
  const Rerolling rerolling = { judge, reroll, again, mt_standings_new (), budget };

  MT_EACH (const MtWeightedStanding, rest, rests->list)
    MT_EACH (const MtWeightedStanding, entry, own->list)
      if (mt_budget_spend (budget, MT_STEPS_PER_STANDING))
        put_amended_throw (&rerolling, amendments, &entry->standing,
                           &(MtWeightedStanding){ rest->standing, rest->weight * entry->weight });
  return rerolling.after;
}

static MtStandings *
throw_once (const MtDicePlan *plan, MtBudget *budget)
{
  g_autoptr (MtStandings) rest = mt_standings_of_rest (plan, budget);
  MtStandings *standings = mt_standings_of_own_dice (plan, budget);

  mt_standings_add (&standings, rest, budget);
  return standings;
}

MtStandings *
mt_standing_odds_of_plan (const MtJudge *judge, const MtAmendment *amendments, gsize n_amendments)
{
  g_autoptr (MtStandings) standings = NULL;
  MtBudget budget = { 0 };
  gsize reroll = 0;

  if (!mt_judge_is_able (judge))
    return NULL;
  while (reroll < n_amendments && amendments[reroll].kind == MT_AMENDMENT_ADD)
    reroll++;
  if (reroll == n_amendments)
    standings = throw_once (judge->plan, &budget);
  else if (amendments[reroll].kind != MT_AMENDMENT_REROLL_SOME)
    standings = reroll_all_where_needed (judge, amendments, &amendments[reroll], &budget);
  else if (reroll == 0)
    standings = mt_reroll_odds_of_plan (judge, amendments, &budget);
  else
    return NULL;

  for (gsize i = reroll == n_amendments ? 0 : reroll + 1; i < n_amendments; i++)
    {
      if (amendments[i].kind != MT_AMENDMENT_ADD)
        return NULL;
      add_where_needed (&standings, judge, &amendments[i], &budget);
    }
  return budget.exhausted ? NULL : g_steal_pointer (&standings);
}

/* What a reroll of all the game's own dice leaves of @throw. */
static MtStanding
get_rest (const MtDicePlan *plan, const MtThrow *throw)
{
  MtStanding rest = { .value = throw->base.value };

  MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
    if (die->fate == MT_FATE_KEPT
        && (die->group < 0 || g_array_index (plan->groups, MtDiceGroup, die->group).extra))
      rest.value += die->worth.value;
  return rest;
}

MtStandings *
mt_standing_odds_of_throw (const MtJudge *judge, const MtThrow *throw, const MtAmendment *amendment,
                           const GArray *places)
{
  const MtWeightedStanding now = { mt_judge_get_standing (judge, throw), 1 };
  g_autoptr (MtStandings) after = NULL;
  MtBudget budget = { 0 };

  if (!mt_judge_is_able (judge))
    return NULL;
  if (amendment->kind == MT_AMENDMENT_REROLL_SOME)
    after = mt_reroll_odds_of_dice (judge, throw, places, &budget);
  else if (amendment->kind == MT_AMENDMENT_ADD)
    {
      g_autoptr (MtStandings) added = get_addition (amendment, &budget);

      after = mt_standings_new ();
      mt_standings_mix (after, added, now.standing, 1);
    }
  else
    {
      const MtStanding rest = get_rest (judge->plan, throw);
      g_autoptr (MtStandings) again = throw_again (judge->plan, &budget);

      after = mt_standings_new ();
      put_second_throw (after, judge, amendment, &now, again, &rest);
    }
  return budget.exhausted ? NULL : g_steal_pointer (&after);
}
