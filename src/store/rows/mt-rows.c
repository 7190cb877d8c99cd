#include "store/rows/mt-rows.h"

#define MAX_KEY_COLUMNS 3

static MtSqlValue
get_value (const MtStoredColumn *column, gconstpointer row)
{
  if (column->type == MT_COLUMN_INT)
    return MT_SQL_INT (G_STRUCT_MEMBER (int, row, column->offset));
  if (column->type == MT_COLUMN_ENUM)
    return MT_SQL_TEXT (column->choices[G_STRUCT_MEMBER (int, row, column->offset)]);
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
set_value (const MtStoredColumn *column, gpointer row, sqlite3_stmt *statement, int place,
           GHashTable *seen)
{
  switch (column->type)
    {
    case MT_COLUMN_INT:
      G_STRUCT_MEMBER (int, row, column->offset) = sqlite3_column_int (statement, place);
      break;
    case MT_COLUMN_INTERNED:
      G_STRUCT_MEMBER (const char *, row, column->offset) = read_id (statement, place, seen);
      break;
    case MT_COLUMN_TEXT:
      G_STRUCT_MEMBER (char *, row, column->offset) = mt_database_dup_text (statement, place);
      break;
    case MT_COLUMN_ENUM:
      for (int i = 0; column->choices[i] != NULL; i++)
        if (g_strcmp0 (column->choices[i], read_id (statement, place, seen)) == 0)
          G_STRUCT_MEMBER (int, row, column->offset) = i;
      break;
    }
}

/* Such as `"spend", "points"`, with @prefix before each name. */
static void
append_columns (GString *sql, const MtRecordType *type, const char *prefix)
{
  for (const MtStoredColumn *column = type->columns; column->name != NULL; column++)
    {
      g_string_append (sql, column == type->columns ? "" : ", ");
      g_string_append (sql, prefix);
      g_string_append_c (sql, '"');
      g_string_append (sql, column->name);
      g_string_append_c (sql, '"');
    }
}

static gsize
count_columns (const MtRecordType *type)
{
  gsize count = 0;

  while (type->columns[count].name != NULL)
    count++;
  return count;
}

/* The SQL for the id of the character who owns a row, which is 0 for the campaign's own rows. */
static const char *
get_character_sql (MtRowOwner owner)
{
  return owner.character_column != NULL ? owner.character_column : "0";
}

static GString *
build_insert (const MtStoredList *list, MtRowOwner owner)
{
  GString *sql = g_string_new (NULL);
  gsize count = count_columns (list->record);

  g_string_printf (sql, "INSERT INTO %s (campaign, ", list->table);
  if (owner.character_column != NULL)
    {
      g_string_append (g_string_append (sql, owner.character_column), ", ");
      count++;
    }
  if (mt_stored_list_has_order (list))
    {
      g_string_append (sql, "position, ");
      count++;
    }
  append_columns (sql, list->record, "");
  g_string_append (sql, ") VALUES (?");
  for (gsize i = 0; i < count; i++)
    g_string_append (sql, ", ?");
  return g_string_append_c (sql, ')');
}

static void
run_insert (MtDatabase *database, const char *sql, const MtStoredList *list, MtRowOwner owner,
            gconstpointer record, guint position)
{
  g_autofree MtSqlValue *values =
      g_new0 (MtSqlValue, MAX_KEY_COLUMNS + count_columns (list->record) + 1);
  gsize count = 0;

  values[count++] = MT_SQL_INT (owner.campaign);
  if (owner.character_column != NULL)
    values[count++] = MT_SQL_INT (owner.character);
  if (mt_stored_list_has_order (list))
    values[count++] = MT_SQL_INT (position);
  for (const MtStoredColumn *column = list->record->columns; column->name != NULL; column++)
    values[count++] = get_value (column, record);
  mt_database_finish (database, mt_database_query_values (database, sql, values));
}

void
mt_rows_insert (MtDatabase *database, const MtStoredList *list, MtRowOwner owner,
                const GArray *records)
{
  g_autoptr (GString) sql = records->len > 0 ? build_insert (list, owner) : NULL;

  for (guint i = 0; i < records->len; i++)
    run_insert (database, sql->str, list, owner, mt_records_get (list->record, records, i), i);
}

void
mt_rows_upsert (MtDatabase *database, const MtStoredList *list, MtRowOwner owner,
                gconstpointer record)
{
  g_autoptr (GString) sql = build_insert (list, owner);

  g_string_append (sql, " ON CONFLICT DO UPDATE SET (");
  append_columns (sql, list->record, "");
  g_string_append (sql, ") = (");
  append_columns (sql, list->record, "excluded.");
  g_string_append_c (sql, ')');
  run_insert (database, sql->str, list, owner, record, 0);
}

void
mt_rows_delete (MtDatabase *database, const MtStoredList *list, MtRowOwner owner)
{
  g_autofree char *sql = g_strdup_printf ("DELETE FROM %s WHERE campaign = ? AND %s = ?",
                                          list->table, get_character_sql (owner));

  mt_database_run (database, sql, MT_SQL_INT (owner.campaign), MT_SQL_INT (owner.character));
}

static GString *
build_select (const MtStoredList *list, MtRowOwner owner)
{
  const char *character = get_character_sql (owner);
  GString *sql = g_string_new (NULL);

  g_string_printf (sql, "SELECT %s, ", character);
  append_columns (sql, list->record, "");
  g_string_append_printf (sql, " FROM %s WHERE campaign = ? AND %s BETWEEN ? AND ? ORDER BY 1",
                          list->table, character);
  if (list->form != MT_LIST_OWN_ROW)
    g_string_append (sql, mt_stored_list_has_order (list) ? ", position" : ", 2");
  return sql;
}

void
mt_rows_read (MtDatabase *database, const MtStoredList *list, MtRowOwner owner, MtRowFunc take,
              gpointer data)
{
  const MtRecordType *type = list->record;
  g_autoptr (GString) sql = build_select (list, owner);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree gpointer record = g_malloc (type->size);
  sqlite3_stmt *statement = mt_database_query (
      database, sql->str, MT_SQL_INT (owner.campaign), MT_SQL_INT (owner.character),
      MT_SQL_INT (owner.character != 0 ? owner.character : G_MAXINT));

  while (mt_database_step (database, statement))
    {
      memset (record, 0, type->size);

      for (int i = 0; type->columns[i].name != NULL; i++)
        set_value (&type->columns[i], record, statement, i + 1, seen);
      take (sqlite3_column_int (statement, 0), record, data);
    }
}
