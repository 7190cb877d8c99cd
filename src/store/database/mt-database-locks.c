/* The part of the database that waits for locks. */

#include "store/database/mt-database-private.h"

#define BRIEF_PATIENCE_MS 100

/* The GThread of this process that holds the write lock, or NULL. */
static gpointer writing_thread;

void
mt_database_set_patience (MtDatabase *database, MtPatience patience)
{
  database->patience = patience;
}

MtPatience
mt_database_get_patience (const MtDatabase *database)
{
  return database->patience;
}

void
mt_database_set_writing (MtDatabase *database, gboolean is_writing)
{
  /* No workspace ever waits for a database that is not adopted, such as one in memory. */
  if (is_writing && database->version != 0)
    g_atomic_pointer_set (&writing_thread, g_thread_self ());
  else if (database->is_writing)
    g_atomic_pointer_compare_and_exchange (&writing_thread, g_thread_self (), NULL);
  database->is_writing = is_writing;
}

static gboolean
is_another_thread_writing (void)
{
  gconstpointer writer = g_atomic_pointer_get (&writing_thread);

  return writer != NULL && writer != g_thread_self ();
}

int
mt_database_wait_for_lock (void *data, int attempts)
{
  MtDatabase *database = data;
  const gboolean is_brief = database->patience == MT_PATIENCE_BRIEF;

  if (attempts == 0 || (!is_brief && is_another_thread_writing ()))
    database->waited_ms = 0;
  if (database->waited_ms >= (is_brief ? BRIEF_PATIENCE_MS : MT_DATABASE_PATIENCE_MS))
    return FALSE;
  database->waited_ms += sqlite3_sleep (1);
  return TRUE;
}
