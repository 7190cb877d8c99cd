#include "history/mt-contest-text.h"

#include <glib/gi18n.h>

#include "campaign/mt-event.h"
#include "history/mt-event-text.h"
#include "roll/mt-contest.h"

char *
mt_contest_describe (const MtCampaign *campaign, const MtRoll *roll)
{
  const MtCharacter *rival = mt_campaign_get_character (campaign, roll->opponent);
  g_autoptr (MtEvent) event = NULL;

  if (roll->contest == MT_CONTEST_NONE || rival == NULL)
    return NULL;
  if (roll->contest == MT_CONTEST_OPENED)
    return g_strdup_printf (_ ("Now %s answers"), rival->name);
  event = mt_contest_new_event (campaign, roll);
  return mt_event_describe (event, campaign->game);
}
