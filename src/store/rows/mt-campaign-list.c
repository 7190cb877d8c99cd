#include "store/rows/mt-campaign-list.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-free-name.h"
#include "base/mt-text.h"

static void
entry_free (gpointer data)
{
  MtCampaignListEntry *entry = data;

  g_free (entry->name);
  g_free (entry->game);
  g_free (entry);
}

GPtrArray *
mt_campaign_list_read (MtDatabase *database)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);
  sqlite3_stmt *row = mt_database_query_values (
      database, "SELECT id, name, game, deleted_at IS NOT NULL FROM campaigns ORDER BY opened DESC",
      NULL);

  while (mt_database_step (database, row))
    {
      MtCampaignListEntry *entry = g_new (MtCampaignListEntry, 1);

      *entry = (MtCampaignListEntry){ sqlite3_column_int (row, 0), mt_database_dup_text (row, 1),
                                      mt_database_dup_text (row, 2), sqlite3_column_int (row, 3) };
      g_ptr_array_add (entries, entry);
    }
  return entries;
}

static int
find_other (MtDatabase *database, const char *name, int except)
{
  g_autoptr (GPtrArray) entries = mt_campaign_list_read (database);
  g_autofree char *wanted = mt_text_fold (name);

  MT_EACH (const MtCampaignListEntry, entry, entries)
    {
      g_autofree char *folded = mt_text_fold (entry->name);

      if (!entry->deleted && entry->id != except && g_str_equal (folded, wanted))
        return entry->id;
    }
  return 0;
}

int
mt_campaign_list_find (MtDatabase *database, const char *name)
{
  return find_other (database, name, 0);
}

int
mt_campaign_list_find_latest (MtDatabase *database)
{
  return (int) mt_database_ask (
      database, "SELECT id FROM campaigns WHERE deleted_at IS NULL ORDER BY opened DESC LIMIT 1");
}

gboolean
mt_campaign_list_holds (MtDatabase *database, int id)
{
  return mt_database_run (database, "SELECT 1 FROM campaigns WHERE id = ? AND deleted_at IS NULL",
                          MT_SQL_INT (id))
         != 0;
}

void
mt_campaign_list_claim_name (MtDatabase *database, const char *name, int id)
{
  if (find_other (database, name, id) != 0)
    mt_database_fail (database, g_error_new (MT_ERROR, MT_ERROR_INPUT,
                                             _ ("There is already a campaign called “%s”."), name));
}

char *
mt_campaign_list_free_name (MtDatabase *database, const char *name)
{
  g_autofree char *stem = mt_text_make_stem (name);
  g_autofree char *folded = mt_text_fold (name);
  g_autoptr (GPtrArray) entries = mt_campaign_list_read (database);
  g_autoptr (GPtrArray) taken = g_ptr_array_new_with_free_func (g_free);

  MT_EACH (const MtCampaignListEntry, entry, entries)
    if (!entry->deleted)
      g_ptr_array_add (taken, mt_text_fold (entry->name));
  return g_ptr_array_find_with_equal_func (taken, folded, g_str_equal, NULL)
             ? mt_make_free_name (stem, 2, taken)
             : g_strdup (name);
}

int
mt_campaign_list_add (MtDatabase *database, const char *name, const char *game)
{
  int id = 0;

  mt_campaign_list_claim_name (database, name, 0);
  id = (int) mt_database_run (database,
                              "INSERT INTO campaigns (name, game) VALUES (?, ?) RETURNING id",
                              MT_SQL_TEXT (name), MT_SQL_TEXT (game));
  mt_campaign_list_mark_opened (database, id);
  return id;
}

void
mt_campaign_list_mark_opened (MtDatabase *database, int id)
{
  mt_database_run (
      database,
      "UPDATE campaigns SET opened = 1 + (SELECT max(opened) FROM campaigns) WHERE id = ?",
      MT_SQL_INT (id));
}

void
mt_campaign_list_delete (MtDatabase *database, int id)
{
  mt_database_run (database, "UPDATE campaigns SET deleted_at = ? WHERE id = ?",
                   MT_SQL_INT (g_get_real_time () / G_USEC_PER_SEC), MT_SQL_INT (id));
}

void
mt_campaign_list_restore (MtDatabase *database, int id)
{
  g_autoptr (GPtrArray) entries = mt_campaign_list_read (database);

  MT_EACH (const MtCampaignListEntry, entry, entries)
    {
      g_autofree char *name = entry->id == id && entry->deleted
                                  ? mt_campaign_list_free_name (database, entry->name)
                                  : NULL;

      if (name != NULL)
        mt_database_run (database, "UPDATE campaigns SET deleted_at = NULL, name = ? WHERE id = ?",
                         MT_SQL_TEXT (name), MT_SQL_INT (id));
    }
}

void
mt_campaign_list_erase (MtDatabase *database, int id)
{
  if (mt_database_run (database,
                       "DELETE FROM campaigns WHERE id = ? AND deleted_at IS NOT NULL RETURNING id",
                       MT_SQL_INT (id))
      != 0)
    mt_database_run (database, "DELETE FROM view_state WHERE campaign = ?", MT_SQL_INT (id));
}

char *
mt_campaign_list_recall (MtDatabase *database, int campaign, const char *key)
{
  sqlite3_stmt *row =
      mt_database_query (database, "SELECT value FROM view_state WHERE campaign = ? AND key = ?",
                         MT_SQL_INT (campaign), MT_SQL_TEXT (key));

  return mt_database_step (database, row) ? mt_database_dup_text (row, 0) : NULL;
}

void
mt_campaign_list_remember (MtDatabase *database, int campaign, const char *key, const char *value)
{
  mt_database_run (database, "REPLACE INTO view_state VALUES (?, ?, ?)", MT_SQL_INT (campaign),
                   MT_SQL_TEXT (key), MT_SQL_TEXT (value));
}
