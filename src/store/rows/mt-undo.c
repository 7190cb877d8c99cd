#include "store/rows/mt-undo.h"

#include "store/rows/mt-campaign-rows.h"

void
mt_undo_write_change (MtDatabase *database, const MtChange *change, gint64 step)
{
  const int campaign = change->campaign->id;
  sqlite3_session *session = NULL;
  void *changeset = NULL;
  int size = 0;

  if (!mt_database_is_well (database)
      || !mt_database_check (
          database, sqlite3session_create (mt_database_get_handle (database), "main", &session)))
    return;
  mt_database_check (database, sqlite3session_attach (session, NULL));
  mt_store_write_change (database, change);
  if (mt_database_is_well (database))
    mt_database_check (database, sqlite3session_changeset (session, &size, &changeset));
  sqlite3session_delete (session);

  mt_database_run (database, "DELETE FROM undo WHERE campaign = ? AND undone",
                   MT_SQL_INT (campaign));
  mt_database_run (database, "INSERT INTO undo VALUES (?, ?, 0, ?)", MT_SQL_INT (step),
                   MT_SQL_INT (campaign), MT_SQL_BLOB (changeset, size));
  mt_database_run (
      database,
      "DELETE FROM undo WHERE campaign = ?1 AND undone = 0 AND step <= (SELECT step FROM undo"
      " WHERE campaign = ?1 AND undone = 0 ORDER BY step DESC LIMIT 1 OFFSET ?2)",
      MT_SQL_INT (campaign), MT_SQL_INT (MT_UNDO_DEPTH));
  sqlite3_free (changeset);
}

gint64
mt_undo_find_step (MtDatabase *database, int campaign, MtDirection direction)
{
  return mt_database_run (database,
                          direction == MT_UNDO
                              ? "SELECT max(step) FROM undo WHERE campaign = ? AND undone = 0"
                              : "SELECT min(step) FROM undo WHERE campaign = ? AND undone = 1",
                          MT_SQL_INT (campaign));
}

static void
collect_characters (MtDatabase *database, GBytes *changeset, GHashTable *touched)
{
  sqlite3_changeset_iter *each = NULL;

  if (!mt_database_check (database,
                          sqlite3changeset_start (&each, (int) g_bytes_get_size (changeset),
                                                  (void *) g_bytes_get_data (changeset, NULL))))
    return;

  while (sqlite3changeset_next (each) == SQLITE_ROW)
    {
      const char *table = NULL;
      sqlite3_value *character = NULL;
      int columns = 0;
      int operation = 0;

      sqlite3changeset_op (each, &table, &columns, &operation, NULL);
      if (mt_store_table_is_of_character (table)
          && (operation == SQLITE_INSERT ? sqlite3changeset_new : sqlite3changeset_old) (each, 1,
                                                                                         &character)
                 == SQLITE_OK
          && character != NULL)
        g_hash_table_add (touched, GINT_TO_POINTER (sqlite3_value_int (character)));
    }
  mt_database_check (database, sqlite3changeset_finalize (each));
}

static int
resolve_conflict (void *data, int conflict, sqlite3_changeset_iter *change)
{
  /* A changeset can conflict in two ways: a row is missing because its parent was deleted, or it
   * differs because a campaign was renamed when it was restored from the bin. */
  if (conflict == SQLITE_CHANGESET_NOTFOUND)
    return SQLITE_CHANGESET_OMIT;
  return conflict == SQLITE_CHANGESET_DATA ? SQLITE_CHANGESET_REPLACE : SQLITE_CHANGESET_ABORT;
}

GHashTable *
mt_undo_take_step (MtDatabase *database, gint64 step, MtDirection direction)
{
  sqlite3_stmt *row =
      mt_database_query (database, "SELECT changeset FROM undo WHERE step = ?", MT_SQL_INT (step));
  GHashTable *touched = g_hash_table_new (NULL, NULL);
  g_autoptr (GBytes) changeset = NULL;

  if (!mt_database_step (database, row))
    return touched;
  changeset = g_bytes_new (sqlite3_column_blob (row, 0), sqlite3_column_bytes (row, 0));
  sqlite3_reset (row);

  collect_characters (database, changeset, touched);
  if (mt_database_is_well (database))
    mt_database_check (
        database, sqlite3changeset_apply_v2 (
                      mt_database_get_handle (database), (int) g_bytes_get_size (changeset),
                      (void *) g_bytes_get_data (changeset, NULL), NULL, resolve_conflict, NULL,
                      NULL, NULL, direction == MT_UNDO ? SQLITE_CHANGESETAPPLY_INVERT : 0));
  mt_database_run (database, "UPDATE undo SET undone = ? WHERE step = ?",
                   MT_SQL_INT (direction == MT_UNDO), MT_SQL_INT (step));
  mt_database_run (database, "UPDATE steps SET undone = ? WHERE id = ?",
                   MT_SQL_INT (direction == MT_UNDO), MT_SQL_INT (step));
  return touched;
}
