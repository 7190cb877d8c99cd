/* A thin layer over SQLite. After a failure every statement does nothing until mt_database_end()
 * reports it; that matters, as SQLite rolls back by itself when the disk is full, and later
 * statements would otherwise be committed one by one. */

#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

/* How long to wait for another process's lock. */
#define MT_DATABASE_PATIENCE_MS 5000

typedef struct _MtDatabase MtDatabase;

/* How long to wait for a lock. */
typedef enum
{
  MT_PATIENCE_FULL,  /* MT_DATABASE_PATIENCE_MS, and as long as another thread of Mettle writes */
  MT_PATIENCE_BRIEF, /* for work that can be left out, and must not hold the window up */
} MtPatience;

/* A value to bind: a number, or else @length bytes of text or blob, or else NULL. */
typedef struct
{
  int type; /* SQLITE_INTEGER and its like */
  gint64 number;
  gconstpointer data;
  gsize length;
} MtSqlValue;

#define MT_SQL_INT(number) ((MtSqlValue){ SQLITE_INTEGER, (number) })
#define MT_SQL_TEXT(text) ((MtSqlValue){ SQLITE_TEXT, 0, (text) })
#define MT_SQL_BLOB(data, length) ((MtSqlValue){ SQLITE_BLOB, 0, (data), (length) })

/* A file as it lies on the disk. */
typedef struct
{
  guint8 header[100]; /* zeros if the file is shorter */
  gint64 size;
  gboolean has_wal;     /* a write-ahead log with something in it */
  gboolean has_journal; /* a rollback journal: a commit is under way, or was cut short */
} MtFileFacts;

/* Absolute and without links, as SQLite's own files lie beside the real one; for the caller. */
char *mt_database_resolve_path (const char *path);

/* The first creates the file and its folder if they are missing. */
MtDatabase *mt_database_open (const char *path, GError **error);
MtDatabase *mt_database_open_existing (const char *path, GError **error);
/* An empty one that has no file. */
MtDatabase *mt_database_open_in_memory (void);
void mt_database_close (MtDatabase *database);

sqlite3 *mt_database_get_handle (MtDatabase *database);
const char *mt_database_get_path (const MtDatabase *database);
const char *mt_database_get_shown_path (const MtDatabase *database);

void mt_database_set_patience (MtDatabase *database, MtPatience patience);
MtPatience mt_database_get_patience (const MtDatabase *database);

/* Copies every page to @target, and returns SQLite's result. It lets go of @source's lock after
 * each megabyte or so, so that others can commit. Call outside a transaction. */
int mt_database_copy_pages (MtDatabase *source, sqlite3 *target, GCancellable *cancellable);

/* A copy for long reading, which on the file itself would hold up every commit. Messages about the
 * copy name the file. */
MtDatabase *mt_database_copy_to_memory (MtDatabase *database, GCancellable *cancellable,
                                        GError **error);

/* Looks at the file without letting SQLite recover it. */
MtFileFacts mt_database_peek (MtDatabase *database);

/* Marks the file as this Mettle's own, for as long as it stays at @version. Until then, closing
 * leaves the file and its log as they were. */
void mt_database_adopt (MtDatabase *database, gint64 version);

/* Reads every page, and fails the database if one is wrong. */
void mt_database_verify (MtDatabase *database, GCancellable *cancellable);

/* Once damage has been met, nothing more is written to the file. */
gboolean mt_database_is_damaged (const MtDatabase *database);
void mt_database_note_damage (MtDatabase *database);

gboolean mt_database_is_read_only (MtDatabase *database);
gboolean mt_database_has_moved (MtDatabase *database);

/* Whether the path must be opened again, because something other than this connection has changed
 * or replaced the file. A deleted file is not outdated: it can still be read. */
gboolean mt_database_is_outdated (MtDatabase *database);

/* Notes an SQLite result code. Returns whether all is still well. */
gboolean mt_database_check (MtDatabase *database, int result);
gboolean mt_database_is_well (const MtDatabase *database);

/* Notes a failure that is not SQLite's, which it takes. */
void mt_database_fail (MtDatabase *database, GError *error);

/* A transaction. Ending one commits it, or else rolls it back and reports the failure. */
void mt_database_begin_reading (MtDatabase *database);
void mt_database_begin_writing (MtDatabase *database);
gboolean mt_database_end (MtDatabase *database, GError **error);

/* Runs any number of statements that take no values. */
void mt_database_run_script (MtDatabase *database, const char *sql);

/* The statement, bound and ready for mt_database_step(); it belongs to the database. The values
 * are bound in order, and must outlive the steps. @values ends in one of type 0. */
sqlite3_stmt *mt_database_query_values (MtDatabase *database, const char *sql,
                                        const MtSqlValue *values);
#define mt_database_query(database, sql, ...)                                                      \
  mt_database_query_values ((database), (sql), (const MtSqlValue[]){ __VA_ARGS__, { 0 } })

/* Whether there is another row. */
gboolean mt_database_step (MtDatabase *database, sqlite3_stmt *statement);

/* Steps to the end, and returns the first row's first number, or 0. */
gint64 mt_database_finish (MtDatabase *database, sqlite3_stmt *statement);
#define mt_database_run(database, ...)                                                             \
  mt_database_finish ((database), mt_database_query ((database), __VA_ARGS__))

/* A pragma's number. */
gint64 mt_database_ask (MtDatabase *database, const char *sql);

/* A column's text. It is NULL only where the schema allows that, even in a damaged file, so that
 * Mettle lives to find the damage and offer a backup. */
const char *mt_database_get_text (sqlite3_stmt *statement, int column);

/* The same, made valid UTF-8, for the caller. */
char *mt_database_dup_text (sqlite3_stmt *statement, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtDatabase, mt_database_close)
