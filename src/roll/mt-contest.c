#include "roll/mt-contest.h"

#include <glib/gi18n.h>

const MtRoll *
mt_contest_get_challenge (const MtCampaign *campaign, int id)
{
  const MtRoll *roll = campaign->roll;

  return roll != NULL && roll->contest == MT_CONTEST_OPENED && roll->opponent == id ? roll : NULL;
}

gboolean
mt_contest_is_answer (const MtCampaign *campaign, const MtRollRequest *request, int *worth)
{
  const MtRoll *challenge = mt_contest_get_challenge (campaign, request->roller);

  if (!request->contested || challenge == NULL || challenge->roller != request->opponent)
    return FALSE;
  *worth = mt_throw_get_worth (challenge->throw).value;
  return TRUE;
}

int
mt_contest_get_winner (const MtRoll *roll)
{
  const int worth = mt_throw_get_worth (roll->throw).value;

  if (worth == roll->rival_worth)
    return MT_NOBODY;
  return worth > roll->rival_worth ? roll->roller : roll->opponent;
}

static MtEvent *
new_winner_event (const MtCampaign *campaign, const MtRoll *roll)
{
  const int worth = mt_throw_get_worth (roll->throw).value;
  const int winner = mt_contest_get_winner (roll);
  const gboolean answer_leads = winner != roll->opponent;
  const MtCharacter *first =
      mt_campaign_get_character (campaign, answer_leads ? roll->roller : roll->opponent);
  const MtCharacter *second =
      mt_campaign_get_character (campaign, answer_leads ? roll->opponent : roll->roller);
  MtEvent *event = mt_event_new (winner != MT_NOBODY ? MT_EVENT_CONTEST_WON : MT_EVENT_CONTEST_TIED,
                                 first != NULL ? first->id : MT_NOBODY);

  mt_event_add (event, MT_TEXT ("who", first != NULL ? first->name : NULL));
  mt_event_add (event, MT_TEXT ("name", second != NULL ? second->name : NULL));
  mt_event_add (event, MT_NUMBER ("other", second != NULL ? second->id : MT_NOBODY));
  mt_event_add (event, MT_NUMBER ("high", MAX (worth, roll->rival_worth)));
  mt_event_add (event, MT_NUMBER ("low", MIN (worth, roll->rival_worth)));
  return mt_roll_share_secrecy (roll, event);
}

static const char *
get_outcome_if (const MtRoll *roll, const MtGame *game, MtVerdict verdict)
{
  const MtOutcome *outcome = mt_roll_get_outcome_if (roll, game, verdict);

  return outcome != NULL ? outcome->id : NULL;
}

void
mt_contest_answer (MtRoll *roll, const MtRoll *challenge, const MtGame *game)
{
  roll->contest = MT_CONTEST_ANSWERED;
  /* The answer's outcome would give a secret challenge away. */
  roll->secret = challenge->secret;
  roll->rival_damage = g_strdup (challenge->damage);
  roll->rival_wound = challenge->wound;
  roll->rival_if_won = get_outcome_if (challenge, game, MT_VERDICT_SUCCEEDED);
  roll->rival_if_lost = get_outcome_if (challenge, game, MT_VERDICT_FAILED);
}

static void
add_outcome_event (GPtrArray *events, const MtCampaign *campaign, const MtRoll *roll, int id,
                   const char *outcome)
{
  const MtCharacter *character = mt_campaign_get_character (campaign, id);
  MtEvent *event = NULL;

  if (character == NULL || outcome == NULL)
    return;
  event = mt_event_new (MT_EVENT_CONTEST_OUTCOME, id);
  mt_event_add (event, MT_TEXT ("who", character->name));
  mt_event_add (event, MT_TEXT ("outcome", outcome));
  mt_event_add (event, MT_NUMBER ("notable", TRUE));
  g_ptr_array_add (events, mt_roll_share_secrecy (roll, event));
}

void
mt_contest_add_events (GPtrArray *events, const MtCampaign *campaign, const MtRoll *roll)
{
  const int winner = mt_contest_get_winner (roll);
  const gboolean wins = winner == roll->roller;

  g_ptr_array_add (events, new_winner_event (campaign, roll));
  if (winner == MT_NOBODY)
    return;
  add_outcome_event (events, campaign, roll, roll->opponent,
                     wins ? roll->rival_if_lost : roll->rival_if_won);
  add_outcome_event (
      events, campaign, roll, roll->roller,
      get_outcome_if (roll, campaign->game, wins ? MT_VERDICT_SUCCEEDED : MT_VERDICT_FAILED));
}

void
mt_contest_decide (MtChange *change, const MtRoll *roll)
{
  if (roll->contest == MT_CONTEST_ANSWERED)
    mt_contest_add_events (change->events, change->campaign, roll);
}

void
mt_contest_lapse (MtChange *change)
{
  const MtRoll *roll = change->campaign->roll;
  const MtCharacter *rival = NULL;

  if (roll == NULL || roll->contest != MT_CONTEST_OPENED)
    return;
  rival = mt_campaign_get_character (change->campaign, roll->opponent);
  if (rival != NULL)
    mt_change_record_args (change, MT_EVENT_CONTEST_LAPSED, rival, NULL);
  mt_change_edit_roll (change)->contest = MT_CONTEST_NONE;
  mt_change_edit_roll (change)->attack = FALSE;
}
