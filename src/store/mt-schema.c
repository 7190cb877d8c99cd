#include "store/mt-schema.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/mt-error.h"

#define APPLICATION_ID 0x4d74746c /* "Mttl" */

/* data/schema/N.sql leads from version N − 1 to version N. */
#define VERSION 1

/* The version of the tables, which is 0 in an empty file. */
static gint64
read_version (MtDatabase *database, const char *path)
{
  const gint64 version = mt_database_ask (database, "PRAGMA user_version");
  const gint64 owner = mt_database_ask (database, "PRAGMA application_id");
  const gboolean is_empty =
      owner == 0 && version == 0
      && mt_database_ask (database, "SELECT count(*) FROM sqlite_schema") == 0;
  g_autofree char *shown = g_filename_display_name (path);

  if (!is_empty && (owner != APPLICATION_ID || version < 1))
    mt_database_fail (database, g_error_new (MT_ERROR, MT_ERROR_STORAGE,
                                             _ ("%s is not a Mettle database."), shown));
  else if (version > VERSION)
    mt_database_fail (
        database,
        g_error_new (MT_ERROR, MT_ERROR_STORAGE,
                     _ ("%s was written by a newer Mettle. Update Mettle to open it."), shown));
  return version;
}

static void
migrate (MtDatabase *database, gint64 from)
{
  g_autofree char *stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            APPLICATION_ID, VERSION);

  for (gint64 version = from + 1; version <= VERSION && mt_database_is_well (database); version++)
    {
      g_autofree char *path = g_strdup_printf ("/org/mettle/Mettle/schema/%d.sql", (int) version);
      g_autoptr (GBytes) script =
          g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

      mt_database_run_script (database, g_bytes_get_data (script, NULL));
      /* A changeset silently does nothing once its table has another shape. */
      mt_database_run_script (database, "DELETE FROM undo");
    }
  mt_database_run_script (database, stamp);
}

MtDatabase *
mt_schema_open (const char *path, GError **error)
{
  g_autoptr (MtDatabase) database = mt_database_open (path, error);
  gint64 version = 0;

  if (database == NULL)
    return NULL;

  mt_database_begin_reading (database);
  version = read_version (database, path);
  if (!mt_database_end (database, error))
    return NULL;

  mt_database_run_script (
      database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  if (version < VERSION)
    {
      /* Another process may have been quicker, so the version is read again under the lock. */
      mt_database_begin_writing (database);
      migrate (database, read_version (database, path));
    }
  return mt_database_end (database, error) ? g_steal_pointer (&database) : NULL;
}
