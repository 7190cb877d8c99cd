/* OpenDocument: all sheets are in one part, where a cell or a row may stand for many alike. */

#include "base/mt-each.h"
#include "import/workbook/mt-workbook-private.h"

#define MAX_SPACES 100

typedef struct
{
  gint64 column;
  gint64 count;
  char *text;
} Run;

typedef struct
{
  MtSheetWriter *writer;
  GHashTable *hidden_styles;
  const char *style; /* that is being defined; interned */

  int skipped; /* levels inside a hidden sheet, a comment or a drawing */
  gint64 row;
  gint64 rows;
  GArray *runs; /* of the row so far */
  Run run;
  GString *cell;
  gboolean has_value; /* a stored one, which is more exact than the text */
  int paragraphs;
  gboolean in_paragraph;
} Reader;

static gint64
read_count (const char **names, const char **values, const char *name)
{
  return (gint64) CLAMP (g_ascii_strtoull (mt_xml_get (names, values, name), NULL, 10), 1,
                         MT_FAR_AWAY);
}

static gboolean
is_cell (const char *element)
{
  return mt_xml_is (element, "table-cell") || mt_xml_is (element, "covered-table-cell");
}

static void
start_cell (Reader *reader, const char **names, const char **values)
{
  reader->run.count = read_count (names, values, "number-columns-repeated");
  reader->paragraphs = 0;
  g_string_assign (reader->cell, mt_xml_get (names, values, "boolean-value"));
  if (g_str_equal (mt_xml_get (names, values, "value-type"), "float"))
    mt_workbook_append_number (reader->cell, mt_xml_get (names, values, "value"));
  reader->has_value = reader->cell->len > 0;
}

static void
start_text (Reader *reader, const char *element, const char **names, const char **values)
{
  if (mt_xml_is (element, "p"))
    {
      reader->in_paragraph = TRUE;
      g_string_append (reader->cell, reader->paragraphs++ > 0 ? "\n" : "");
    }
  else if (mt_xml_is (element, "line-break"))
    g_string_append_c (reader->cell, '\n');
  else if (mt_xml_is (element, "s") || mt_xml_is (element, "tab"))
    g_string_append_printf (reader->cell, "%*s",
                            (int) MIN (read_count (names, values, "c"), MAX_SPACES), "");
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer data, GError **error)
{
  Reader *reader = data;
  const gboolean is_sheet = mt_xml_is (element, "table");

  if (reader->skipped > 0 || mt_xml_is (element, "annotation")
      || g_str_has_prefix (element, "draw:")
      || (is_sheet
          && g_hash_table_contains (reader->hidden_styles,
                                    g_intern_string (mt_xml_get (names, values, "style-name")))))
    reader->skipped++;
  else if (mt_xml_is (element, "style"))
    reader->style = g_intern_string (mt_xml_get (names, values, "name"));
  else if (mt_xml_is (element, "table-properties")
           && g_str_equal (mt_xml_get (names, values, "display"), "false"))
    g_hash_table_add (reader->hidden_styles, (gpointer) reader->style);
  else if (is_sheet)
    {
      mt_sheet_writer_start (reader->writer, mt_xml_get (names, values, "name"));
      reader->row = 0;
    }
  else if (mt_xml_is (element, "table-row"))
    {
      reader->rows = read_count (names, values, "number-rows-repeated");
      reader->run.column = 0;
    }
  else if (is_cell (element))
    start_cell (reader, names, values);
  else if (!reader->has_value)
    start_text (reader, element, names, values);
}

static void
take_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
           GError **error)
{
  Reader *reader = data;

  if (reader->in_paragraph && reader->skipped == 0)
    g_string_append_len (reader->cell, text, (gssize) length);
}

static gboolean
put_row (Reader *reader, gint64 row, GError **error)
{
  MT_EACH_IN_ARRAY (const Run, run, reader->runs)
    for (gint64 i = 0; i < run->count; i++)
      if (!mt_sheet_writer_put (reader->writer, row, run->column + i, run->text, error))
        return FALSE;
  return TRUE;
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Reader *reader = data;

  if (reader->skipped > 0)
    reader->skipped--;
  else if (mt_xml_is (element, "p"))
    reader->in_paragraph = FALSE;
  else if (is_cell (element))
    {
      if (reader->cell->len > 0)
        g_array_append_vals (
            reader->runs,
            &(Run){ reader->run.column, reader->run.count, g_strdup (reader->cell->str) }, 1);
      reader->run.column += reader->run.count;
    }
  else if (mt_xml_is (element, "table-row") && reader->writer->sheets->len > 0)
    {
      for (gint64 i = 0; reader->runs->len > 0 && i < reader->rows; i++)
        if (!put_row (reader, reader->row + i, error))
          break;
      reader->row += reader->rows;
      g_array_set_size (reader->runs, 0);
    }
}

static void
run_clear (gpointer run)
{
  g_free (((Run *) run)->text);
}

gboolean
mt_ods_read (GHashTable *parts, MtSheetWriter *writer, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element, take_text };
  g_autoptr (GHashTable) hidden_styles = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  g_autoptr (GString) cell = g_string_new (NULL);
  Reader reader = { writer, hidden_styles, .runs = runs, .cell = cell };

  g_array_set_clear_func (runs, run_clear);
  return mt_workbook_parse (parts, "content.xml", &parser, &reader, error);
}
