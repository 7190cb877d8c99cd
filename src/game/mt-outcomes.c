#include "game/mt-outcomes.h"

#include "base/mt-each.h"

gboolean
mt_roll_facts_look_up (const MtRollFacts *facts, const char *name, int *value)
{
  const GPtrArray *tallies = facts->game->dice.tallies;

  for (guint i = 0; i < tallies->len; i++)
    if (((const MtTally *) tallies->pdata[i])->id == name)
      {
        *value = facts->result.tallies[i];
        return TRUE;
      }
  if (g_str_equal (name, MT_NAME_RESULT))
    *value = facts->result.value;
  else if (g_str_equal (name, MT_NAME_MARGIN))
    *value = facts->goal.has_target ? facts->result.value - facts->goal.target : 0;
  else
    return FALSE;
  return TRUE;
}

static int
get_fact (const char *name, gconstpointer facts)
{
  int value = 0;

  mt_roll_facts_look_up (facts, name, &value);
  return value;
}

const MtOutcome *
mt_outcomes_find_conditional (const MtRollFacts *facts, MtVerdict verdict)
{
  MT_EACH (const MtOutcome, outcome, facts->game->dice.outcomes)
    if (outcome->verdict == verdict && outcome->condition != NULL
        && (facts->goal.has_target || !mt_formula_has_name (outcome->condition, MT_NAME_MARGIN))
        && mt_formula_evaluate (outcome->condition, get_fact, facts) != 0)
      return outcome;
  return NULL;
}

const MtOutcome *
mt_outcomes_find_plain (const MtGame *game, MtVerdict verdict, int worth)
{
  const MtOutcome *best = NULL;

  MT_EACH (const MtOutcome, outcome, game->dice.outcomes)
    if (outcome->verdict == verdict && outcome->condition == NULL
        && (outcome->at_least == 0 || worth >= outcome->at_least)
        && (best == NULL || outcome->at_least > best->at_least))
      best = outcome;
  return best;
}

const MtOutcome *
mt_outcomes_find (const MtRollFacts *facts, MtVerdict verdict)
{
  const MtOutcome *outcome = mt_outcomes_find_conditional (facts, verdict);

  return outcome != NULL ? outcome
                         : mt_outcomes_find_plain (facts->game, verdict, facts->result.value);
}

const MtOutcome *
mt_outcome_of_standard_roll (const MtOutcome *outcome, const MtStandardRoll *standard)
{
  if (outcome == NULL || standard == NULL || standard->outcomes == NULL)
    return outcome;
  for (const MtOutcome *renamed = standard->outcomes; renamed->id != NULL; renamed++)
    if (renamed->id == outcome->id)
      return renamed;
  return outcome;
}

gboolean
mt_outcome_is_special (const MtOutcome *outcome)
{
  return outcome->verdict == MT_VERDICT_FUMBLED || outcome->at_least > 0
         || outcome->condition != NULL;
}
