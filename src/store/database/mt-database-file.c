/* The part of the database that opens and closes its file, and notices changes from outside. */

/* For realpath(), and for file times in nanoseconds. */
#define _XOPEN_SOURCE 700

#include "store/database/mt-database-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "base/mt-error.h"

#define INSTRUCTIONS_BETWEEN_LOOKS 10000

char *
mt_database_resolve_path (const char *path)
{
  g_autofree char *real = realpath (path, NULL);

  return g_canonicalize_filename (real != NULL ? real : path, NULL);
}

gboolean
mt_database_has_side_file (const MtDatabase *database, const char *ending)
{
  g_autofree char *path = g_strconcat (database->path, ending, NULL);
  GStatBuf status;

  return g_stat (path, &status) == 0 && status.st_size > 0;
}

static gboolean
is_write_protected (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_access (path, R_OK) == 0 && (g_access (path, W_OK) != 0 || g_access (folder, W_OK) != 0);
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

/* Takes @path. */
static MtDatabase *
database_new (char *path)
{
  MtDatabase *database = g_new0 (MtDatabase, 1);

  database->path = path;
  database->shown_path = g_filename_display_name (path);
  database->statements =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize_statement);
  return database;
}

void
mt_database_connect (MtDatabase *database, const char *parameters, int flags)
{
  g_autofree char *escaped = g_uri_escape_string (database->path, "/", FALSE);
  g_autofree char *uri = g_strconcat ("file://", escaped, parameters, NULL);

  flags |= SQLITE_OPEN_READWRITE | SQLITE_OPEN_URI | SQLITE_OPEN_EXRESCODE;
  if (mt_database_check (database, sqlite3_open_v2 (uri, &database->handle, flags, NULL)))
    sqlite3_busy_handler (database->handle, mt_database_wait_for_lock, database);
}

void
mt_database_disconnect (MtDatabase *database, gboolean keeps_wal)
{
  if (database->handle != NULL && keeps_wal)
    sqlite3_db_config (database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  g_hash_table_remove_all (database->statements);
  sqlite3_close (g_steal_pointer (&database->handle));
  mt_database_set_writing (database, FALSE);
}

static MtDatabase *
open_with (const char *path, int flags, GError **error)
{
  g_autoptr (MtDatabase) database = database_new (mt_database_resolve_path (path));

  mt_database_note_file_status (database);
  mt_database_connect (database, is_write_protected (database->path) ? "?mode=ro" : "", flags);
  return mt_database_end (database, error) ? g_steal_pointer (&database) : NULL;
}

MtDatabase *
mt_database_open (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *shown = g_filename_display_name (path);
  const char *cause = NULL;

  if (g_mkdir_with_parents (folder, 0700) == 0)
    return open_with (path, SQLITE_OPEN_CREATE, error);

  cause = g_strerror (errno);
  g_set_error (error, MT_ERROR, MT_ERROR_STORAGE, _ ("The folder for %s cannot be made: %s."),
               shown, cause);
  return NULL;
}

MtDatabase *
mt_database_open_existing (const char *path, GError **error)
{
  return open_with (path, 0, error);
}

MtDatabase *
mt_database_open_in_memory (void)
{
  MtDatabase *database = database_new (g_strdup (":memory:"));

  mt_database_check (database, sqlite3_open (database->path, &database->handle));
  return database;
}

void
mt_database_close (MtDatabase *database)
{
  /* The last to close a file in WAL mode merges the log into whatever the file now holds. */
  const gboolean is_replaced = database->is_in_wal_mode && mt_database_is_outdated (database);
  const gboolean must_not_change = database->version == 0 || database->is_damaged;

  mt_database_disconnect (
      database, is_replaced || (must_not_change && mt_database_has_side_file (database, "-wal")));
  g_hash_table_unref (database->statements);
  g_clear_error (&database->failure);
  g_free (database->path);
  g_free (database->shown_path);
  g_free (database);
}

const char *
mt_database_get_path (const MtDatabase *database)
{
  return database->path;
}

const char *
mt_database_get_shown_path (const MtDatabase *database)
{
  return database->shown_path;
}

void
mt_database_adopt (MtDatabase *database, gint64 version)
{
  database->version = version;
}

gboolean
mt_database_is_damaged (const MtDatabase *database)
{
  return database->is_damaged;
}

void
mt_database_note_damage (MtDatabase *database)
{
  database->is_damaged = TRUE;
}

gboolean
mt_database_is_read_only (MtDatabase *database)
{
  return sqlite3_db_readonly (database->handle, "main") == 1;
}

gboolean
mt_database_has_moved (MtDatabase *database)
{
  int has_moved = FALSE;

  sqlite3_file_control (database->handle, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  return has_moved;
}

void
mt_database_note_file_status (MtDatabase *database)
{
  if (g_stat (database->path, &database->file_status) != 0)
    database->file_status = (GStatBuf){ 0 };
}

static gboolean
times_equal (struct timespec a, struct timespec b)
{
  return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

/* SQLite itself looks only at a counter in the header, which two copies of a file may share. */
gboolean
mt_database_is_outdated (MtDatabase *database)
{
  const GStatBuf *known = &database->file_status;
  GStatBuf now;

  return g_stat (database->path, &now) == 0
         && (database->is_in_doubt || mt_database_has_moved (database)
             || now.st_size != known->st_size || !times_equal (now.st_mtim, known->st_mtim)
             || !times_equal (now.st_ctim, known->st_ctim));
}

MtFileFacts
mt_database_peek (MtDatabase *database)
{
  MtFileFacts facts = { .has_wal = mt_database_has_side_file (database, "-wal"),
                        .has_journal = mt_database_has_side_file (database, "-journal") };
  sqlite3_file *file = NULL;
  sqlite3_int64 size = 0;

  /* Through SQLite's own descriptor: closing another would drop this process's locks. */
  sqlite3_file_control (database->handle, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  if (mt_database_check (database, file->pMethods->xFileSize (file, &size))
      && size >= (gint64) sizeof facts.header)
    mt_database_check (database,
                       file->pMethods->xRead (file, facts.header, sizeof facts.header, 0));
  facts.size = size;
  return facts;
}

static int
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

void
mt_database_verify (MtDatabase *database, GCancellable *cancellable)
{
  sqlite3_progress_handler (database->handle, INSTRUCTIONS_BETWEEN_LOOKS, is_cancelled,
                            cancellable);
  if (!mt_database_ask (database,
                        "SELECT integrity_check = 'ok' FROM pragma_integrity_check LIMIT 1")
      && mt_database_is_well (database))
    mt_database_check (database, SQLITE_CORRUPT);
  sqlite3_progress_handler (database->handle, 0, NULL, NULL);
}
