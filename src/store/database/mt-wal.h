/* Files in WAL mode, as Mettle 0.1 left them. Such a file keeps its latest commits in a log beside
 * it, FILE-wal, and needs an index of that log, FILE-shm, even to be read. */

#pragma once

#include "store/database/mt-database.h"

/* Call before the first statement on a file whose header says WAL. Where the disk is full or
 * read-only and so takes no index, the database becomes a read-only one that needs none. */
void mt_wal_open (MtDatabase *database);

/* Merges the log into the file and changes to a rollback journal. A file that is damaged or
 * read-only, or that an older Mettle has open, stays in WAL mode. Call outside a transaction. */
void mt_wal_convert (MtDatabase *database);

/* Renames the log that an earlier file at this path left, as SQLite would apply that log to the
 * present file. Call before the first statement. @stamp becomes part of the new name. */
void mt_wal_set_aside_stray_log (MtDatabase *database, const char *stamp);
