#include "store/rows/mt-campaign-rows.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"
#include "store/rows/mt-layouts.h"

typedef struct
{
  MtCampaign *campaign;
  const Part *part;
} Reading;

static void
take_part (int character, gpointer row, gpointer data)
{
  const Reading *reading = data;
  const Part *part = reading->part;
  gconstpointer owner =
      part->layout.of_character
          ? (gconstpointer) mt_campaign_get_character (reading->campaign, character)
          : reading->campaign;
  gpointer field = owner != NULL ? G_STRUCT_MEMBER (gpointer, owner, part->offset) : NULL;

  /* Only a damaged file has rows without an owner. */
  if (field == NULL)
    mt_rows_discard (&part->layout, row);
  else if (part->holding == HELD_AS_ROWS)
    g_array_append_vals (field, row, 1);
  else if (part->holding == HELD_AS_TEXTS)
    g_hash_table_insert (field, (gpointer) ((TextRow *) row)->id,
                         (gpointer) ((TextRow *) row)->text);
  else
    {
      const TraitRow *stored = row;
      const MtTrait trait =
          mt_trait_make_extra (reading->campaign->game, stored->id, stored->label, stored->group);
      g_array_append_val (field, trait);
    }
}

static void
read_parts (MtDatabase *database, MtCampaign *campaign, const Part *parts, gsize count,
            int character)
{
  for (gsize i = 0; i < count; i++)
    mt_rows_read (database, &parts[i].layout, (MtOwner){ campaign->id, character }, take_part,
                  &(Reading){ campaign, &parts[i] });
}

/* With MT_NOBODY, all of them. */
static void
read_characters (MtDatabase *database, MtCampaign *campaign, int id)
{
  sqlite3_stmt *row = mt_database_query (
      database,
      "SELECT id, name, npc, archived, portrait, receipt_spend, receipt_uses, receipt_held,"
      " refund_offered, throwaway, damage, temporary_health, spent_this_turn"
      " FROM characters WHERE campaign = ? AND id BETWEEN ? AND ? ORDER BY id",
      MT_SQL_INT (campaign->id), MT_SQL_INT (id), MT_SQL_INT (id != MT_NOBODY ? id : G_MAXINT));

  while (mt_database_step (database, row))
    {
      g_autofree char *name = mt_database_dup_text (row, 1);
      g_autofree char *spend = mt_database_dup_text (row, 5);
      MtCharacter *character = mt_character_new (sqlite3_column_int (row, 0), name);

      character->npc = sqlite3_column_int (row, 2);
      character->archived = sqlite3_column_int (row, 3);
      character->portrait = mt_database_dup_text (row, 4);
      character->receipt = (MtReceipt){ g_intern_string (spend), sqlite3_column_int (row, 6),
                                        sqlite3_column_int (row, 7), sqlite3_column_int (row, 8) };
      character->throwaway = sqlite3_column_int (row, 9);
      character->damage = sqlite3_column_int (row, 10);
      character->temporary_health = sqlite3_column_int (row, 11);
      character->spent_this_turn = sqlite3_column_int (row, 12);
      mt_campaign_put_character (campaign, character);
    }
  read_parts (database, campaign, character_parts, G_N_ELEMENTS (character_parts), id);
}

static void
take_roll (int character, gpointer row, gpointer data)
{
  RollRow *stored = row;
  MtRoll *roll = ((MtCampaign *) data)->roll = mt_roll_new ();
  g_auto (GStrv) options = g_strsplit (stored->options, ",", -1);

  stored->roll.options = roll->options;
  stored->roll.throw = roll->throw;
  stored->roll.uses = roll->uses;
  stored->throw.dice = roll->throw->dice;
  *roll = stored->roll;
  *roll->throw = stored->throw;
  for (char **option = options; *option != NULL; option++)
    g_ptr_array_add (roll->options, (gpointer) g_intern_string (*option));
}

static void
append_row (int character, gpointer row, gpointer array)
{
  g_array_append_vals (array, row, 1);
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
  const MtOwner owner = { id };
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
  mt_rows_read (database, &campaign_parts[PART_OF_GAMES].layout, owner, take_source, &source);
  game = mt_game_catalog_build (games, &source, &error);
  if (game == NULL)
    {
      mt_database_fail (database, error);
      return NULL;
    }

  campaign = mt_campaign_new (id, name, game);
  campaign->last_id = last_id;
  read_parts (database, campaign, campaign_parts, G_N_ELEMENTS (campaign_parts), MT_NOBODY);
  mt_rows_read (database, &roll_layout, owner, take_roll, campaign);
  if (campaign->roll != NULL)
    {
      mt_rows_read (database, &die_layout, owner, append_row, campaign->roll->throw->dice);
      mt_rows_read (database, &use_layout, owner, append_row, campaign->roll->uses);
    }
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

static void
append_text (gpointer id, gpointer text, gpointer rows)
{
  g_array_append_vals (rows, &(TextRow){ id, text }, 1);
}

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (((const TextRow *) a)->id, ((const TextRow *) b)->id);
}

/* The part of @owner as rows that borrow from it; NULL if there is no owner. */
static GArray *
flatten (const Part *part, gconstpointer owner)
{
  gpointer field = owner != NULL ? G_STRUCT_MEMBER (gpointer, owner, part->offset) : NULL;
  GArray *rows = NULL;

  if (field == NULL)
    return NULL;
  if (part->holding == HELD_AS_ROWS)
    return g_array_ref (field);

  rows = g_array_new (FALSE, FALSE, part->layout.size);
  if (part->holding == HELD_AS_TEXTS)
    {
      g_hash_table_foreach (field, append_text, rows);
      g_array_sort (rows, compare_texts);
    }
  else
    MT_EACH_IN_ARRAY (const MtTrait, trait, (GArray *) field)
      g_array_append_vals (rows, &(TraitRow){ trait->id, trait->label, trait->home }, 1);
  return rows;
}

static void
write_parts (MtDatabase *database, const Part *parts, gsize count, MtOwner owner, gconstpointer now,
             gconstpointer earlier)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (GArray) rows = flatten (&parts[i], now);
      g_autoptr (GArray) earlier_rows = flatten (&parts[i], earlier);

      mt_rows_write (database, &parts[i].layout, owner, rows, earlier_rows);
    }
}

static void
write_character (MtDatabase *database, int campaign, const MtCharacter *character,
                 const MtCharacter *earlier)
{
  const MtReceipt *receipt = &character->receipt;

  /* REPLACE would delete the row, and with it all that hangs on it. */
  mt_database_run (
      database,
      "INSERT INTO characters VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)"
      " ON CONFLICT DO UPDATE SET name = ?3, npc = ?4, archived = ?5, portrait = ?6,"
      " receipt_spend = ?7, receipt_uses = ?8, receipt_held = ?9, refund_offered = ?10,"
      " throwaway = ?11, damage = ?12, temporary_health = ?13, spent_this_turn = ?14",
      MT_SQL_INT (campaign), MT_SQL_INT (character->id), MT_SQL_TEXT (character->name),
      MT_SQL_INT (character->npc), MT_SQL_INT (character->archived),
      MT_SQL_TEXT (character->portrait), MT_SQL_TEXT (receipt->spend), MT_SQL_INT (receipt->uses),
      MT_SQL_INT (receipt->held), MT_SQL_INT (receipt->offered), MT_SQL_INT (character->throwaway),
      MT_SQL_INT (character->damage), MT_SQL_INT (character->temporary_health),
      MT_SQL_INT (character->spent_this_turn));
  write_parts (database, character_parts, G_N_ELEMENTS (character_parts),
               (MtOwner){ campaign, character->id }, character, earlier);
}

static void
write_roll (MtDatabase *database, int campaign, const MtRoll *roll)
{
  const MtOwner owner = { campaign };
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (RollRow));
  g_autofree char *options = NULL;

  mt_database_run (database, "DELETE FROM rolls WHERE campaign = ?", MT_SQL_INT (campaign));
  mt_database_run (database, "DELETE FROM roll_dice WHERE campaign = ?", MT_SQL_INT (campaign));
  mt_database_run (database, "DELETE FROM roll_spends WHERE campaign = ?", MT_SQL_INT (campaign));
  if (roll == NULL)
    return;

  options = g_strjoinv (",", (char **) roll->options->pdata);
  g_array_append_vals (rows, &(RollRow){ *roll, *roll->throw, options }, 1);
  mt_rows_write (database, &roll_layout, owner, rows, NULL);
  mt_rows_write (database, &die_layout, owner, roll->throw->dice, NULL);
  mt_rows_write (database, &use_layout, owner, roll->uses, NULL);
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
  write_parts (database, campaign_parts, G_N_ELEMENTS (campaign_parts), (MtOwner){ id }, campaign,
               before);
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
  for (gsize i = 0; i < G_N_ELEMENTS (character_parts); i++)
    if (g_str_equal (character_parts[i].layout.table, table))
      return TRUE;
  return g_str_equal (table, "characters");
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

static const char *const *
find_choices (const MtLayout *layout, const char *table, const char *name)
{
  if (g_str_equal (layout->table, table))
    for (const MtRowColumn *column = layout->columns; column->name != NULL; column++)
      if (g_str_equal (column->name, name))
        return column->names;
  return NULL;
}

const char *const *
mt_store_list_choices (const char *table, const char *column)
{
  const char *const *choices = find_choices (&roll_layout, table, column);

  if (choices == NULL)
    choices = find_choices (&die_layout, table, column);
  for (gsize i = 0; i < G_N_ELEMENTS (character_parts) && choices == NULL; i++)
    choices = find_choices (&character_parts[i].layout, table, column);
  return choices;
}
