/* The part of the database that copies its pages, through SQLite's backup API. */

#include "store/database/mt-database-private.h"

#define PAGES_A_STEP 256

int
mt_database_copy_pages (MtDatabase *source, sqlite3 *target, GCancellable *cancellable)
{
  sqlite3_backup *backup = sqlite3_backup_init (target, "main", source->handle, "main");
  int result = backup != NULL ? SQLITE_OK : SQLITE_ERROR;
  int pages = PAGES_A_STEP;
  int remaining = G_MAXINT;

  while (result == SQLITE_OK)
    {
      result = g_cancellable_is_cancelled (cancellable) ? SQLITE_INTERRUPT
                                                        : sqlite3_backup_step (backup, pages);
      /* A commit between two steps restarts the copy. Longer steps make sure that it ends. */
      if (sqlite3_backup_remaining (backup) >= remaining)
        pages = MIN (pages, G_MAXINT / 2) * 2;
      remaining = sqlite3_backup_remaining (backup);
    }
  sqlite3_backup_finish (backup);
  return result == SQLITE_DONE ? SQLITE_OK : result;
}

MtDatabase *
mt_database_copy_to_memory (MtDatabase *database, GCancellable *cancellable, GError **error)
{
  g_autoptr (MtDatabase) copy = mt_database_open_in_memory ();

  g_free (copy->shown_path);
  copy->shown_path = g_strdup (database->shown_path);
  mt_database_run_script (copy, "PRAGMA cell_size_check = ON");
  if (mt_database_is_well (database))
    mt_database_check (database, mt_database_copy_pages (database, copy->handle, cancellable));
  return mt_database_end (database, error) ? g_steal_pointer (&copy) : NULL;
}
