#include "store/rows/mt-rows.h"

#define MAX_KEY_COLUMNS 3

static MtSqlValue
get_value (const MtRowColumn *column, gconstpointer row)
{
  if (column->type == MT_COLUMN_INT)
    return MT_SQL_INT (G_STRUCT_MEMBER (int, row, column->offset));
  if (column->type == MT_COLUMN_ENUM)
    return MT_SQL_TEXT (column->names[G_STRUCT_MEMBER (int, row, column->offset)]);
  return MT_SQL_TEXT (G_STRUCT_MEMBER (const char *, row, column->offset));
}

/* A table names the same few ids thousands of times, and interning takes a lock that GTK wants. */
static const char *
read_id (sqlite3_stmt *statement, int place, GHashTable *seen)
{
  const char *text = mt_database_get_text (statement, place);
  const char *id = text != NULL ? g_hash_table_lookup (seen, text) : NULL;
  g_autofree char *valid = NULL;

  if (text == NULL || id != NULL)
    return id;

  valid = mt_database_dup_text (statement, place);
  id = g_intern_string (valid);
  g_hash_table_add (seen, (gpointer) id);
  return id;
}

static void
set_value (const MtRowColumn *column, gpointer row, sqlite3_stmt *statement, int place,
           GHashTable *seen)
{

  switch (column->type)
    {
    case MT_COLUMN_INT:
      G_STRUCT_MEMBER (int, row, column->offset) = sqlite3_column_int (statement, place);
      break;
    case MT_COLUMN_ID:
      G_STRUCT_MEMBER (const char *, row, column->offset) = read_id (statement, place, seen);
      break;
    case MT_COLUMN_TEXT:
      G_STRUCT_MEMBER (char *, row, column->offset) = mt_database_dup_text (statement, place);
      break;
    case MT_COLUMN_ENUM:
      for (int i = 0; column->names[i] != NULL; i++)
        if (g_strcmp0 (column->names[i], read_id (statement, place, seen)) == 0)
          G_STRUCT_MEMBER (int, row, column->offset) = i;
      break;
    }
}

static gconstpointer
row_at (const MtLayout *layout, const GArray *rows, guint index)
{
  return rows->data + index * layout->size;
}

static gboolean
rows_equal (const MtLayout *layout, const GArray *rows, const GArray *others)
{
  if (rows->len != (others != NULL ? others->len : 0))
    return FALSE;

  for (guint i = 0; i < rows->len; i++)
    for (const MtRowColumn *column = layout->columns; column->name != NULL; column++)
      {
        const MtSqlValue one = get_value (column, row_at (layout, rows, i));
        const MtSqlValue other = get_value (column, row_at (layout, others, i));

        if (one.number != other.number || g_strcmp0 (one.data, other.data) != 0)
          return FALSE;
      }
  return TRUE;
}

static GString *
list_columns (const MtLayout *layout)
{
  GString *list = g_string_new (NULL);

  for (const MtRowColumn *column = layout->columns; column->name != NULL; column++)
    g_string_append_printf (list, ", \"%s\"", column->name);
  return list;
}

static void
insert (MtDatabase *database, const MtLayout *layout, MtOwner owner, gconstpointer row,
        guint position)
{
  MtSqlValue values[MAX_KEY_COLUMNS + MT_MAX_COLUMNS] = { MT_SQL_INT (owner.campaign) };
  g_autoptr (GString) columns = list_columns (layout);
  g_autoptr (GString) sql = g_string_new (NULL);
  gsize count = 1;

  if (layout->of_character)
    values[count++] = MT_SQL_INT (owner.character);
  if (layout->ordered)
    values[count++] = MT_SQL_INT (position);
  for (const MtRowColumn *column = layout->columns; column->name != NULL; column++)
    values[count++] = get_value (column, row);

  g_string_printf (sql, "INSERT INTO %s (campaign%s%s%s) VALUES (?", layout->table,
                   layout->of_character ? ", character" : "", layout->ordered ? ", position" : "",
                   columns->str);
  while (--count > 0)
    g_string_append (sql, ", ?");
  g_string_append_c (sql, ')');
  mt_database_finish (database, mt_database_query_values (database, sql->str, values));
}

void
mt_rows_write (MtDatabase *database, const MtLayout *layout, MtOwner owner, const GArray *rows,
               const GArray *earlier)
{
  g_autofree char *sql = NULL;

  if (rows_equal (layout, rows, earlier))
    return;

  sql = g_strdup_printf ("DELETE FROM %s WHERE campaign = ? AND %s = ?", layout->table,
                         layout->of_character ? "character" : "0");
  mt_database_run (database, sql, MT_SQL_INT (owner.campaign), MT_SQL_INT (owner.character));
  for (guint i = 0; i < rows->len; i++)
    insert (database, layout, owner, row_at (layout, rows, i), i);
}

void
mt_rows_read (MtDatabase *database, const MtLayout *layout, MtOwner owner, MtRowFunc take,
              gpointer data)
{
  const char *character = layout->of_character ? "character" : "0";
  g_autoptr (GString) columns = list_columns (layout);
  g_autofree char *sql = g_strdup_printf (
      "SELECT %s%s FROM %s WHERE campaign = ? AND %s BETWEEN ? AND ? ORDER BY 1, %s", character,
      columns->str, layout->table, character, layout->ordered ? "position" : "2");
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree gpointer row = g_malloc (layout->size);
  sqlite3_stmt *statement =
      mt_database_query (database, sql, MT_SQL_INT (owner.campaign), MT_SQL_INT (owner.character),
                         MT_SQL_INT (owner.character != 0 ? owner.character : G_MAXINT));

  while (mt_database_step (database, statement))
    {
      memset (row, 0, layout->size);

      for (int i = 0; layout->columns[i].name != NULL; i++)
        set_value (&layout->columns[i], row, statement, i + 1, seen);
      take (sqlite3_column_int (statement, 0), row, data);
    }
}

void
mt_rows_discard (const MtLayout *layout, gpointer row)
{
  for (const MtRowColumn *column = layout->columns; column->name != NULL; column++)
    if (column->type == MT_COLUMN_TEXT)
      g_free (G_STRUCT_MEMBER (char *, row, column->offset));
}
