#include "history/mt-contest-text.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-event.h"
#include "history/mt-event-text.h"
#include "roll/mt-contest.h"

char *
mt_contest_describe (const MtCampaign *campaign, const MtRoll *roll)
{
  const MtCharacter *rival = mt_campaign_get_character (campaign, roll->opponent);
  g_autoptr (GPtrArray) events = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_event_free);
  GString *text = NULL;

  if (roll->contest == MT_CONTEST_NONE || rival == NULL)
    return NULL;
  if (roll->contest == MT_CONTEST_OPENED)
    return g_strdup_printf (_ ("Now %s answers"), rival->name);
  text = g_string_new (NULL);
  mt_contest_add_events (events, campaign, roll);
  MT_EACH (const MtEvent, event, events)
    {
      g_autofree char *line = mt_event_describe (event, campaign->game);

      mt_text_append_item (text, "\n", line);
    }
  return g_string_free (text, FALSE);
}
