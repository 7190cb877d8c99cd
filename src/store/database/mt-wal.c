#include "store/database/mt-wal.h"

#include <errno.h>

#include "store/database/mt-database-private.h"

/* @refusal is SQLite's code for why the file cannot be written. */
static void
reconnect_read_only (MtDatabase *database, int refusal)
{
  const gboolean has_log = mt_database_has_side_file (database, "-wal");

  /* In exclusive mode SQLite keeps the index in memory, and "unix-none" takes no real lock. */
  database->write_refusal = refusal;
  mt_database_disconnect (database, TRUE);
  mt_database_connect (database, has_log ? "?mode=ro&vfs=unix-none" : "?immutable=1", 0);
  mt_database_run_script (database, "PRAGMA locking_mode = EXCLUSIVE");
}

/* Returns whether @sql ran. Where the disk refuses it, the database goes on read-only. */
static gboolean
try_statement (MtDatabase *database, const char *sql)
{
  const int result = sqlite3_exec (database->handle, sql, NULL, NULL, NULL);
  const int code = result & 0xff;

  if (code == SQLITE_FULL || result == SQLITE_IOERR_SHMSIZE)
    reconnect_read_only (database, SQLITE_FULL);
  else if (code == SQLITE_IOERR || code == SQLITE_CANTOPEN || code == SQLITE_READONLY)
    reconnect_read_only (database, SQLITE_IOERR);
  return result == SQLITE_OK;
}

void
mt_wal_open (MtDatabase *database)
{
  database->is_in_wal_mode = TRUE;
  if (!mt_database_is_well (database))
    return;
  if (mt_database_is_read_only (database))
    reconnect_read_only (database, SQLITE_READONLY);
  else
    try_statement (database, "PRAGMA user_version");
}

void
mt_wal_convert (MtDatabase *database)
{
  if (!database->is_in_wal_mode || database->is_damaged || !mt_database_is_well (database)
      || mt_database_is_read_only (database) || mt_database_has_moved (database))
    return;
  if (try_statement (database, "PRAGMA journal_mode = DELETE"))
    database->is_in_wal_mode = FALSE;
  /* Even an attempt that the disk refused may have merged a part of the log. */
  if (!database->is_in_wal_mode || mt_database_is_read_only (database))
    mt_database_note_file_status (database);
}

void
mt_wal_set_aside_stray_log (MtDatabase *database, const char *stamp)
{
  g_autofree char *log = g_strconcat (database->path, "-wal", NULL);
  g_autofree char *aside = g_strconcat (database->path, "-stray-", stamp, "-wal", NULL);
  g_autofree char *index = g_strconcat (database->path, "-shm", NULL);

  if (g_rename (log, aside) != 0 && errno != ENOENT)
    mt_database_check (database, SQLITE_READONLY);
  else
    g_unlink (index);
}
