/* Office Open XML: the workbook lists its sheets, each a part of its own, and they share strings.
 */

#include "import/workbook/mt-workbook-private.h"

typedef struct
{
  MtSheetWriter *writer;
  GHashTable *targets; /* a relationship's id → the part's path */
  GPtrArray *sheets;   /* names and paths, in turn */
  GPtrArray *strings;

  gint64 row;
  gint64 column;
  const char *type; /* of the cell; interned */
  GString *value;
  GString *formula;
  GString *sink; /* where text goes, or NULL */
  gboolean is_phonetic;
} Reader;

static void
start_listing (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer data, GError **error)
{
  Reader *reader = data;
  const char *target = mt_xml_get (names, values, "Target");
  const char *state = mt_xml_get (names, values, "state");

  if (mt_xml_is (element, "Relationship"))
    g_hash_table_insert (reader->targets, g_strdup (mt_xml_get (names, values, "Id")),
                         *target == '/' ? g_strdup (target + 1)
                                        : g_strconcat ("xl/", target, NULL));
  if (mt_xml_is (element, "sheet") && (*state == '\0' || g_str_equal (state, "visible")))
    {
      const char *path = g_hash_table_lookup (reader->targets, mt_xml_get (names, values, "id"));

      g_ptr_array_add (reader->sheets, g_strdup (mt_xml_get (names, values, "name")));
      g_ptr_array_add (reader->sheets, g_strdup (path != NULL ? path : ""));
    }
}

/* Of a reference such as "AB12". */
static gint64
read_column (const char *reference)
{
  gint64 column = 0;

  for (; g_ascii_isupper (*reference); reference++)
    column = MIN (column * 26 + (*reference - 'A' + 1), MT_FAR_AWAY);
  return column - 1;
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer data, GError **error)
{
  Reader *reader = data;
  const char *place = mt_xml_get (names, values, "r");

  if (mt_xml_is (element, "row"))
    {
      reader->row = *place != '\0'
                        ? (gint64) MIN (g_ascii_strtoull (place, NULL, 10), MT_FAR_AWAY) - 1
                        : reader->row + 1;
      reader->column = -1;
    }
  else if (mt_xml_is (element, "c") || mt_xml_is (element, "si"))
    {
      reader->column = *place != '\0' ? read_column (place) : reader->column + 1;
      reader->type = g_intern_string (mt_xml_get (names, values, "t"));
      g_string_truncate (reader->value, 0);
      g_string_truncate (reader->formula, 0);
    }
  else if (mt_xml_is (element, "rPh"))
    reader->is_phonetic = TRUE;
  else if (mt_xml_is (element, "f"))
    reader->sink = g_string_append_c (reader->formula, '=');
  else if ((mt_xml_is (element, "v") || mt_xml_is (element, "t")) && !reader->is_phonetic)
    reader->sink = reader->value;
}

static void
take_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
           GError **error)
{
  Reader *reader = data;

  if (reader->sink != NULL)
    g_string_append_len (reader->sink, text, (gssize) length);
}

/* A formula that was never worked out is shown as it is, so that it gets a warning. */
static void
put_cell (Reader *reader, GError **error)
{
  const char *value = reader->value->str;
  const guint64 index = g_ascii_strtoull (value, NULL, 10);
  g_autoptr (GString) cell = g_string_new (NULL);

  if (*value == '\0')
    g_string_assign (cell, g_str_equal (reader->type, "str") ? "" : reader->formula->str);
  else if (g_str_equal (reader->type, "s"))
    g_string_assign (cell, index < reader->strings->len ? reader->strings->pdata[index] : "#REF!");
  else if (g_str_equal (reader->type, "b"))
    g_string_assign (cell, index != 0 ? "TRUE" : "FALSE");
  else if (*reader->type == '\0' || g_str_equal (reader->type, "n"))
    mt_workbook_append_number (cell, value);
  else
    g_string_assign (cell, value);
  g_string_replace (cell, "_x000D_", "", 0);
  mt_sheet_writer_put (reader->writer, reader->row, reader->column, cell->str, error);
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;

  reader->sink = NULL;
  if (mt_xml_is (element, "rPh"))
    reader->is_phonetic = FALSE;
  else if (mt_xml_is (element, "si"))
    g_ptr_array_add (reader->strings, g_strdup (reader->value->str));
  else if (mt_xml_is (element, "c") && reader->writer->sheets->len > 0)
    put_cell (reader, error);
}

gboolean
mt_xlsx_read (GHashTable *parts, MtSheetWriter *writer, GError **error)
{
  static const GMarkupParser listing = { start_listing };
  static const GMarkupParser cells = { start_element, end_element, take_text };
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) value = g_string_new (NULL);
  g_autoptr (GString) formula = g_string_new (NULL);
  Reader reader = {
    writer, targets, sheets, strings, .type = "", .value = value, .formula = formula
  };
  gboolean is_read =
      mt_workbook_parse (parts, "xl/_rels/workbook.xml.rels", &listing, &reader, error)
      && mt_workbook_parse (parts, "xl/workbook.xml", &listing, &reader, error)
      && (!g_hash_table_contains (parts, "xl/sharedStrings.xml")
          || mt_workbook_parse (parts, "xl/sharedStrings.xml", &cells, &reader, error));

  for (guint i = 0; is_read && i < sheets->len; i += 2)
    {
      reader.row = -1;
      mt_sheet_writer_start (writer, sheets->pdata[i]);
      is_read = mt_workbook_parse (parts, sheets->pdata[i + 1], &cells, &reader, error);
      /* Or a small file could name one large part without end. */
      g_hash_table_remove (parts, sheets->pdata[i + 1]);
    }
  return is_read;
}
