#include <glib/gi18n.h>

#include "base/mt-error.h"
#include "import/spreadsheet/mt-grid.h"
#include "import/workbook/mt-workbook-private.h"

void
mt_sheet_text_free (gpointer sheet)
{
  g_free (((MtSheetText *) sheet)->name);
  g_string_free (((MtSheetText *) sheet)->text, TRUE);
  g_free (sheet);
}

void
mt_sheet_writer_start (MtSheetWriter *writer, const char *name)
{
  const MtSheetText sheet = { g_utf8_make_valid (name, -1), g_string_new (NULL) };

  g_ptr_array_add (writer->sheets, g_memdup2 (&sheet, sizeof sheet));
  writer->row = 0;
  writer->column = -1;
}

gboolean
mt_sheet_writer_put (MtSheetWriter *writer, gint64 row, gint64 column, const char *text,
                     GError **error)
{
  GString *out = ((MtSheetText *) writer->sheets->pdata[writer->sheets->len - 1])->text;
  const gsize earlier = out->len;

  if (*text == '\0')
    return TRUE;
  if (row > MT_GRID_MAX_ROWS)
    return mt_fail (error, MT_ERROR_INPUT, _ ("The spreadsheet is too long: the limit is %d rows."),
                    MT_GRID_MAX_ROWS);
  if (column >= MT_GRID_MAX_COLUMNS)
    return mt_fail (error, MT_ERROR_INPUT, _ ("Row %u is too wide: the limit is %d columns."),
                    (guint) row + 1, MT_GRID_MAX_COLUMNS);
  if (column < 0 || row < writer->row || (row == writer->row && column <= writer->column))
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("The workbook is damaged. Open it in your spreadsheet and save it again."));

  if (out->len == 0)
    g_string_append (out, "sep=,\n");
  for (; writer->row < row; writer->row++, writer->column = -1)
    g_string_append_c (out, '\n');
  for (writer->column = MAX (writer->column, 0); writer->column < column; writer->column++)
    g_string_append_c (out, ',');
  g_string_append_c (out, '"');
  for (const char *at = text; *at != '\0'; at++)
    g_string_append_len (out, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
  g_string_append_c (out, '"');

  writer->size += out->len - earlier;
  return writer->size >> 20 < MT_WORKBOOK_MAX_MEGABYTES
         || mt_fail (error, MT_ERROR_INPUT,
                     _ ("The workbook is too large: the limit is %d MB when unpacked."),
                     MT_WORKBOOK_MAX_MEGABYTES);
}
