#include "model/mt-history-search.h"

#include "base/mt-each.h"
#include "base/mt-text.h"

#define PAGE_SIZE 100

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
mt_history_walk (MtTable *table, const MtHistoryFilter *filter, gint64 before, MtHistoryFunc visit,
                 gpointer data, GError **error)
{
  const MtGame *game = mt_table_get_campaign (table)->game;

  while (TRUE)
    {
      g_autoptr (GPtrArray) page = mt_table_read_history (table, before, PAGE_SIZE, error);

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
