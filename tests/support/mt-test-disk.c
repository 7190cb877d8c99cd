#include "support/mt-test-disk.h"

#include <sqlite3.h>
#include <stdio.h>

#define PAGE_SIZE 4096

/* It follows the real file in memory. */
typedef struct
{
  sqlite3_io_methods faulty;
  const sqlite3_io_methods *real;
  gboolean is_locked;
  int reads; /* under the present lock */
} Methods;

static sqlite3_vfs *real_disk;
static int is_armed;
static int passing;
static MtDiskFault armed_fault;
static MtTestWaitFunc wait_func;
static gpointer wait_data;
static int waited_us;
static int longest_read;

static gboolean
must_fail (void)
{
  int left = 0;

  if (!g_atomic_int_get (&is_armed) || armed_fault == MT_DISK_FORGETS)
    return FALSE;
  left = g_atomic_int_add (&passing, -1);
  return armed_fault == MT_DISK_FILLS ? left <= 0 : left == 0;
}

static const sqlite3_io_methods *
get_real (const sqlite3_file *file)
{
  return ((const Methods *) file->pMethods)->real;
}

static int
write_file (sqlite3_file *file, const void *bytes, int length, sqlite3_int64 place)
{
  if (must_fail ())
    return armed_fault == MT_DISK_FILLS ? SQLITE_FULL : SQLITE_IOERR_WRITE;
  return get_real (file)->xWrite (file, bytes, length, place);
}

static int
truncate_file (sqlite3_file *file, sqlite3_int64 size)
{
  return must_fail () ? SQLITE_IOERR_TRUNCATE : get_real (file)->xTruncate (file, size);
}

static int
sync_file (sqlite3_file *file, int flags)
{
  return must_fail () ? SQLITE_IOERR_FSYNC : SQLITE_OK;
}

static int
map_index (sqlite3_file *file, int region, int size, int extends, void volatile **memory)
{
  if (armed_fault == MT_DISK_FILLS && must_fail ())
    return SQLITE_IOERR_SHMSIZE;
  return get_real (file)->xShmMap (file, region, size, extends, memory);
}

static int
read_file (sqlite3_file *file, void *bytes, int length, sqlite3_int64 place)
{
  Methods *methods = (Methods *) file->pMethods;

  if (methods->is_locked && ++methods->reads > g_atomic_int_get (&longest_read))
    g_atomic_int_set (&longest_read, methods->reads);
  return methods->real->xRead (file, bytes, length, place);
}

static int
lock_file (sqlite3_file *file, int level)
{
  ((Methods *) file->pMethods)->is_locked = TRUE;
  return get_real (file)->xLock (file, level);
}

static int
unlock_file (sqlite3_file *file, int level)
{
  Methods *methods = (Methods *) file->pMethods;

  if (level == SQLITE_LOCK_NONE)
    {
      methods->is_locked = FALSE;
      methods->reads = 0;
    }
  return methods->real->xUnlock (file, level);
}

static int
delete_file (sqlite3_vfs *disk, const char *name, int syncs)
{
  const int result = real_disk->xDelete (real_disk, name, FALSE);

  return syncs && g_atomic_int_get (&is_armed) && armed_fault == MT_DISK_FORGETS
             ? SQLITE_IOERR_DIR_FSYNC
             : result;
}

static int
sleep_for (sqlite3_vfs *disk, int microseconds)
{
  if (wait_func == NULL)
    return real_disk->xSleep (real_disk, microseconds);
  waited_us += microseconds;
  wait_func (waited_us / 1000, wait_data);
  return microseconds;
}

static int
open_file (sqlite3_vfs *disk, const char *name, sqlite3_file *file, int flags, int *given_flags)
{
  const int result = real_disk->xOpen (real_disk, name, file, flags, given_flags);
  Methods *methods = G_STRUCT_MEMBER_P (file, real_disk->szOsFile);

  if (file->pMethods == NULL)
    return result;
  *methods = (Methods){ *file->pMethods, file->pMethods };
  methods->faulty.xWrite = write_file;
  methods->faulty.xTruncate = truncate_file;
  methods->faulty.xSync = sync_file;
  methods->faulty.xShmMap = map_index;
  methods->faulty.xRead = read_file;
  methods->faulty.xLock = lock_file;
  methods->faulty.xUnlock = unlock_file;
  file->pMethods = &methods->faulty;
  return result;
}

void
mt_test_disk_install (void)
{
  static sqlite3_vfs disk;

  real_disk = sqlite3_vfs_find (NULL);
  disk = *real_disk;
  disk.zName = "faulty";
  disk.szOsFile += (int) sizeof (Methods);
  disk.xOpen = open_file;
  disk.xDelete = delete_file;
  disk.xSleep = sleep_for;
  g_assert_cmpint (sqlite3_vfs_register (&disk, TRUE), ==, SQLITE_OK);
}

void
mt_test_disk_fail_after (int count, MtDiskFault fault)
{
  armed_fault = fault;
  g_atomic_int_set (&passing, count);
  g_atomic_int_set (&is_armed, TRUE);
}

gboolean
mt_test_disk_heal (void)
{
  g_atomic_int_set (&is_armed, FALSE);
  return g_atomic_int_get (&passing) < 0;
}

void
mt_test_disk_on_wait (MtTestWaitFunc func, gpointer data)
{
  wait_func = func;
  wait_data = data;
  waited_us = 0;
}

int
mt_test_disk_take_longest_read (void)
{
  return g_atomic_int_exchange (&longest_read, 0);
}

void
mt_test_overwrite (const char *path, long place, gconstpointer bytes, gsize length)
{
  FILE *file = fopen (path, "r+b");

  g_assert_nonnull (file);
  g_assert_no_errno (fseek (file, place, SEEK_SET));
  g_assert_cmpuint (fwrite (bytes, 1, length, file), ==, length);
  g_assert_no_errno (fclose (file));
}

void
mt_test_spoil_table (const char *path, const char *table)
{
  g_autofree char *uri = g_strdup_printf ("file:%s?immutable=1", path);
  g_autofree char *sql =
      g_strdup_printf ("SELECT rootpage FROM sqlite_schema WHERE name = '%s'", table);
  g_autofree char *rubbish = g_strnfill (PAGE_SIZE, '?');
  sqlite3 *handle = NULL;
  sqlite3_stmt *row = NULL;
  long page = 0;

  sqlite3_open_v2 (uri, &handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL);
  g_assert_cmpint (sqlite3_prepare_v2 (handle, sql, -1, &row, NULL), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_step (row), ==, SQLITE_ROW);
  page = sqlite3_column_int (row, 0);
  sqlite3_finalize (row);
  sqlite3_close (handle);
  mt_test_overwrite (path, (page - 1) * PAGE_SIZE, rubbish, PAGE_SIZE);
}
