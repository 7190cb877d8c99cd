#include "store/archive/mt-archive-tree.h"

#include "base/mt-each.h"
#include "base/mt-text.h"

/* The campaign, the owner and the position come before a row's own values. */
#define FIRST_VALUE 3

/* What belongs to this copy of the database rather than to the campaign. */
static const char *const local_columns[] = { "opened", "deleted_at", NULL };
#define LOCAL_TABLES "'undo'"

/* The tables whose rows own others, and the column by which those name their owner. */
static const struct
{
  const char *table;
  const char *column;
} owners[] = {
  { "campaigns", NULL },
  { "characters", "character" },
  { "steps", "step" },
};

static gboolean
is_root (const MtArchiveTable *table)
{
  return g_str_equal (table->name, "campaigns");
}

static int
get_type (const char *declared)
{
  if (g_str_equal (declared, "TEXT"))
    return SQLITE_TEXT;
  return g_str_equal (declared, "BLOB") ? SQLITE_BLOB : SQLITE_INTEGER;
}

/* The SQL parameter for a column whose value follows from the row's place in the tree, or NULL for
 * any other column. */
static const char *
get_told_value (const char *name, const char *owner, gboolean in_key, gboolean is_whole_key)
{
  if (g_str_equal (name, "campaign"))
    return "?1";
  if (g_strcmp0 (name, owner) == 0)
    return "?2";
  if (in_key && g_str_equal (name, "position"))
    return "?3";
  return is_whole_key ? "NULL" : NULL;
}

static const char *
get_condition (const MtArchiveTable *table, const char *owner)
{
  /* The plus keeps SQLite from walking all of a campaign's events for each step. */
  if (owner != NULL)
    return g_str_equal (owner, "step") ? "+campaign = ?1 AND step = ?2"
                                       : "campaign = ?1 AND character = ?2";
  if (g_str_equal (table->name, "characters"))
    return "campaign = ?1 AND ?2 IN (0, id)";

  /* Other portraits are kept only for undo. */
  if (g_str_equal (table->name, "portraits"))
    return "campaign = ?1 AND hash IN"
           " (SELECT portrait FROM characters WHERE campaign = ?1 AND ?2 IN (0, id))";
  return is_root (table) ? "id = ?1 AND ?2 = ?2" : "campaign = ?1 AND ?2 = ?2";
}

/* The lists that a table's two statements are made of. */
typedef struct
{
  GString *selected;
  GString *key;
  GString *inserted;
  GString *values;
} Lists;

static void
read_columns (MtDatabase *database, MtArchiveTable *table, const char *owner, const Lists *lists)
{
  sqlite3_stmt *row = mt_database_query (
      database,
      "SELECT name, type, \"notnull\", dflt_value, pk, max (pk) OVER () FROM pragma_table_info (?)"
      " ORDER BY pk = 0, pk, cid",
      MT_SQL_TEXT (table->name));
  gboolean has_text_key = FALSE;
  guint own_keys = 0;

  while (mt_database_step (database, row))
    {
      const char *name = g_intern_string ((const char *) sqlite3_column_text (row, 0));
      const char *fallback = (const char *) sqlite3_column_text (row, 3);
      const gboolean in_key = sqlite3_column_int (row, 4) > 0;
      const char *told =
          get_told_value (name, owner, in_key, in_key && sqlite3_column_int (row, 5) == 1);
      const MtArchiveColumn column = { name, get_type ((const char *) sqlite3_column_text (row, 1)),
                                       sqlite3_column_int (row, 2) && fallback == NULL };
      g_autofree char *quoted = g_strdup_printf ("\"%s\"", name);
      g_autofree char *value =
          g_strdup_printf ("coalesce (?%u, %s)", FIRST_VALUE + table->columns->len + 1,
                           fallback != NULL ? fallback : "NULL");

      if (is_root (table) && mt_text_list_has (local_columns, name))
        continue;
      mt_text_append_item (lists->inserted, ", ", quoted);
      mt_text_append_item (lists->values, ", ", told != NULL ? told : value);
      if (in_key)
        mt_text_append_item (lists->key, ", ", quoted);
      if (in_key && !g_str_equal (name, "campaign") && g_strcmp0 (name, owner) != 0)
        {
          own_keys++;
          has_text_key = column.type == SQLITE_TEXT;
        }
      if (told == NULL)
        {
          g_string_append_printf (lists->selected, "%s, ", quoted);
          g_array_append_val (table->columns, column);
        }
    }

  if (own_keys == 0 || is_root (table))
    table->form = MT_FORM_OBJECT;
  else
    table->form =
        own_keys == 1 && has_text_key && table->columns->len == 2 ? MT_FORM_MAP : MT_FORM_LIST;
}

/* The tables whose rows go when a row of @parent does. One that refers to both a character and
 * the campaign is the character's only if that is in its key. */
static GStrv
list_children (MtDatabase *database, const char *parent)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  sqlite3_stmt *row = mt_database_query (
      database,
      "SELECT t.name FROM sqlite_schema AS t WHERE t.type = 'table'"
      " AND t.name NOT IN (" LOCAL_TABLES ")"
      " AND EXISTS (SELECT 1 FROM pragma_foreign_key_list (t.name))"
      " AND ? = CASE"
      "  WHEN EXISTS (SELECT 1 FROM pragma_table_info (t.name) WHERE name = 'character' AND pk = 2)"
      "  THEN 'characters'"
      "  WHEN EXISTS (SELECT 1 FROM pragma_foreign_key_list (t.name) WHERE \"table\" = 'steps')"
      "  THEN 'steps' ELSE 'campaigns' END"
      " ORDER BY t.rowid",
      MT_SQL_TEXT (parent));

  while (mt_database_step (database, row))
    g_strv_builder_add (names, (const char *) sqlite3_column_text (row, 0));
  return g_strv_builder_end (names);
}

/* Programs that were written for version 1 look for a character's `boosts`. So the boosts that its
 * columns can describe are repeated in that form. */
static MtArchiveTable *
former_boosts_new (void)
{
  static const char *const columns[] = { "id",     "label",      "trait",      "kind",
                                         "amount", "unit",       "units_left", "pool",
                                         "free",   "refundable", "anchor" };
  MtArchiveTable *table = g_new0 (MtArchiveTable, 1);

  table->name = g_intern_static_string ("boosts");
  table->form = MT_FORM_LIST;
  table->columns = g_array_new (FALSE, FALSE, sizeof (MtArchiveColumn));
  table->children = g_ptr_array_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    g_array_append_vals (table->columns, &(MtArchiveColumn){ g_intern_static_string (columns[i]) },
                         1);
  table->select = g_strdup (
      "SELECT id, label, nullif (effect ->> 1, ''), coalesce (nullif (effect ->> 0, ''), 'label'),"
      " coalesce (CAST (effect ->> 2 AS INTEGER), 0), unit, units_left, pool, free, refundable, anchor"
      " FROM (SELECT *, '[' || replace (json_quote (effects), '|', '\",\"') || ']' AS effect"
      "  FROM entries WHERE campaign = ?1 AND character = ?2 AND kind = 'boost' AND switched_on)"
      " WHERE effects = '' OR (effects GLOB '*||' AND effects NOT GLOB 'rolls|[^|]*'"
      "  AND effect ->> 2 = CAST (CAST (effect ->> 2 AS INTEGER) AS TEXT))"
      " ORDER BY position");
  return table;
}

static MtArchiveTable *
table_new (MtDatabase *database, const char *name, const char *owner)
{
  MtArchiveTable *table = g_new0 (MtArchiveTable, 1);
  g_autoptr (GString) selected = g_string_new (NULL);
  g_autoptr (GString) key = g_string_new (NULL);
  g_autoptr (GString) inserted = g_string_new (NULL);
  g_autoptr (GString) values = g_string_new (NULL);

  table->name = g_intern_string (name);
  table->columns = g_array_new (FALSE, FALSE, sizeof (MtArchiveColumn));
  table->children = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_archive_tree_free);
  read_columns (database, table, owner, &(Lists){ selected, key, inserted, values });

  for (gsize i = 0; i < G_N_ELEMENTS (owners); i++)
    if (g_str_equal (name, owners[i].table))
      {
        g_auto (GStrv) children = list_children (database, name);

        for (char **child = children; *child != NULL; child++)
          {
            if (g_str_equal (*child, "limits")
                && !g_strv_contains ((const char *const *) children, "boosts"))
              g_ptr_array_add (table->children, former_boosts_new ());
            g_ptr_array_add (table->children, table_new (database, *child, owners[i].column));
          }
      }

  table->select = g_strdup_printf ("SELECT %s%s FROM \"%s\" WHERE %s ORDER BY %s", selected->str,
                                   table->children->len > 0 ? "id" : "0", name,
                                   get_condition (table, owner), key->str);
  table->insert =
      g_strdup_printf ("INSERT INTO \"%s\" (%s) VALUES (%s)", name, inserted->str, values->str);
  return table;
}

MtArchiveTable *
mt_archive_tree_new (MtDatabase *database)
{
  return table_new (database, "campaigns", NULL);
}

void
mt_archive_tree_free (MtArchiveTable *tree)
{
  g_array_unref (tree->columns);
  g_ptr_array_unref (tree->children);
  g_free (tree->select);
  g_free (tree->insert);
  g_free (tree);
}

sqlite3_stmt *
mt_archive_select (MtDatabase *database, const MtArchiveTable *table, MtArchivePlace place)
{
  return mt_database_query (database, table->select, MT_SQL_INT (place.campaign),
                            MT_SQL_INT (place.owner));
}

static MtArchivePlace
descend_to (const MtArchiveTable *table, MtArchivePlace place, gint64 id)
{
  return is_root (table) ? (MtArchivePlace){ id, place.owner }
                         : (MtArchivePlace){ place.campaign, id };
}

MtArchivePlace
mt_archive_descend (const MtArchiveTable *table, MtArchivePlace place, sqlite3_stmt *row)
{
  return descend_to (table, place, sqlite3_column_int64 (row, (int) table->columns->len));
}

int
mt_archive_insert (MtDatabase *database, const MtArchiveTable *table, MtArchivePlace *place,
                   guint position, const MtSqlValue *values)
{
  g_autofree MtSqlValue *all = g_new0 (MtSqlValue, FIRST_VALUE + table->columns->len + 1);
  sqlite3_stmt *statement = NULL;
  int result = SQLITE_OK;

  all[0] = MT_SQL_INT (place->campaign);
  all[1] = MT_SQL_INT (place->owner);
  all[2] = MT_SQL_INT (position);
  for (guint i = 0; i < table->columns->len; i++)
    all[FIRST_VALUE + i] = values[i];

  statement = mt_database_query_values (database, table->insert, all);
  if (!mt_database_is_well (database))
    return SQLITE_ABORT;
  result = sqlite3_step (statement);

  /* A character brings its id, and other owners are given one. RETURNING is much slower. */
  if (table->children->len > 0)
    *place = descend_to (table, *place,
                         g_str_equal (table->name, "characters")
                             ? values[0].number
                             : sqlite3_last_insert_rowid (mt_database_get_handle (database)));
  return result;
}

static MtSqlValue
get_value (sqlite3_stmt *row, int column)
{
  if (sqlite3_column_type (row, column) == SQLITE_INTEGER)
    return MT_SQL_INT (sqlite3_column_int64 (row, column));
  if (sqlite3_column_type (row, column) == SQLITE_BLOB)
    return MT_SQL_BLOB (sqlite3_column_blob (row, column), sqlite3_column_bytes (row, column));
  return MT_SQL_TEXT (sqlite3_column_text (row, column));
}

/* Returns where the children of the last row went. */
static MtArchivePlace
copy_rows (const MtArchiveTable *table, MtDatabase *from, MtArchivePlace source, MtDatabase *to,
           MtArchivePlace target)
{
  g_autofree MtSqlValue *values = g_new0 (MtSqlValue, table->columns->len + 1);
  sqlite3_stmt *row = mt_archive_select (from, table, source);
  MtArchivePlace below = target;

  for (guint position = 0; mt_database_is_well (to) && mt_database_step (from, row); position++)
    {
      for (guint i = 0; i < table->columns->len; i++)
        values[i] = get_value (row, (int) i);
      below = target;
      mt_database_check (to, mt_archive_insert (to, table, &below, position, values));
      MT_EACH (const MtArchiveTable, child, table->children)
        if (child->insert != NULL)
          copy_rows (child, from, mt_archive_descend (table, source, row), to, below);
    }
  return below;
}

int
mt_archive_copy (MtDatabase *from, int campaign, MtDatabase *to, const char *name)
{
  g_autoptr (MtArchiveTable) tree = mt_archive_tree_new (from);
  GError *error = NULL;
  MtArchivePlace copy;

  mt_database_run_script (to, "PRAGMA defer_foreign_keys = ON");
  copy = copy_rows (tree, from, (MtArchivePlace){ campaign }, to, (MtArchivePlace){ 0 });
  mt_database_run (to, "UPDATE campaigns SET name = ? WHERE id = ?", MT_SQL_TEXT (name),
                   MT_SQL_INT (copy.campaign));
  if (!mt_database_end (from, &error))
    mt_database_fail (to, error);
  return (int) copy.campaign;
}
