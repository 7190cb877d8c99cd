#include "store/archive/mt-archive-reader.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "store/archive/mt-archive-bounds.h"
#include "store/database/mt-schema.h"

typedef struct
{
  MtDatabase *database;
  GCancellable *cancellable;
  GPtrArray *blobs; /* those of the row being read */
} Reader;

typedef struct
{
  Reader *reader;
  const MtArchiveTable *table;
  MtArchivePlace place;
  MtJsonObject *parent;
} List;

static void read_table (Reader *reader, const MtArchiveTable *table, MtArchivePlace place,
                        MtJsonObject *parent);

static gboolean
check_length (MtJsonObject *object, const char *key, const char *text, MtBounds bounds)
{
  const glong length = g_utf8_strlen (text, -1);

  if (length >= bounds.min && length <= bounds.max)
    return TRUE;
  mt_json_fault (object, key, _ ("The length of this text must be from %d to %d."),
                 (int) bounds.min, (int) bounds.max);
  return FALSE;
}

static MtSqlValue
read_value (Reader *reader, const MtArchiveTable *table, const MtArchiveColumn *column,
            MtJsonObject *object, const char *key)
{
  const MtStoredColumn *described = mt_archive_describe_column (table, column);
  const MtBounds bounds = described->bounds;
  const char *text = NULL;
  guchar *blob = NULL;
  gsize size = 0;

  if (!column->required && !mt_json_has (object, key))
    return MT_SQL_TEXT (NULL);
  if (column->type == SQLITE_INTEGER)
    return MT_SQL_INT (mt_json_require_int64 (object, key, bounds.min, bounds.max));

  text = mt_json_require_text (object, key);
  if (described->choices != NULL)
    mt_json_get_choice (object, key, described->choices);
  if (!check_length (object, key, text, bounds) || column->type == SQLITE_TEXT)
    return MT_SQL_TEXT (text);

  blob = g_base64_decode (text, &size);
  g_ptr_array_add (reader->blobs, blob);
  return MT_SQL_BLOB (blob, size);
}

static gboolean
insert (Reader *reader, const MtArchiveTable *table, MtArchivePlace *place, guint position,
        const MtSqlValue *values, MtJsonObject *object)
{
  const int result = mt_archive_insert (reader->database, table, place, position, values);

  g_ptr_array_set_size (reader->blobs, 0);
  if (result != SQLITE_CONSTRAINT)
    return mt_database_check (reader->database, result);
  mt_json_fault (object, NULL, _ ("This entry repeats or contradicts another."));
  return FALSE;
}

static gboolean
read_row (Reader *reader, const MtArchiveTable *table, MtArchivePlace place, guint position,
          MtJsonObject *object)
{
  g_autofree MtSqlValue *values = g_new (MtSqlValue, table->columns->len + 1);

  for (guint i = 0; i < table->columns->len; i++)
    {
      const MtArchiveColumn *column = &g_array_index (table->columns, MtArchiveColumn, i);

      values[i] = read_value (reader, table, column, object, column->name);
    }
  if (!insert (reader, table, &place, position, values, object))
    return FALSE;

  MT_EACH (const MtArchiveTable, child, table->children)
    if (child->insert == NULL)
      mt_json_skip (object, child->name);
    else if (mt_json_has (object, child->name))
      read_table (reader, child, place, object);
  return !g_cancellable_is_cancelled (reader->cancellable);
}

static gboolean
check_count (const MtArchiveTable *table, MtJsonObject *parent, guint count)
{
  const int most = mt_archive_get_max_rows (table);

  if (count <= (guint) most)
    return TRUE;
  mt_json_fault (
      parent, table->name,
      ngettext ("This may hold at most %d entry.", "This may hold at most %d entries.", most),
      most);
  return FALSE;
}

static void
read_map (Reader *reader, const MtArchiveTable *table, MtArchivePlace place, MtJsonObject *parent)
{
  const MtArchiveColumn *columns = &g_array_index (table->columns, MtArchiveColumn, 0);
  MtJsonObject *map = mt_json_get_object (parent, table->name);
  const char *const *keys = mt_json_get_keys (map);

  if (!check_count (table, parent, g_strv_length ((char **) keys)))
    return;
  for (const char *const *key = keys; *key != NULL; key++)
    {
      const MtSqlValue values[] = { MT_SQL_TEXT (*key),
                                    read_value (reader, table, &columns[1], map, *key) };

      if (!check_length (map, NULL, *key, mt_archive_describe_column (table, &columns[0])->bounds)
          || !insert (reader, table, &place, 0, values, map))
        return;
    }
}

static gboolean
read_listed_row (MtJsonObject *object, guint position, gpointer data)
{
  const List *list = data;

  return check_count (list->table, list->parent, position + 1)
         && read_row (list->reader, list->table, list->place, position, object);
}

static void
read_table (Reader *reader, const MtArchiveTable *table, MtArchivePlace place, MtJsonObject *parent)
{
  if (table->form == MT_FORM_OBJECT)
    read_row (reader, table, place, 0, mt_json_get_object (parent, table->name));
  else if (table->form == MT_FORM_MAP)
    read_map (reader, table, place, parent);
  else
    mt_json_visit_list (parent, table->name, read_listed_row,
                        &(List){ reader, table, place, parent });
}

MtDatabase *
mt_archive_read_rows (MtJson *json, GCancellable *cancellable, GError **error)
{
  MtJsonObject *root = mt_json_get_root (json);
  const int version = mt_json_require_int (root, "version", 1, G_MAXINT);
  g_autoptr (GPtrArray) blobs = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MtDatabase) database = mt_schema_open_in_memory (version);
  g_autoptr (MtArchiveTable) tree = NULL;

  if (database == NULL)
    {
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                   _ ("This file has format version %d, from a newer Mettle. Update Mettle to "
                      "import it."),
                   version);
      return NULL;
    }

  mt_database_begin_writing (database);
  tree = mt_archive_tree_new (database);
  read_row (&(Reader){ database, cancellable, blobs }, tree, (MtArchivePlace){ 0 }, 0,
            mt_json_get_object (root, "campaign"));
  if (g_cancellable_set_error_if_cancelled (cancellable, error) || !mt_json_finish (json, error))
    return NULL;

  mt_schema_migrate (database);
  return mt_database_end (database, error) ? g_steal_pointer (&database) : NULL;
}
