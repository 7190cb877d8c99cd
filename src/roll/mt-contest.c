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

MtEvent *
mt_contest_new_event (const MtCampaign *campaign, const MtRoll *roll)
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
  return event;
}

void
mt_contest_decide (MtChange *change, const MtRoll *roll)
{
  if (roll->contest == MT_CONTEST_ANSWERED)
    g_ptr_array_add (change->events, mt_contest_new_event (change->campaign, roll));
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
