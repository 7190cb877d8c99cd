#include "workspace/mt-export.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/mt-each.h"
#include "export/mt-printed-sheet.h"
#include "export/mt-roster-csv.h"
#include "workspace/mt-import-file.h"
#include "workspace/mt-workspace-archive.h"
#include "workspace/mt-workspace-private.h"

struct _MtExport
{
  MtExportFormat format;
  MtCampaign *campaign;
  GPtrArray *characters; /* borrowed from the campaign */
  GHashTable *portraits; /* hash → GBytes, for a PDF */
  GBytes *archive;
  char *database_path;
};

static const char *const endings[MT_N_EXPORT_FORMATS] = { "json", "csv", "pdf" };

const char *
mt_export_format_get_ending (MtExportFormat format)
{
  return endings[format];
}

gboolean
mt_export_format_from_path (const char *path, MtExportFormat *format, GError **error)
{
  const char *dot = strrchr (path, '.');
  g_autofree char *shown = g_filename_display_name (path);

  for (*format = 0; *format < MT_N_EXPORT_FORMATS; ++*format)
    if (dot != NULL && g_ascii_strcasecmp (dot + 1, endings[*format]) == 0)
      return TRUE;
  return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” must end in .json, .csv or .pdf."), shown);
}

/* The character with @id, or with MT_NOBODY the whole roster, player characters first. */
static GPtrArray *
list_characters (const MtCampaign *campaign, int id)
{
  GPtrArray *players = g_ptr_array_new ();
  GPtrArray *npcs = g_ptr_array_new ();

  MT_EACH (MtCharacter, character, campaign->characters)
    if (id != MT_NOBODY ? character->id == id : !character->archived)
      g_ptr_array_add (character->npc ? npcs : players, character);
  mt_characters_sort (players);
  mt_characters_sort (npcs);
  g_ptr_array_extend_and_steal (players, npcs);
  return players;
}

static void
gather_portraits (MtExport *export, MtWorkspace *workspace)
{
  MT_EACH (const MtCharacter, character, export->characters)
    if (character->portrait != NULL
        && !g_hash_table_contains (export->portraits, character->portrait))
      g_hash_table_insert (export->portraits, character->portrait,
                           mt_workspace_read_portrait (workspace, character->portrait));
}

MtExport *
mt_export_new (MtWorkspace *workspace, MtExportFormat format, int character, GError **error)
{
  g_autoptr (MtExport) export = g_new0 (MtExport, 1);

  export->format = format;
  export->campaign = mt_campaign_ref (mt_workspace_get_campaign (workspace));
  export->characters = list_characters (export->campaign, character);
  export->portraits =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_bytes_unref);
  export->database_path = g_strdup (mt_database_get_path (workspace->database));

  if (format == MT_EXPORT_JSON)
    {
      export->archive = mt_workspace_write_archive (workspace, character, error);
      return export->archive != NULL ? g_steal_pointer (&export) : NULL;
    }
  if (format == MT_EXPORT_PDF && export->characters->len == 0)
    {
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("“%s” has no characters to print."),
                   export->campaign->name);
      return NULL;
    }
  if (format == MT_EXPORT_PDF)
    gather_portraits (export, workspace);
  return g_steal_pointer (&export);
}

void
mt_export_free (MtExport *export)
{
  g_hash_table_unref (export->portraits);
  g_ptr_array_unref (export->characters);
  g_clear_pointer (&export->archive, g_bytes_unref);
  mt_campaign_unref (export->campaign);
  g_free (export->database_path);
  g_free (export);
}

static GBytes *
render (const MtExport *export, GError **error)
{
  if (export->format == MT_EXPORT_JSON)
    return g_bytes_ref (export->archive);
  if (export->format == MT_EXPORT_CSV)
    return mt_roster_csv_write (export->campaign, export->characters);
  return mt_print_pdf (export->campaign, export->characters, export->portraits, error);
}

static gboolean
fail_to_write (const char *path, MtError code, const char *cause, GError **error)
{
  g_autofree char *shown = g_filename_display_name (path);

  return mt_fail (error, code, _ ("“%s” cannot be written: %s."), shown, cause);
}

/* Refuses an export that could not be imported, while the user still has the campaign. */
static gboolean
check_importable (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *shown = g_filename_display_name (path);
  g_autoptr (GError) cause = NULL;

  return mt_import_file_check_export (contents, &cause)
         || mt_fail (error, MT_ERROR_INPUT,
                     _ ("“%s” was not written, as Mettle could not import it again. %s"), shown,
                     cause->message);
}

/* SQLite would treat a file with one of these suffixes as part of the database. */
static gboolean
is_part_of_database (const char *path, const char *database)
{
  static const char *const parts[] = { "", "-journal", "-wal", "-shm", NULL };

  return g_str_has_prefix (path, database) && g_strv_contains (parts, path + strlen (database));
}

gboolean
mt_export_save (const MtExport *export, const char *path, GError **error)
{
  /* If the path is a symbolic link, its target is replaced. */
  g_autofree char *target = mt_database_resolve_path (path);
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GError) failure = NULL;
  const char *cause = NULL;
  GStatBuf existing;
  const gboolean exists = g_stat (target, &existing) == 0;

  if (is_part_of_database (target, export->database_path))
    return fail_to_write (path, MT_ERROR_INPUT, _ ("It is Mettle’s own database"), error);
  if (exists && !S_ISREG (existing.st_mode))
    return fail_to_write (path, MT_ERROR_INPUT, _ ("It is not a plain file"), error);
  if (exists && g_access (target, W_OK) != 0)
    return fail_to_write (path, MT_ERROR_STORAGE, g_strerror (errno), error);

  contents = render (export, error);
  if (contents == NULL
      || (export->format != MT_EXPORT_PDF && !check_importable (path, contents, error)))
    return FALSE;
  if (g_file_set_contents_full (target, g_bytes_get_data (contents, NULL),
                                (gssize) g_bytes_get_size (contents),
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                exists ? (int) (existing.st_mode & 0777) : 0666, &failure))
    return TRUE;

  /* GLib's message names its temporary file before the cause, so keep only the cause. */
  cause = g_strrstr (failure->message, ": ");
  return fail_to_write (path, MT_ERROR_STORAGE, cause != NULL ? cause + 2 : failure->message,
                        error);
}
