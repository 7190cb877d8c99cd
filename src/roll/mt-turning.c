#include "roll/mt-turning.h"

#include "dice/mt-replay.h"

static MtPosition
judge (const MtThrow *throw, const MtGoal *goal, const MtGame *game)
{
  const MtRollFacts facts = { game, mt_throw_get_standing (throw, game->dice.tallies), *goal };
  const gboolean fumbles = mt_outcomes_find_conditional (&facts, MT_VERDICT_FUMBLED) != NULL;

  return (MtPosition){ fumbles ? MT_VERDICT_FUMBLED : mt_goal_judge (goal, throw), TRUE,
                       facts.result.value };
}

MtPosition
mt_position_of_roll (const MtRoll *roll, const MtThrow *throw, const MtGame *game)
{
  return roll->worth_unknown ? (MtPosition){ roll->told } : judge (throw, &roll->goal, game);
}

static gboolean
rises (MtPosition from, MtPosition to)
{
  return (from.verdict == MT_VERDICT_FAILED || from.verdict == MT_VERDICT_FUMBLED)
         && to.verdict == MT_VERDICT_SUCCEEDED;
}

void
mt_turns_note (MtTurns *turns, const MtRoll *roll, int spender, MtPosition before, MtPosition after)
{
  const gboolean is_own = spender == roll->roller;

  if (roll->contest != MT_CONTEST_NONE)
    {
      if (!turns->is_aided)
        turns->unaided = before.worth;
      turns->aided = after.worth;
      turns->is_aided = is_own && before.has_worth && after.has_worth;
    }
  else if (is_own && rises (before, after))
    turns->by_roller++;
  else if (!is_own && rises (after, before))
    turns->by_opponent++;
}

MtUnaidedPlans
mt_unaided_plans_make (const MtCampaign *campaign, const MtRollRequest *request, const GArray *uses)
{
  const MtCharacter *opponent = mt_campaign_get_character (campaign, request->opponent);
  MtUnaidedPlans plans = { NULL };

  if (uses->len > 0)
    {
      g_autoptr (MtChange) trial = mt_change_new (campaign, NULL);
      g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (MtRollUse));

      plans.without_roller = mt_roll_plan_new (trial, request, none);
    }
  if (opponent != NULL && opponent->paid_spends->len > 0)
    {
      g_autoptr (MtChange) trial = mt_change_new (campaign, NULL);

      g_array_set_size (mt_change_edit (trial, opponent->id)->paid_spends, 0);
      plans.without_opponent = mt_roll_plan_new (trial, request, uses);
    }
  return plans;
}

void
mt_unaided_plans_clear (MtUnaidedPlans *plans)
{
  g_clear_pointer (&plans->without_roller, mt_roll_plan_free);
  g_clear_pointer (&plans->without_opponent, mt_roll_plan_free);
}

/* How @roll, of @plan, would stand if it had been made from @other. */
static MtPosition
replay (const MtRoll *roll, const MtRollPlan *plan, const MtRollPlan *other, const MtGame *game)
{
  g_autoptr (MtThrow) throw = NULL;

  /* A chance die is another die, and was never thrown. */
  if (other != NULL && !roll->worth_unknown && !plan->blank && other->chance == plan->chance)
    throw = mt_throw_replay (roll->throw, plan->dice, other->dice);
  return throw != NULL ? judge (throw, &other->goal, game) : (MtPosition){ MT_VERDICT_UNKNOWN };
}

MtTurns
mt_turns_of_throw (const MtRoll *roll, const MtRollPlan *plan, const MtUnaidedPlans *plans,
                   const MtGame *game)
{
  const MtPosition now = mt_position_of_roll (roll, roll->throw, game);
  MtTurns turns = { 0 };

  mt_turns_note (&turns, roll, roll->opponent, replay (roll, plan, plans->without_opponent, game),
                 now);
  mt_turns_note (&turns, roll, roll->roller, replay (roll, plan, plans->without_roller, game), now);
  return turns;
}

void
mt_turns_add_to_event (const MtTurns *turns, const MtCampaign *campaign, const MtRoll *roll,
                       MtEvent *event)
{
  const MtCharacter *opponent = mt_campaign_get_character (campaign, roll->opponent);

  if (turns->by_roller > 0)
    mt_event_add (event, MT_NUMBER ("turned", turns->by_roller));
  if (turns->by_opponent > 0 && opponent != NULL)
    {
      mt_event_add (event, MT_NUMBER ("foiled", turns->by_opponent));
      mt_event_add (event, MT_NUMBER ("foiler", opponent->id));
      mt_event_add (event, MT_TEXT ("foiler-name", opponent->name));
    }
  if (turns->is_aided && turns->aided > turns->unaided)
    {
      mt_event_add (event, MT_NUMBER ("unaided", turns->unaided));
      mt_event_add (event, MT_NUMBER ("aided", turns->aided));
    }
}
