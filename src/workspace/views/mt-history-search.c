#include "workspace/views/mt-history-search.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "history/mt-event-text.h"
#include "roll/mt-working.h"

#define FIRST_PAGE_SIZE 8
#define PAGE_SIZE 100
/* A roll that lies further back in the history is not recent. */
#define RECENT_ENTRIES 80

gboolean
mt_history_filter_passes (const MtHistoryFilter *filter, const MtEvent *event, const MtGame *game)
{
  g_autofree char *text = NULL;
  g_autofree char *folded = NULL;
  g_autofree char *wanted = NULL;
  g_auto (GStrv) words = NULL;

  if (filter->character != MT_NOBODY && event->character != filter->character
      && mt_event_get_number (event, "other") != filter->character)
    return FALSE;
  if (mt_text_is_empty (filter->text))
    return TRUE;

  text = mt_event_describe (event, game);
  folded = mt_text_fold (text);
  wanted = mt_text_fold (filter->text);
  words = g_strsplit (wanted, " ", -1);
  for (char **word = words; *word != NULL; word++)
    if (strstr (folded, *word) == NULL)
      return FALSE;
  return TRUE;
}

gboolean
mt_history_walk (MtWorkspace *workspace, const MtHistoryFilter *filter, gint64 before,
                 MtHistoryFunc visit, gpointer data, GError **error)
{
  const MtGame *game = mt_workspace_get_campaign (workspace)->game;

  for (int size = FIRST_PAGE_SIZE;; size = PAGE_SIZE)
    {
      g_autoptr (GPtrArray) page = mt_workspace_read_history (workspace, before, size, error);

      if (page == NULL || page->len == 0)
        return page != NULL;
      MT_EACH (const MtHistoryEntry, entry, page)
        {
          if ((filter == NULL || mt_history_filter_passes (filter, entry->event, game))
              && !visit (entry, data))
            return TRUE;
          before = entry->id;
        }
    }
}

static gboolean
find_working (const MtHistoryEntry *entry, gpointer working)
{
  const MtEvent *event = entry->event;

  if (entry->undone || (event->kind != MT_EVENT_ROLLED && event->kind != MT_EVENT_ROLLED_AGAINST)
      || mt_event_get_number (event, "loose"))
    return TRUE;
  *(char **) working = g_strdup (mt_event_get_text (event, "working"));
  return FALSE;
}

char *
mt_history_describe_latest_working (MtWorkspace *workspace)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
  g_autofree char *working = NULL;

  if (campaign->roll != NULL && !campaign->roll->free_form)
    mt_history_walk (workspace, NULL, G_MAXINT64, find_working, (gpointer) &working, NULL);
  return mt_text_is_empty (working) ? NULL : mt_working_describe (working, campaign->game);
}

gboolean
mt_event_throws_dice (const MtEvent *event)
{
  return event->kind == MT_EVENT_ROLLED || event->kind == MT_EVENT_ROLLED_AGAINST
         || event->kind == MT_EVENT_ROLL_CHANGED || event->kind == MT_EVENT_CHECK_MADE;
}

GStrv
mt_history_describe_recent_rolls (MtWorkspace *workspace, const MtVisibility *visibility,
                                  guint count)
{
  const MtCampaign *campaign = mt_workspace_get_campaign (workspace);
  g_autoptr (GPtrArray) entries =
      campaign != NULL ? mt_workspace_read_history (workspace, G_MAXINT64, RECENT_ENTRIES, NULL)
                       : NULL;
  GStrv lines = g_new0 (char *, count + 1);
  guint found = 0;

  for (guint i = 0; entries != NULL && i < entries->len && found < count; i++)
    {
      const MtHistoryEntry *entry = g_ptr_array_index (entries, i);
      g_autofree char *line = NULL;

      if (entry->undone || !mt_event_throws_dice (entry->event)
          || !mt_visibility_shows_event (visibility, campaign, entry->event))
        continue;
      line = mt_event_describe (entry->event, campaign->game);
      lines[found++] = mt_event_get_number (entry->event, "secret")
                           ? g_strdup_printf (_ ("Secret: %s"), line)
                           : g_steal_pointer (&line);
    }
  return lines;
}
