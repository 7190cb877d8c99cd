#include "workspace/mt-import-file.h"

#include <glib/gi18n.h>

#include "import/mt-decode.h"
#include "import/mt-foundry-document.h"
#include "import/mt-node.h"
#include "store/archive/mt-archive-writer.h"

#define MEGABYTE ((gsize) 1024 * 1024)
#define WHITE_SPACE " \t\r\n"
#define FENCE "```"

/* The key under which a file's bare list of characters is put, as JSON must be one object. */
#define LIST_KEY "mettle-import-list"
#define DATABASE_KEY "mettle-import-lines"

static gboolean
check_size (guint64 size, int megabytes, GError **error)
{
  return size <= megabytes * MEGABYTE
         || mt_fail (error, MT_ERROR_INPUT,
                     _ ("The file is too large: the limit for its kind is %d MB."), megabytes);
}

/* Only an archive may be very large, and that is a JSON object in UTF-8. */
static int
get_limit (const guint8 *start, gsize length)
{
  const int text_limit = mt_importers_get_max_megabytes (MT_IMPORT_SYNTAX_TEXT);

  for (gsize i = 0; i < length; i++)
    if (strchr (WHITE_SPACE "\xef\xbb\xbf", start[i]) == NULL || start[i] == '\0')
      return start[i] == '{' ? MT_ARCHIVE_MAX_MEGABYTES : text_limit;
  return text_limit;
}

/* A pipe has no size in advance, so the size is also checked while reading. */
static GBytes *
read_bytes (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) content = g_byte_array_new ();
  g_autoptr (GFileInfo) info = NULL;
  guint64 size = 0;
  int limit = 0;

  if (stream == NULL)
    return NULL;
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL)
    size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);

  while (TRUE)
    {
      g_autoptr (GBytes) piece =
          g_input_stream_read_bytes (G_INPUT_STREAM (stream), MEGABYTE, cancellable, error);

      if (piece == NULL)
        return NULL;
      if (g_bytes_get_size (piece) == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&content));
      g_byte_array_append (content, g_bytes_get_data (piece, NULL), g_bytes_get_size (piece));
      limit = limit > 0 ? limit : get_limit (content->data, content->len);
      if (!check_size (MAX (size, content->len), limit, error))
        return NULL;
    }
}

MtImportFile *
mt_import_file_read (GFile *file, const char *encoding, GCancellable *cancellable, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = read_bytes (file, cancellable, &cause);
  g_autofree char *message = NULL;

  if (bytes != NULL)
    return mt_import_file_new (name, bytes, encoding, cancellable, error);

  message = g_utf8_make_valid (cause->message, -1);
  g_set_error_literal (error, MT_ERROR, MT_ERROR_INPUT, message);
  return NULL;
}

/* Whether @text starts with @opener and then one of @followers, or ends there. */
static gboolean
starts_with (const char *text, char opener, const char *followers)
{
  text += strspn (text, WHITE_SPACE);
  return *text == opener && strchr (followers, text[1 + strspn (text + 1, WHITE_SPACE)]) != NULL;
}

/* Text that was copied from a chat may still be between lines of three backticks. */
static void
remove_fence (GString *text)
{
  const char *end = g_str_has_prefix (text->str, FENCE) ? g_strrstr (text->str, "\n" FENCE) : NULL;

  if (end == NULL)
    return;
  g_string_truncate (text, end - text->str);
  g_string_erase (text, 0, (gssize) strcspn (text->str, "\n"));
}

/* A world's database has one whole object on each line. It becomes a list, with the same lines. */
static void
join_lines (GString *text)
{
  const char *end = text->str + strcspn (text->str, "\r\n");
  g_auto (GStrv) lines = NULL;
  gboolean is_first = TRUE;

  if (*text->str != '{' || end[-1] != '}' || end[strspn (end, WHITE_SPACE)] != '{')
    return;
  lines = g_strsplit_set (text->str, strchr (text->str, '\n') != NULL ? "\n" : "\r", -1);
  g_string_assign (text, "{\"" DATABASE_KEY "\":[");
  for (char **line = lines; *line != NULL; line++)
    {
      const gboolean is_blank = (*line)[strspn (*line, WHITE_SPACE)] == '\0';

      g_string_append_printf (text, "%s%s\n", is_first || is_blank ? "" : ",", *line);
      is_first = FALSE;
    }
  g_string_append (text, "]}");
}

/* The characters in a JSON file, as JsonNode. */
static GPtrArray *
list_characters (MtJson *json)
{
  JsonNode *root = mt_json_get_root_node (json);
  GPtrArray *characters = mt_node_list (root, LIST_KEY);
  g_autoptr (GPtrArray) lines = mt_node_list (root, DATABASE_KEY);

  mt_foundry_settle_database (lines);
  g_ptr_array_extend (characters, lines, NULL, NULL);
  if (characters->len == 0)
    g_ptr_array_add (characters, root);
  return characters;
}

static gboolean
recognise_json (MtImportFile *file, GString *text, GCancellable *cancellable, GError **error)
{
  const gboolean is_foreign = strstr (text->str, "\"" MT_ARCHIVE_FORMAT "\"") == NULL;
  g_autoptr (MtJson) json = NULL;

  /* Parsing takes many times the file's size in memory, so a large file that cannot be an archive
   * is refused first. */
  if (is_foreign
      && !check_size (text->len, mt_importers_get_max_megabytes (MT_IMPORT_SYNTAX_JSON), error))
    return FALSE;
  if (is_foreign)
    mt_node_mend_escapes (text->str);

  json = mt_json_parse_lazily (text->str, text->len, error);
  if (json == NULL)
    return FALSE;
  if (mt_archive_recognise (json))
    {
      file->archive = mt_archive_read (json, cancellable, error);
      return file->archive != NULL;
    }

  /* Importers read the raw tree, so they need all of it. */
  g_clear_pointer (&json, mt_json_free);
  file->json = mt_json_parse (text->str, text->len, error);
  if (file->json == NULL)
    return FALSE;
  file->characters = list_characters (file->json);
  file->content.characters = file->characters;
  file->importer = mt_importers_find (&file->content, error);
  return file->importer != NULL;
}

static gboolean
read_workbook (MtImportFile *file, GBytes *bytes, GError **error)
{
  file->content.sheets = file->sheets = mt_workbook_read (bytes, error);
  if (file->sheets == NULL)
    return FALSE;
  file->content.text = ((const MtSheetText *) file->sheets->pdata[0])->text->str;
  file->importer = mt_importers_find (&file->content, error);
  return file->importer != NULL;
}

MtImportFile *
mt_import_file_new (const char *name, GBytes *bytes, const char *encoding,
                    GCancellable *cancellable, GError **error)
{
  g_autoptr (MtImportFile) file = g_new0 (MtImportFile, 1);
  g_autoptr (GString) text = NULL;

  file->name = g_strdup (name);
  if (mt_workbook_recognise (bytes))
    return read_workbook (file, bytes, error) ? g_steal_pointer (&file) : NULL;
  text = mt_decode (bytes, encoding, &file->content.encoding, error);
  if (text == NULL)
    return NULL;

  remove_fence (text);
  join_lines (text);
  if (starts_with (text->str, '[', "{[]\""))
    g_string_append_c (g_string_prepend (text, "{\"" LIST_KEY "\":"), '}');
  /* Comments and single quotes also go to the JSON reader, whose error is clearer than the
   * spreadsheet reader's. */
  if (starts_with (text->str, '{', "\"}'/")
      || (starts_with (text->str, '/', "/*") && strstr (text->str, "\n{") != NULL))
    return recognise_json (file, text, cancellable, error) ? g_steal_pointer (&file) : NULL;

  file->text = g_steal_pointer (&text);
  file->content.text = file->text->str;
  file->importer = mt_importers_find (&file->content, error);
  return file->importer != NULL ? g_steal_pointer (&file) : NULL;
}

gboolean
mt_import_file_check_export (GBytes *bytes, GError **error)
{
  const gsize size = g_bytes_get_size (bytes);
  g_autoptr (MtImportFile) file = NULL;
  g_autoptr (MtGrid) grid = NULL;

  if (!check_size (size, get_limit (g_bytes_get_data (bytes, NULL), size), error))
    return FALSE;
  file = mt_import_file_new ("", bytes, NULL, NULL, error);
  if (file == NULL || !mt_import_file_has_columns (file))
    return file != NULL;
  grid = mt_grid_parse (file->content.text, ',', 0, error);
  return grid != NULL;
}

void
mt_import_file_free (MtImportFile *file)
{
  g_free (file->name);
  if (file->text != NULL)
    g_string_free (file->text, TRUE);
  g_clear_pointer (&file->sheets, g_ptr_array_unref);
  g_clear_pointer (&file->characters, g_ptr_array_unref);
  g_clear_pointer (&file->json, mt_json_free);
  g_clear_pointer (&file->archive, mt_archive_free);
  g_free (file);
}

const char *
mt_import_file_describe (const MtImportFile *file)
{
  return file->importer != NULL ? _ (file->importer->name) : _ ("Mettle export");
}

gboolean
mt_import_file_has_columns (const MtImportFile *file)
{
  return file->importer != NULL && file->importer->has_columns;
}

gboolean
mt_import_file_has_doubtful_encoding (const MtImportFile *file)
{
  return file->content.encoding != NULL
         && (mt_import_file_has_columns (file)
             || !g_str_has_prefix (file->content.encoding, "UTF"));
}

gboolean
mt_import_file_fits (const MtImportFile *file, const MtGame *game)
{
  return file->importer == NULL || mt_importer_fits (file->importer, game);
}

const MtGame *
mt_import_file_suggest_game (const MtImportFile *file, MtGameCatalog *games)
{
  return mt_importer_suggest_game (file->importer, &file->content, games);
}
