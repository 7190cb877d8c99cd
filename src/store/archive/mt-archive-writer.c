#include "store/archive/mt-archive-writer.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "store/archive/mt-archive-tree.h"
#include "json/mt-json.h"

/* What a character's archive has of the campaign. The rest may be the game master's secret. */
static const char *const kept_with_character[] = {
  "name", "game", "last_id", "campaign_games", "campaign_traits", "characters", "portraits", NULL,
};

typedef struct
{
  MtDatabase *database;
  GString *json;
  gboolean one_character;
} Writer;

static void write_row (Writer *writer, const MtArchiveTable *table, MtArchivePlace place,
                       sqlite3_stmt *row, int depth);

/* Starts an item, on a line of its own unless @depth is 0. */
static void
start_item (GString *json, int depth)
{
  const gboolean is_first = strchr ("{[", json->str[json->len - 1]) != NULL;

  if (!is_first)
    g_string_append (json, depth > 0 ? "," : ", ");
  if (depth > 0)
    g_string_append_printf (json, "\n%*s", 2 * depth, "");
}

static void
start_member (GString *json, const char *key, int depth)
{
  start_item (json, depth);
  mt_json_append_text (json, key);
  g_string_append (json, ": ");
}

/* Closes what holds items at @depth. */
static void
end_items (GString *json, char closer, int depth)
{
  if (depth > 0)
    g_string_append_printf (json, "\n%*s", 2 * (depth - 1), "");
  g_string_append_c (json, closer);
}

static void
write_value (GString *json, sqlite3_stmt *row, int column)
{
  g_autofree char *base64 = NULL;

  switch (sqlite3_column_type (row, column))
    {
    case SQLITE_INTEGER:
      g_string_append_printf (json, "%lld", sqlite3_column_int64 (row, column));
      break;
    case SQLITE_BLOB:
      base64 =
          g_base64_encode (sqlite3_column_blob (row, column), sqlite3_column_bytes (row, column));
      mt_json_append_text (json, base64);
      break;
    default:
      mt_json_append_text (json, (const char *) sqlite3_column_text (row, column));
    }
}

/* Writes the table as a member at @depth, unless it has no rows. */
static void
write_table (Writer *writer, const char *key, const MtArchiveTable *table, MtArchivePlace place,
             int depth)
{
  sqlite3_stmt *row = mt_archive_select (writer->database, table, place);
  GString *json = writer->json;

  if (!mt_database_step (writer->database, row))
    return;
  start_member (json, key, depth);
  if (table->form == MT_FORM_OBJECT)
    {
      write_row (writer, table, place, row, depth + 1);
      return;
    }

  g_string_append_c (json, table->form == MT_FORM_MAP ? '{' : '[');
  do
    if (table->form == MT_FORM_MAP)
      {
        start_member (json, (const char *) sqlite3_column_text (row, 0), depth + 1);
        write_value (json, row, 1);
      }
    else
      {
        start_item (json, depth + 1);
        write_row (writer, table, place, row, depth + 2);
      }
  while (mt_database_step (writer->database, row));
  end_items (json, table->form == MT_FORM_MAP ? '}' : ']', depth + 1);
}

static gboolean
is_wanted (const Writer *writer, const MtArchiveTable *table, const char *key)
{
  return !writer->one_character || !g_str_equal (table->name, "campaigns")
         || mt_text_list_has (kept_with_character, key);
}

static void
write_row (Writer *writer, const MtArchiveTable *table, MtArchivePlace place, sqlite3_stmt *row,
           int depth)
{
  if (table->children->len == 0)
    depth = 0;

  g_string_append_c (writer->json, '{');
  for (int i = 0; i < (int) table->columns->len; i++)
    {
      const char *name = g_array_index (table->columns, MtArchiveColumn, i).name;

      if (sqlite3_column_type (row, i) == SQLITE_NULL || !is_wanted (writer, table, name))
        continue;
      start_member (writer->json, name, depth);
      write_value (writer->json, row, i);
    }
  MT_EACH (const MtArchiveTable, child, table->children)
    if (is_wanted (writer, table, child->name))
      write_table (writer, child->name, child, mt_archive_descend (table, place, row), depth);
  end_items (writer->json, '}', depth);
}

GBytes *
mt_archive_write_rows (MtDatabase *database, int campaign, int character)
{
  g_autoptr (MtArchiveTable) tree = mt_archive_tree_new (database);
  Writer writer = { database, g_string_new (NULL), character != 0 };

  g_string_printf (writer.json,
                   "{\n  \"format\": \"" MT_ARCHIVE_FORMAT "\",\n  \"version\": %d,\n"
                   "  \"kind\": \"%s\"",
                   (int) mt_database_ask (database, "PRAGMA user_version"),
                   character != 0 ? "character" : "campaign");
  write_table (&writer, "campaign", tree, (MtArchivePlace){ campaign, character }, 1);
  g_string_append (writer.json, "\n}\n");
  return g_string_free_to_bytes (writer.json);
}
