#pragma once

#include <glib/gstdio.h>

#include "store/database/mt-database.h"

struct _MtDatabase
{
  sqlite3 *handle;
  char *path;
  char *shown_path;
  GHashTable *statements; /* SQL → sqlite3_stmt */
  GError *failure;
  gint64 version; /* at which it was adopted, or 0 */
  gboolean is_damaged;
  gboolean is_in_doubt; /* a commit that failed may be in the file all the same */
  gboolean is_in_wal_mode;
  int write_refusal;    /* SQLite's code for why the file had to be opened read-only, or 0 */
  GStatBuf file_status; /* at opening, or after this connection's latest write */
  gboolean is_writing;
  MtPatience patience;
  int waited_ms; /* for the present lock */
};

/* Opens the handle, with @parameters as in an SQLite URI: "" or "?key=value". */
void mt_database_connect (MtDatabase *database, const char *parameters, int flags);

/* Closes the handle. With @keeps_wal, a write-ahead log is not merged into the file. */
void mt_database_disconnect (MtDatabase *database, gboolean keeps_wal);

/* Notes the file's size and times, so that mt_database_is_outdated() sees only later changes. */
void mt_database_note_file_status (MtDatabase *database);

/* Whether the file whose name is the database's plus @ending has anything in it. */
gboolean mt_database_has_side_file (const MtDatabase *database, const char *ending);

/* SQLite's busy handler. */
int mt_database_wait_for_lock (void *data, int attempts);

/* Tells the waiting connections of other threads whether this one holds the write lock. */
void mt_database_set_writing (MtDatabase *database, gboolean is_writing);
