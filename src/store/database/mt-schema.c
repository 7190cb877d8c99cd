#include "store/database/mt-schema.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mt-error.h"
#include "store/backup/mt-backups.h"
#include "store/database/mt-wal.h"

#define APPLICATION_ID 0x4d74746c /* "Mttl" */

/* Of SQLite's header. */
#define MAGIC "SQLite format 3"
#define PAGE_SIZE_AT 16
#define JOURNAL_KIND_AT 18
#define VERSION_AT 60
#define OWNER_AT 68
#define ROLLBACK_JOURNAL 1
#define WRITE_AHEAD_LOG 2

/* data/schema/N.sql leads from version N − 1 to version N. NULL if there is no such version. */
static GBytes *
load_script (gint64 version)
{
  g_autofree char *path =
      g_strdup_printf ("/org/mettle/Mettle/schema/%" G_GINT64_FORMAT ".sql", version);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

gboolean
mt_schema_has_version (gint64 version)
{
  g_autoptr (GBytes) script = load_script (version);

  return script != NULL;
}

static void
refuse_as_foreign (MtDatabase *database)
{
  mt_database_fail (database,
                    g_error_new (MT_ERROR, MT_ERROR_STORAGE, _ ("%s is not a Mettle database."),
                                 mt_database_get_shown_path (database)));
}

static void
check_stamp (MtDatabase *database, gint64 owner, gint64 version)
{
  if (owner != APPLICATION_ID || version < 1)
    refuse_as_foreign (database);
  else if (!mt_schema_has_version (version))
    mt_database_fail (
        database, g_error_new (MT_ERROR, MT_ERROR_STORAGE,
                               _ ("%s was written by a newer Mettle. Update Mettle to open it."),
                               mt_database_get_shown_path (database)));
}

static gint64
read_number (const MtFileFacts *facts, int place, int length)
{
  gint64 number = 0;

  for (int i = 0; i < length; i++)
    number = number << 8 | facts->header[place + i];
  return number;
}

/* Judges a file that was there already before SQLite reads it. SQLite would roll back another
 * program's journal, take an emptied file for a new one, and fill a cut-off page with zeros. */
static void
check_header (MtDatabase *database, gboolean was_empty)
{
  const MtFileFacts facts = mt_database_peek (database);
  const gint64 owner = read_number (&facts, OWNER_AT, 4);
  const gint64 page_size = MAX (read_number (&facts, PAGE_SIZE_AT, 2), 1);

  if (memcmp (facts.header, MAGIC, sizeof MAGIC) != 0)
    {
      if (owner == APPLICATION_ID || facts.has_wal
          || mt_backups_exist (mt_database_get_path (database)))
        mt_database_check (database, SQLITE_CORRUPT);
      else if (!was_empty)
        refuse_as_foreign (database);
      return;
    }

  /* A new file's stamp may still be in its log. */
  if (owner != 0 || (facts.header[JOURNAL_KIND_AT] == ROLLBACK_JOURNAL && facts.size > page_size))
    check_stamp (database, owner, read_number (&facts, VERSION_AT, 4));
  if (!facts.has_wal && !facts.has_journal && facts.size % page_size != 0)
    mt_database_check (database, SQLITE_CORRUPT);

  if (facts.header[JOURNAL_KIND_AT] == WRITE_AHEAD_LOG)
    mt_wal_open (database);
  else if (facts.has_wal && mt_database_is_well (database))
    {
      g_autofree char *stamp = mt_backups_new_stamp ();

      mt_wal_set_aside_stray_log (database, stamp);
    }
}

gint64
mt_schema_read_version (MtDatabase *database)
{
  const gint64 version = mt_database_ask (database, "PRAGMA user_version");
  const gint64 owner = mt_database_ask (database, "PRAGMA application_id");

  if (owner != 0 || version != 0
      || mt_database_ask (database, "SELECT count(*) FROM sqlite_schema") != 0)
    check_stamp (database, owner, version);
  return version;
}

MtDatabase *
mt_schema_open_checked (const char *path, gboolean may_create, MtPatience patience, gint64 *version,
                        GError **error)
{
  GStatBuf status;
  const gboolean existed = g_stat (path, &status) == 0;
  g_autoptr (MtDatabase) database =
      may_create ? mt_database_open (path, error) : mt_database_open_existing (path, error);

  if (database == NULL)
    return NULL;
  mt_database_set_patience (database, patience);
  if (existed)
    check_header (database, status.st_size == 0);

  mt_database_run_script (database, "PRAGMA cell_size_check = ON");
  mt_database_begin_reading (database);
  *version = mt_schema_read_version (database);
  if (*version == 0 && !may_create)
    refuse_as_foreign (database);
  return mt_database_end (database, error) ? g_steal_pointer (&database) : NULL;
}

MtDatabase *
mt_schema_inspect (const char *path, GError **error)
{
  gint64 version = 0;

  return mt_schema_open_checked (path, FALSE, MT_PATIENCE_FULL, &version, error);
}

static gboolean
has_columns_of (MtDatabase *database, MtDatabase *model)
{
  sqlite3_stmt *row = mt_database_query_values (
      model,
      "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info (t.name) AS c"
      " WHERE t.type = 'table'",
      NULL);

  while (mt_database_step (model, row))
    if (sqlite3_table_column_metadata (mt_database_get_handle (database), "main",
                                       mt_database_get_text (row, 0), mt_database_get_text (row, 1),
                                       NULL, NULL, NULL, NULL, NULL)
        == SQLITE_ERROR)
      return FALSE;
  return TRUE;
}

/* Reads every page, and fails the database as damaged if one is wrong or a column is missing. */
static void
check_content (MtDatabase *database, GCancellable *cancellable)
{
  const int version = (int) mt_database_ask (database, "PRAGMA user_version");
  g_autoptr (MtDatabase) model = mt_schema_open_in_memory (version);

  /* SQLite finds nothing wrong with a file that has been emptied, or has lost a table. */
  mt_database_verify (database, cancellable);
  if (mt_database_is_well (database)
      && (version == 0 || (model != NULL && !has_columns_of (database, model))))
    mt_database_check (database, SQLITE_CORRUPT);
}

MtDatabase *
mt_schema_copy_checked (MtDatabase *database, GCancellable *cancellable, GError **error)
{
  g_autoptr (MtDatabase) copy = mt_database_copy_to_memory (database, cancellable, error);

  if (copy == NULL)
    return NULL;
  check_content (copy, cancellable);
  return mt_database_end (copy, error) ? g_steal_pointer (&copy) : NULL;
}

MtDatabase *
mt_schema_load (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (MtDatabase) database = mt_schema_inspect (path, error);

  return database != NULL ? mt_schema_copy_checked (database, cancellable, error) : NULL;
}

gboolean
mt_schema_verify (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (MtDatabase) copy = mt_schema_load (path, cancellable, error);

  return copy != NULL;
}

static void
migrate_up_to (MtDatabase *database, gint64 last)
{
  for (gint64 version = mt_schema_read_version (database) + 1;
       version <= last && mt_schema_has_version (version); version++)
    {
      g_autoptr (GBytes) script = load_script (version);
      g_autofree char *stamp = g_strdup_printf (
          "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID, (int) version);

      mt_database_run_script (database, g_bytes_get_data (script, NULL));
      /* A changeset silently does nothing once its table has another shape. */
      mt_database_run_script (database, "DELETE FROM undo");
      mt_database_run_script (database, stamp);
    }
}

void
mt_schema_migrate (MtDatabase *database)
{
  migrate_up_to (database, G_MAXINT);
}

MtDatabase *
mt_schema_open_in_memory (int version)
{
  MtDatabase *database = mt_schema_has_version (version) ? mt_database_open_in_memory () : NULL;

  if (database != NULL)
    {
      mt_database_run_script (database, "PRAGMA foreign_keys = ON");
      migrate_up_to (database, version);
    }
  return database;
}
