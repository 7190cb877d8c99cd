/* The part of MtWorkspace that reopens the database, whose file may be replaced at any moment
 * between two transactions. */

#include "workspace/mt-workspace-private.h"

#include "store/database/mt-open-database.h"

/* SQLite's instructions between two calls of a progress handler. */
#define PROGRESS_EVERY 1000

void
mt_workspace_set_progress_handler (MtWorkspace *self, int (*handler) (void *data), void *data)
{
  self->progress_handler = handler;
  self->progress_data = data;
  sqlite3_progress_handler (mt_database_get_handle (self->database), PROGRESS_EVERY, handler, data);
}

gint64
mt_workspace_read_data_version (MtWorkspace *self)
{
  return mt_database_ask (self->database, "PRAGMA data_version");
}

void
mt_workspace_take_database (MtWorkspace *self, MtDatabase *database)
{
  mt_database_close (self->database);
  self->database = database;
  self->data_version = MT_NEVER_READ;
  self->own_step = 0;
  mt_workspace_set_progress_handler (self, self->progress_handler, self->progress_data);
}

static void
reopen (MtWorkspace *self)
{
  GError *error = NULL;
  MtDatabase *database = mt_reopen_database (self->database, &error);

  if (database != NULL)
    {
      mt_workspace_take_database (self, database);
      return;
    }
  if (g_error_matches (error, MT_ERROR, MT_ERROR_DAMAGED))
    mt_database_note_damage (self->database);
  mt_database_fail (self->database, error);
}

void
mt_workspace_follow_file (MtWorkspace *self)
{
  if (mt_database_is_outdated (self->database))
    reopen (self);
}

void
mt_workspace_begin_reading (MtWorkspace *self)
{
  mt_workspace_follow_file (self);
  mt_database_begin_reading (self->database);
}

/* The disk may have become writable since the file was opened. If not, the campaign stays as read:
 * a needless "changed" would take the refusal off the screen. */
static void
retry_read_only_file (MtWorkspace *self)
{
  const gboolean was_current = mt_workspace_read_data_version (self) == self->data_version;

  reopen (self);
  if (was_current && mt_database_is_read_only (self->database)
      && mt_database_is_well (self->database))
    self->data_version = mt_workspace_read_data_version (self);
}

void
mt_workspace_begin_writing (MtWorkspace *self)
{
  if (mt_database_is_outdated (self->database))
    reopen (self);
  else if (mt_database_is_read_only (self->database) && !mt_database_has_moved (self->database))
    retry_read_only_file (self);
  mt_database_begin_writing (self->database);
}
