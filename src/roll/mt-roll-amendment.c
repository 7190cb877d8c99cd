#include "roll/mt-roll-amendment.h"

#include "base/mt-each.h"
#include "dice/odds/mt-amendment-odds.h"
#include "dice/odds/mt-reroll-odds.h"
#include "dice/odds/mt-standing-odds.h"
#include "game/effects/mt-effect.h"
#include "roll/mt-roll-dice.h"

#define ROUNDING_ERROR 1e-9

static gboolean
fumbles (const MtStanding *result, const MtGoal *goal, gconstpointer game)
{
  return mt_outcomes_find_conditional (&(MtRollFacts){ game, *result, *goal }, MT_VERDICT_FUMBLED)
         != NULL;
}

MtJudge
mt_game_make_judge (const MtGame *game, const MtDicePlan *plan, MtGoal goal)
{
  MtJudge judge = { .plan = plan, .goal = goal, .data = game };

  MT_EACH (const MtOutcome, outcome, game->dice.outcomes)
    if (outcome->verdict == MT_VERDICT_FUMBLED && outcome->condition != NULL)
      judge.fumbles = fumbles;
  return judge;
}

MtRollAmendment *
mt_roll_amendment_new (const MtRoll *roll, const MtSpend *spend, const MtGame *game)
{
  const MtEffect *effect = &spend->effect;
  g_autoptr (MtRollAmendment) self = NULL;
  g_autoptr (GArray) places = NULL;

  if (effect->type->amend == NULL)
    return NULL;

  self = g_new (MtRollAmendment, 1);
  *self = (MtRollAmendment){ game, roll, mt_roll_dice_recall (roll, game) };
  if (self->plan == NULL)
    return NULL;
  self->amendment = effect->type->amend (effect, effect->count, self->plan);
  if (!mt_roll_has_faces (roll))
    return g_steal_pointer (&self);

  places = mt_roll_amendment_list_dice (self);
  if (mt_roll_get_verdict (roll) == MT_VERDICT_FUMBLED
      || (self->amendment.kind != MT_AMENDMENT_ADD && places->len == 0))
    return NULL;
  return g_steal_pointer (&self);
}

void
mt_roll_amendment_free (MtRollAmendment *self)
{
  g_clear_pointer (&self->plan, mt_dice_plan_free);
  g_free (self);
}

gboolean
mt_roll_amendment_throws_dice (const MtRollAmendment *self)
{
  return self->amendment.kind != MT_AMENDMENT_ADD || self->amendment.group.count > 0;
}

gboolean
mt_roll_amendment_has_choice (const MtRollAmendment *self)
{
  return self->amendment.most_chosen > 0 && mt_roll_has_faces (self->roll);
}

GArray *
mt_roll_amendment_list_dice (const MtRollAmendment *self)
{
  return mt_amendment_list_dice (&self->amendment, self->plan, self->roll->throw);
}

static MtJudge
make_judge (const MtRollAmendment *self)
{
  MtGoal goal = self->roll->goal;

  if (self->roll->contest == MT_CONTEST_ANSWERED)
    {
      goal.has_target = TRUE;
      goal.target = self->roll->rival_worth + 1;
    }
  return mt_game_make_judge (self->game, self->plan, goal);
}

GArray *
mt_roll_amendment_advise (const MtRollAmendment *self)
{
  const MtJudge judge = make_judge (self);

  return mt_reroll_odds_advise (&judge, &self->amendment, self->roll->throw);
}

gboolean
mt_roll_amendment_get_success (const MtRollAmendment *self, const GArray *places, MtChance *chance)
{
  const MtJudge judge = make_judge (self);
  const MtThrow *throw = self->roll->throw;
  g_autoptr (GArray) advised = NULL;
  g_autoptr (MtStandings) standings = NULL;

  if (!judge.goal.has_target || !mt_roll_has_faces (self->roll)
      || mt_roll_get_pending (self->roll) != NULL)
    return FALSE;
  if (!self->game->dice.needs_standings && mt_amendments_are_simple (&self->amendment, 1))
    return mt_amendment_get_success (&self->amendment, throw, &judge.goal, chance);

  if (places == NULL)
    places = advised = mt_roll_amendment_advise (self);
  standings = mt_standing_odds_of_throw (&judge, throw, &self->amendment, places);
  if (standings != NULL)
    *chance = mt_judge_get_success (&judge, standings);
  return standings != NULL;
}

gboolean
mt_roll_amendment_is_worthwhile (const MtRollAmendment *self, const GArray *places)
{
  const MtJudge judge = make_judge (self);
  const MtStanding standing = mt_judge_get_standing (&judge, self->roll->throw);
  const gboolean succeeds = mt_judge_get_verdict (&judge, &standing) == MT_VERDICT_SUCCEEDED;
  g_autoptr (MtStandings) standings =
      mt_standing_odds_of_throw (&judge, self->roll->throw, &self->amendment, places);
  double gain = -mt_judge_get_result (&judge, &standing).value;
  MtChance chance;

  if (standings == NULL)
    return TRUE;
  chance = mt_judge_get_success (&judge, standings);
  if (succeeds ? !chance.certain : chance.possible)
    return !succeeds;
  MT_EACH (const MtWeightedStanding, entry, standings->list)
    gain += entry->weight * mt_judge_get_result (&judge, &entry->standing).value;
  return gain > ROUNDING_ERROR;
}
