#include "store/database/mt-database-private.h"

#include <glib/gi18n.h>

#include "base/mt-error.h"

sqlite3 *
mt_database_get_handle (MtDatabase *database)
{
  return database->handle;
}

/* These syncs come after the commit, so the commit may be in the file although they failed. */
static gboolean
leaves_commit_in_doubt (const MtDatabase *database, int result)
{
  return result == SQLITE_IOERR_DIR_FSYNC
         || (result == SQLITE_IOERR_FSYNC && database->is_in_wal_mode);
}

static char *
explain (const MtDatabase *database, int result)
{
  const char *path = database->shown_path;

  if (leaves_commit_in_doubt (database, result))
    return g_strdup_printf (_ ("The disk failed while %s was being written. Check after the next "
                               "start whether this change is there."),
                            path);

  switch (result & 0xff)
    {
    case SQLITE_FULL:
      return g_strdup_printf (
          _ ("The disk is full, so nothing was changed. Make room beside %s and try again."), path);
    case SQLITE_IOERR:
      return g_strdup_printf (
          _ ("The disk failed to read or write %s, so nothing was changed. It may be full."), path);
    case SQLITE_READONLY:
      return g_strdup_printf (_ ("%s is read-only, so nothing was changed."), path);
    case SQLITE_BUSY:
      return g_strdup_printf (_ ("Another program is keeping %s busy, so nothing was changed."),
                              path);
    case SQLITE_CANTOPEN:
      return g_strdup_printf (_ ("%s cannot be opened: %s."), path,
                              g_strerror (sqlite3_system_errno (database->handle)));
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT:
      return g_strdup_printf (_ ("%s is damaged."), path);
    default:
      return g_strdup_printf (_ ("The database %s failed: %s."), path,
                              sqlite3_errcode (database->handle) == result
                                  ? sqlite3_errmsg (database->handle)
                                  : sqlite3_errstr (result));
    }
}

gboolean
mt_database_check (MtDatabase *database, int result)
{
  if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
    {
      const gboolean is_damage = (result & 0xff) == SQLITE_CORRUPT || result == SQLITE_NOTADB;
      g_autofree char *message = explain (database, result);

      database->is_damaged |= is_damage;
      database->is_in_doubt |= leaves_commit_in_doubt (database, result);
      mt_database_fail (
          database,
          g_error_new_literal (MT_ERROR, is_damage ? MT_ERROR_DAMAGED : MT_ERROR_STORAGE, message));
    }
  return mt_database_is_well (database);
}

gboolean
mt_database_is_well (const MtDatabase *database)
{
  return database->failure == NULL;
}

void
mt_database_fail (MtDatabase *database, GError *error)
{
  if (database->failure == NULL)
    database->failure = error;
  else
    g_error_free (error);
}

void
mt_database_run_script (MtDatabase *database, const char *sql)
{
  if (mt_database_is_well (database))
    mt_database_check (database, sqlite3_exec (database->handle, sql, NULL, NULL, NULL));
}

static gboolean
is_taken_over (MtDatabase *database)
{
  return database->version != 0
         && mt_database_ask (database, "PRAGMA user_version") != database->version;
}

static void
begin (MtDatabase *database, const char *sql)
{
  mt_database_run_script (database, sql);
  if (is_taken_over (database))
    mt_database_fail (
        database,
        g_error_new (MT_ERROR, MT_ERROR_STORAGE,
                     _ ("Another version of Mettle has taken %s over, so nothing was changed."),
                     database->shown_path));
}

void
mt_database_begin_reading (MtDatabase *database)
{
  begin (database, "BEGIN");
}

void
mt_database_begin_writing (MtDatabase *database)
{
  if (database->is_damaged)
    mt_database_check (database, SQLITE_CORRUPT);
  mt_database_check (database, database->write_refusal);
  begin (database, "BEGIN IMMEDIATE");
  /* A write to a file that was renamed or deleted would be lost. */
  if (mt_database_has_moved (database))
    mt_database_fail (database,
                      g_error_new (MT_ERROR, MT_ERROR_STORAGE,
                                   _ ("%s has been moved or deleted, so nothing was changed."),
                                   database->shown_path));
  mt_database_set_writing (database, mt_database_is_well (database));
}

static gboolean
in_transaction (const MtDatabase *database)
{
  return database->handle != NULL && !sqlite3_get_autocommit (database->handle);
}

static void
reset_statement (gpointer sql, gpointer statement, gpointer data)
{
  sqlite3_reset (statement);
}

gboolean
mt_database_end (MtDatabase *database, GError **error)
{
  g_hash_table_foreach (database->statements, reset_statement, NULL);
  if (in_transaction (database))
    mt_database_run_script (database, "COMMIT");
  if (in_transaction (database))
    sqlite3_exec (database->handle, "ROLLBACK", NULL, NULL, NULL);

  if (database->is_writing)
    mt_database_note_file_status (database);
  mt_database_set_writing (database, FALSE);

  if (mt_database_is_well (database))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&database->failure));
  return FALSE;
}

static int
bind (sqlite3_stmt *statement, int place, const MtSqlValue *value)
{
  if (value->type == SQLITE_INTEGER)
    return sqlite3_bind_int64 (statement, place, value->number);
  if (value->type == SQLITE_TEXT)
    return sqlite3_bind_text (statement, place, value->data, -1, SQLITE_STATIC);
  return sqlite3_bind_blob64 (statement, place, value->data, value->length, SQLITE_STATIC);
}

/* Every statement is valid for the tables of its version, so such an error means that the tables
 * are damaged. */
static int
prepare (MtDatabase *database, const char *sql, sqlite3_stmt **statement)
{
  const int result = sqlite3_prepare_v2 (database->handle, sql, -1, statement, NULL);

  return result == SQLITE_ERROR && database->version != 0 && !is_taken_over (database)
             ? SQLITE_CORRUPT
             : result;
}

sqlite3_stmt *
mt_database_query_values (MtDatabase *database, const char *sql, const MtSqlValue *values)
{
  sqlite3_stmt *statement = g_hash_table_lookup (database->statements, sql);

  if (!mt_database_is_well (database))
    return NULL;
  if (statement == NULL)
    {
      if (!mt_database_check (database, prepare (database, sql, &statement)))
        return NULL;
      g_hash_table_insert (database->statements, g_strdup (sql), statement);
    }

  sqlite3_reset (statement);
  for (int i = 0; values != NULL && values[i].type != 0; i++)
    mt_database_check (database, bind (statement, i + 1, &values[i]));
  return statement;
}

gboolean
mt_database_step (MtDatabase *database, sqlite3_stmt *statement)
{
  const int result = mt_database_is_well (database) ? sqlite3_step (statement) : SQLITE_DONE;

  return mt_database_check (database, result) && result == SQLITE_ROW;
}

gint64
mt_database_finish (MtDatabase *database, sqlite3_stmt *statement)
{
  gint64 number = 0;

  for (gboolean first = TRUE; mt_database_step (database, statement); first = FALSE)
    if (first)
      number = sqlite3_column_int64 (statement, 0);
  return number;
}

gint64
mt_database_ask (MtDatabase *database, const char *sql)
{
  return mt_database_finish (database, mt_database_query_values (database, sql, NULL));
}

static gboolean
is_declared_not_null (sqlite3_stmt *statement, int column)
{
  const char *table = sqlite3_column_table_name (statement, column);
  int not_null = FALSE;

  if (table != NULL)
    sqlite3_table_column_metadata (sqlite3_db_handle (statement), NULL, table,
                                   sqlite3_column_origin_name (statement, column), NULL, NULL,
                                   &not_null, NULL, NULL);
  return not_null;
}

const char *
mt_database_get_text (sqlite3_stmt *statement, int column)
{
  const char *text = (const char *) sqlite3_column_text (statement, column);

  return text == NULL && is_declared_not_null (statement, column) ? "" : text;
}

char *
mt_database_dup_text (sqlite3_stmt *statement, int column)
{
  const char *text = mt_database_get_text (statement, column);

  return text != NULL ? g_utf8_make_valid (text, -1) : NULL;
}
