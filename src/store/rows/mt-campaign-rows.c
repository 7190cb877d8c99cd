#include "store/rows/mt-campaign-rows.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/stored/mt-stored-roll.h"
#include "campaign/values/mt-traits.h"
#include "store/rows/mt-rows.h"

typedef struct
{
  const MtCampaign *campaign;
  const MtStoredList *list;
  gpointer owner; /* NULL if each row names the character who owns it */
} ListReader;

static void
take_list_record (int character, gpointer record, gpointer data)
{
  const ListReader *reader = data;
  gpointer owner = reader->owner != NULL
                       ? reader->owner
                       : (gpointer) mt_campaign_get_character (reader->campaign, character);

  /* Only a damaged file has rows without an owner. */
  if (owner == NULL)
    {
      mt_record_clear (reader->list->record, record);
      return;
    }

  if (reader->list->form == MT_LIST_EXTRA_TRAITS)
    {
      MtTrait *trait = record;

      *trait = mt_trait_make_extra (reader->campaign->game, trait->id, trait->label, trait->home);
    }
  mt_stored_list_take_record (reader->list, owner, record);
}

static void
read_lists (MtDatabase *database, const MtCampaign *campaign, const MtStoredList *lists,
            MtRowOwner row_owner, gpointer owner)
{
  MT_EACH_LIST (list, lists)
    mt_rows_read (database, list, row_owner, take_list_record,
                  &(ListReader){ campaign, list, owner });
}

static void
take_character (int id, gpointer record, gpointer campaign)
{
  mt_campaign_put_character (campaign, mt_character_new_from_row (id, record));
}

/* Reads the character with @id, or with MT_NOBODY all characters. */
static void
read_characters (MtDatabase *database, MtCampaign *campaign, int id)
{
  mt_rows_read (database, &mt_character_row, (MtRowOwner){ campaign->id, "id", id }, take_character,
                campaign);
  read_lists (database, campaign, mt_character_lists, (MtRowOwner){ campaign->id, "character", id },
              NULL);
}

static void
take_roll (int character, gpointer record, gpointer campaign)
{
  ((MtCampaign *) campaign)->roll = mt_stored_roll_to_roll (record);
}

static void
read_roll (MtDatabase *database, MtCampaign *campaign)
{
  const MtRowOwner owner = { campaign->id };

  mt_rows_read (database, &mt_roll_row, owner, take_roll, campaign);
  if (campaign->roll != NULL)
    {
      MtStoredRoll stored = mt_stored_roll_from_roll (campaign->roll);

      read_lists (database, campaign, mt_roll_lists, owner, &stored);
    }
}

static void
take_source (int character, gpointer row, gpointer data)
{
  MtGameSource *source = data;

  if (((const MtGameSource *) row)->id == source->id)
    *source = *(const MtGameSource *) row;
}

/* The campaign without its characters. */
static MtCampaign *
read_head (MtDatabase *database, MtGameCatalog *games, int id)
{
  sqlite3_stmt *row = mt_database_query (
      database, "SELECT name, game, last_id FROM campaigns WHERE id = ? AND deleted_at IS NULL",
      MT_SQL_INT (id));
  const MtRowOwner owner = { id };
  g_autofree char *name = NULL;
  g_autofree char *game_id = NULL;
  GError *error = NULL;
  MtCampaign *campaign = NULL;
  MtGame *game = NULL;
  MtGameSource source = { NULL };
  int last_id = 0;

  if (!mt_database_step (database, row))
    {
      mt_database_fail (
          database, g_error_new (MT_ERROR, MT_ERROR_INPUT, _ ("That campaign has been deleted.")));
      return NULL;
    }

  name = mt_database_dup_text (row, 0);
  game_id = mt_database_dup_text (row, 1);
  last_id = sqlite3_column_int (row, 2);
  source.id = g_intern_string (game_id);
  mt_rows_read (database, mt_stored_lists_find (mt_campaign_lists, "campaign_games"), owner,
                take_source, &source);
  game = mt_game_catalog_build (games, &source, &error);
  if (game == NULL)
    {
      mt_database_fail (database, error);
      return NULL;
    }

  campaign = mt_campaign_new (id, name, game);
  campaign->last_id = last_id;
  read_lists (database, campaign, mt_campaign_lists, owner, campaign);
  read_roll (database, campaign);
  return campaign;
}

MtCampaign *
mt_store_read_campaign (MtDatabase *database, MtGameCatalog *games, int id)
{
  MtCampaign *campaign = read_head (database, games, id);

  if (campaign != NULL)
    read_characters (database, campaign, MT_NOBODY);
  return campaign;
}

MtCampaign *
mt_store_reread_campaign (MtDatabase *database, MtGameCatalog *games, const MtCampaign *campaign,
                          GHashTable *touched)
{
  MtCampaign *fresh = read_head (database, games, campaign->id);
  GHashTableIter each;
  gpointer id = NULL;

  if (fresh == NULL)
    return NULL;
  /* Characters borrow from their game, so none can be shared with another. */
  if (fresh->game != campaign->game)
    {
      read_characters (database, fresh, MT_NOBODY);
      return fresh;
    }

  MT_EACH (const MtCharacter, character, campaign->characters)
    if (!g_hash_table_contains (touched, GINT_TO_POINTER (character->id)))
      mt_campaign_put_character (fresh, mt_character_ref (character));

  g_hash_table_iter_init (&each, touched);
  while (g_hash_table_iter_next (&each, &id, NULL))
    read_characters (database, fresh, GPOINTER_TO_INT (id));
  return fresh;
}

/* Writes the lists of @owner that differ from those of @earlier, which is NULL for a new owner. */
static void
write_lists (MtDatabase *database, const MtStoredList *lists, MtRowOwner row_owner,
             gconstpointer owner, gconstpointer earlier)
{
  MT_EACH_LIST (list, lists)
    {
      g_autoptr (GArray) records = mt_stored_list_get_records (list, owner);
      g_autoptr (GArray) earlier_records =
          earlier != NULL ? mt_stored_list_get_records (list, earlier) : NULL;

      if (earlier != NULL ? mt_records_equal (list->record, records, earlier_records)
                          : records->len == 0)
        continue;
      mt_rows_delete (database, list, row_owner);
      mt_rows_insert (database, list, row_owner, records);
    }
}

static void
write_character (MtDatabase *database, int campaign, const MtCharacter *character,
                 const MtCharacter *earlier)
{
  mt_rows_upsert (database, &mt_character_row, (MtRowOwner){ campaign, "id", character->id },
                  character);
  write_lists (database, mt_character_lists, (MtRowOwner){ campaign, "character", character->id },
               character, earlier);
}

static void
write_roll (MtDatabase *database, int campaign, const MtRoll *roll)
{
  const MtRowOwner owner = { campaign };

  mt_rows_delete (database, &mt_roll_row, owner);
  MT_EACH_LIST (list, mt_roll_lists)
    mt_rows_delete (database, list, owner);
  if (roll != NULL)
    {
      const MtStoredRoll stored = mt_stored_roll_from_roll (roll);

      mt_rows_upsert (database, &mt_roll_row, owner, &stored);
      write_lists (database, mt_roll_lists, owner, &stored, NULL);
    }
}

typedef struct
{
  MtDatabase *database;
  int campaign;
} Writing;

static void
write_difference (const MtCharacter *earlier, const MtCharacter *now, guint place, gpointer data)
{
  const Writing *writing = data;

  if (now != NULL)
    write_character (writing->database, writing->campaign, now, earlier);
  else
    mt_database_run (writing->database, "DELETE FROM characters WHERE campaign = ? AND id = ?",
                     MT_SQL_INT (writing->campaign), MT_SQL_INT (earlier->id));
}

void
mt_store_write_change (MtDatabase *database, const MtChange *change)
{
  const MtCampaign *campaign = change->campaign;
  const MtCampaign *before = change->before;
  const int id = campaign->id;

  if (!g_str_equal (campaign->name, before->name))
    mt_database_run (database, "UPDATE campaigns SET name = ? WHERE id = ?",
                     MT_SQL_TEXT (campaign->name), MT_SQL_INT (id));
  if (campaign->game->id != before->game->id)
    mt_database_run (database, "UPDATE campaigns SET game = ? WHERE id = ?",
                     MT_SQL_TEXT (campaign->game->id), MT_SQL_INT (id));
  write_lists (database, mt_campaign_lists, (MtRowOwner){ id }, campaign, before);
  if (campaign->roll != before->roll)
    write_roll (database, id, campaign->roll);

  mt_campaign_compare (before, campaign, write_difference, &(Writing){ database, id });
}

void
mt_store_write_lasting (MtDatabase *database, const MtChange *change)
{
  const MtCampaign *campaign = change->campaign;

  if (campaign->last_id != change->before->last_id)
    mt_database_run (database, "UPDATE campaigns SET last_id = ? WHERE id = ?",
                     MT_SQL_INT (campaign->last_id), MT_SQL_INT (campaign->id));

  if (change->portrait != NULL)
    {
      g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, change->portrait);

      mt_database_run (database, "INSERT OR IGNORE INTO portraits VALUES (?, ?, ?)",
                       MT_SQL_INT (campaign->id), MT_SQL_TEXT (hash),
                       MT_SQL_BLOB (g_bytes_get_data (change->portrait, NULL),
                                    g_bytes_get_size (change->portrait)));
    }
}

gboolean
mt_store_table_is_of_character (const char *table)
{
  return g_str_equal (table, mt_character_row.table)
         || mt_stored_lists_find (mt_character_lists, table) != NULL;
}

GBytes *
mt_store_read_portrait (MtDatabase *database, int campaign, const char *hash)
{
  sqlite3_stmt *row =
      mt_database_query (database, "SELECT png FROM portraits WHERE campaign = ? AND hash = ?",
                         MT_SQL_INT (campaign), MT_SQL_TEXT (hash));

  return mt_database_step (database, row)
             ? g_bytes_new (sqlite3_column_blob (row, 0), sqlite3_column_bytes (row, 0))
             : NULL;
}
