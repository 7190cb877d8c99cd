#include "import/workbook/mt-workbook-private.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "base/mt-error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

static gboolean
fail_as_damaged (GError **error)
{
  return mt_fail (error, MT_ERROR_INPUT,
                  _ ("The workbook is damaged. Open it in your spreadsheet and save it again."));
}

gboolean
mt_workbook_recognise (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 4 && memcmp (g_bytes_get_data (bytes, NULL), "PK\3\4", 4) == 0;
}

/* The sizes that a ZIP file states may be false, so the bytes are counted as they come. */
static GBytes *
unpack_part (Archive *archive, gsize *total, GError **error)
{
  g_autoptr (GByteArray) content = g_byte_array_new ();
  guint8 piece[16384];
  la_ssize_t length = 0;

  while ((length = archive_read_data (archive, piece, sizeof piece)) > 0)
    {
      *total += length;
      if (*total >> 20 >= MT_WORKBOOK_MAX_MEGABYTES)
        {
          g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                       _ ("The workbook is too large: the limit is %d MB when unpacked."),
                       MT_WORKBOOK_MAX_MEGABYTES);
          return NULL;
        }
      g_byte_array_append (content, piece, length);
    }
  if (length == 0)
    return g_byte_array_free_to_bytes (g_steal_pointer (&content));
  fail_as_damaged (error);
  return NULL;
}

/* Pictures and the like stay packed. */
static gboolean
unpack (GBytes *bytes, GHashTable *parts, GError **error)
{
  g_autoptr (Archive) archive = archive_read_new ();
  struct archive_entry *entry = NULL;
  gsize total = 0;
  int status = ARCHIVE_OK;

  archive_read_support_format_zip_seekable (archive);
  if (archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
      != ARCHIVE_OK)
    return fail_as_damaged (error);
  while ((status = archive_read_next_header (archive, &entry)) == ARCHIVE_OK
         || status == ARCHIVE_WARN)
    {
      const char *path = archive_entry_pathname (entry);
      GBytes *content = NULL;

      if (path == NULL || (!g_str_has_suffix (path, ".xml") && !g_str_has_suffix (path, ".rels")))
        continue;
      if ((content = unpack_part (archive, &total, error)) == NULL)
        return FALSE;
      g_hash_table_insert (parts, g_strdup (path), content);
    }
  return status == ARCHIVE_EOF || fail_as_damaged (error);
}

gboolean
mt_workbook_parse (GHashTable *parts, const char *path, const GMarkupParser *parser, gpointer data,
                   GError **error)
{
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (parser, G_MARKUP_TREAT_CDATA_AS_TEXT, data, NULL);
  GBytes *part = g_hash_table_lookup (parts, path);
  gsize size = 0;
  const char *text = part != NULL ? g_bytes_get_data (part, &size) : NULL;
  const gsize skipped = size > 3 && memcmp (text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
  g_autoptr (GError) cause = NULL;

  if (size > 0 && g_utf8_validate_len (text, size, NULL)
      && g_markup_parse_context_parse (context, text + skipped, (gssize) (size - skipped), &cause)
      && g_markup_parse_context_end_parse (context, &cause))
    return TRUE;
  if (cause == NULL || cause->domain != MT_ERROR)
    return fail_as_damaged (error);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

gboolean
mt_xml_is (const char *element, const char *name)
{
  const char *colon = strchr (element, ':');

  return g_str_equal (colon != NULL ? colon + 1 : element, name);
}

const char *
mt_xml_get (const char **names, const char **values, const char *name)
{
  for (; *names != NULL; names++, values++)
    if (mt_xml_is (*names, name))
      return *values;
  return "";
}

void
mt_workbook_append_number (GString *cell, const char *stored)
{
  char shown[G_ASCII_DTOSTR_BUF_SIZE];
  char *end = NULL;
  const double number = g_ascii_strtod (stored, &end);

  g_string_append (cell, end != stored && *end == '\0'
                             ? g_ascii_formatd (shown, sizeof shown, "%.15g", number)
                             : stored);
}

GPtrArray *
mt_workbook_read (GBytes *bytes, GError **error)
{
  g_autoptr (GHashTable) parts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (mt_sheet_text_free);
  MtSheetWriter writer = { sheets };
  gboolean is_read = unpack (bytes, parts, error);

  if (is_read && g_hash_table_contains (parts, "xl/workbook.xml"))
    is_read = mt_xlsx_read (parts, &writer, error);
  else if (is_read && g_hash_table_contains (parts, "content.xml"))
    is_read = mt_ods_read (parts, &writer, error);
  else if (is_read)
    is_read = mt_fail (
        error, MT_ERROR_INPUT,
        _ ("This packed file is no .xlsx or .ods workbook. Unpack it, or save it as one of those."));

  for (guint i = sheets->len; i-- > 0;)
    if (((const MtSheetText *) sheets->pdata[i])->text->len == 0)
      g_ptr_array_remove_index (sheets, i);
  if (is_read && sheets->len == 0)
    is_read = mt_fail (error, MT_ERROR_INPUT, _ ("The file is empty."));
  return is_read ? g_steal_pointer (&sheets) : NULL;
}
