/* A disk that fails on purpose, as a layer over SQLite's own way to files, and harm to a file. */

#pragma once

#include <glib.h>

typedef enum
{
  MT_DISK_GLITCHES, /* one operation fails */
  MT_DISK_FILLS,    /* it and all later ones do */
  MT_DISK_FORGETS,  /* only the sync after a file's deletion fails, whatever the count */
} MtDiskFault;

/* For every database that is opened from here on. Its syncs return at once. */
void mt_test_disk_install (void);

/* Lets @count writes, truncations and syncs pass, and then fails. A disk that has filled takes no
 * index of a write-ahead log either. */
void mt_test_disk_fail_after (int count, MtDiskFault fault);

/* Ends that, and returns whether anything did fail. */
gboolean mt_test_disk_heal (void);

/* Until it is set to NULL, waiting for a lock takes no time and calls @func instead, with the
 * milliseconds waited so far. */
typedef void (*MtTestWaitFunc) (int milliseconds, gpointer data);
void mt_test_disk_on_wait (MtTestWaitFunc func, gpointer data);

/* The most reads that a connection has made under one lock since this was last asked. */
int mt_test_disk_take_longest_read (void);

/* Overwrites a part of a file in place. This drops the locks that the process holds on it. */
void mt_test_overwrite (const char *path, long place, gconstpointer bytes, gsize length);

/* Overwrites the first page of a table or an index, in the file and not in its log. */
void mt_test_spoil_table (const char *path, const char *table);
