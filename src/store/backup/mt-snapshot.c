#include "store/backup/mt-snapshot.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/mt-error.h"

#define ABANDONED_AFTER_SECONDS (G_TIME_SPAN_DAY / G_USEC_PER_SEC)

static gboolean
fail_to_write (const char *path, int number, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *shown = g_filename_display_name (folder);

  return mt_fail (error, MT_ERROR_STORAGE,
                  _ ("A copy of the campaigns cannot be written to %s: %s."), shown,
                  g_strerror (number));
}

/* Deletes what killed processes have left, also under a clock that was ahead. */
static void
sweep (const char *folder, const char *prefix)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  const char *name = NULL;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf status;

      if (g_str_has_prefix (path, prefix) && g_stat (path, &status) == 0
          && ABS (now - status.st_mtime) > ABANDONED_AFTER_SECONDS)
        g_unlink (path);
    }
}

static MtSnapshot *
create (const char *prefix, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (prefix);
  g_autofree char *path = g_strconcat (prefix, "XXXXXX", NULL);
  int descriptor = -1;

  sweep (folder, prefix);
  if (g_mkdir_with_parents (folder, 0700) == 0)
    descriptor = g_mkstemp (path);
  if (descriptor < 0)
    {
      fail_to_write (path, errno, error);
      return NULL;
    }
  g_close (descriptor, NULL);
  return g_steal_pointer (&path);
}

static gboolean
fill (const MtSnapshot *snapshot, MtDatabase *source, GCancellable *cancellable, GError **error)
{
  sqlite3 *target = NULL;
  int result = sqlite3_open (snapshot, &target);

  if (result == SQLITE_OK)
    result = sqlite3_exec (target, "PRAGMA synchronous = FULL", NULL, NULL, NULL);
  if (result == SQLITE_OK)
    result = mt_database_copy_pages (source, target, cancellable);
  /* The pages of a file in WAL mode bring that mode along. */
  if (result == SQLITE_OK)
    result = sqlite3_exec (target, "PRAGMA journal_mode = DELETE", NULL, NULL, NULL);
  sqlite3_close (target);

  return result == SQLITE_OK
         || fail_to_write (snapshot, result == SQLITE_FULL ? ENOSPC : EIO, error);
}

MtSnapshot *
mt_snapshot_take (MtDatabase *source, const char *prefix, GCancellable *cancellable, GError **error)
{
  g_autoptr (MtSnapshot) snapshot = create (prefix, error);

  return snapshot != NULL && fill (snapshot, source, cancellable, error)
             ? g_steal_pointer (&snapshot)
             : NULL;
}

gboolean
mt_snapshot_install (const MtSnapshot *snapshot, const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int descriptor = -1;

  if (g_rename (snapshot, path) != 0)
    return fail_to_write (path, errno, error);

  /* Not every file system can sync a folder, so a failure here says nothing. */
  descriptor = g_open (folder, O_RDONLY, 0);
  if (descriptor >= 0)
    {
      g_fsync (descriptor);
      g_close (descriptor, NULL);
    }
  return TRUE;
}

void
mt_snapshot_free (MtSnapshot *snapshot)
{
  static const char *const endings[] = { "", "-journal", "-wal", "-shm" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *path = g_strconcat (snapshot, endings[i], NULL);

      g_unlink (path);
    }
  g_free (snapshot);
}
