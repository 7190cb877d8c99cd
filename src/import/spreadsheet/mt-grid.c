#include "import/spreadsheet/mt-grid.h"

#include <glib/gi18n.h>

#include "base/mt-error.h"

typedef struct
{
  const char *at;
  char ends[4]; /* what ends a cell, the delimiter first */
  GString *cell;
} Cursor;

static gboolean
is_blank (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return *text == '\0';
}

/* Reads from an opening quote, and returns what follows the closing one, or NULL if none comes. */
static const char *
read_quoted (const char *at, GString *cell)
{
  for (at++; *at != '\0'; at++)
    {
      if (*at == '"' && *++at != '"')
        return at;
      if (*at != '\r' || at[1] != '\n')
        g_string_append_c (cell, *at == '\r' ? '\n' : *at);
    }
  return NULL;
}

/* Plain tab-separated text quotes nothing. There, a quote that is never closed, or only beyond a
 * tab in a later line, is part of the text. */
static gboolean
is_plain_quote (const Cursor *cursor, const char *after)
{
  const char *later = strchr (cursor->cell->str, '\n');

  return cursor->ends[0] == '\t'
         && (after == NULL || (later != NULL && strchr (later, '\t') != NULL));
}

/* Moves to what ends the cell. Fails on a quote that is never closed. */
static gboolean
read_cell (Cursor *cursor)
{
  const char *start = cursor->at + strspn (cursor->at, " ");

  g_string_truncate (cursor->cell, 0);
  if (*start == '"')
    {
      const char *after = read_quoted (start, cursor->cell);

      if (!is_plain_quote (cursor, after))
        {
          if (after == NULL)
            return FALSE;
          cursor->at = after + strspn (after, " ");
          if (strchr (cursor->ends, *cursor->at) != NULL)
            return TRUE;
        }
      /* The quotes were part of the text, as in: "Big" Jim */
      g_string_truncate (cursor->cell, 0);
    }

  cursor->at = start + strcspn (start, cursor->ends);
  g_string_append_len (cursor->cell, start, cursor->at - start);
  return TRUE;
}

static gboolean
read_row (MtGrid *grid, Cursor *cursor, guint number, GError **error)
{
  MtGridRow row = { number, 0, grid->cells->len };

  for (guint column = 0;; column++, cursor->at++)
    {
      if (!read_cell (cursor))
        return mt_fail (error, MT_ERROR_INPUT, _ ("Row %u has a quote that is never closed."),
                        number);
      if (!is_blank (cursor->cell->str))
        {
          if (column >= MT_GRID_MAX_COLUMNS)
            return mt_fail (error, MT_ERROR_INPUT,
                            _ ("Row %u is too wide: the limit is %d columns."), number,
                            MT_GRID_MAX_COLUMNS);
          g_ptr_array_set_size (grid->cells, (int) (row.first + column));
          g_ptr_array_add (grid->cells, g_string_chunk_insert (grid->texts, cursor->cell->str));
          row.width = column + 1;
        }
      if (*cursor->at != cursor->ends[0])
        break;
    }

  cursor->at += strncmp (cursor->at, "\r\n", 2) == 0 ? 2 : *cursor->at != '\0';
  grid->width = MAX (grid->width, row.width);
  if (row.width > 0)
    g_array_append_val (grid->rows, row);
  return TRUE;
}

MtGrid *
mt_grid_parse (const char *text, char delimiter, guint most, GError **error)
{
  g_autoptr (MtGrid) grid = g_new0 (MtGrid, 1);
  g_autoptr (GString) cell = g_string_new (NULL);
  Cursor cursor = { text, { delimiter, '\r', '\n', '\0' }, cell };

  grid->rows = g_array_new (FALSE, FALSE, sizeof (MtGridRow));
  grid->cells = g_ptr_array_new ();
  grid->texts = g_string_chunk_new (G_MAXUINT16);

  for (guint number = 1; *cursor.at != '\0' && (most == 0 || grid->rows->len < most); number++)
    {
      /* A sample is of use as far as it goes. */
      if (!read_row (grid, &cursor, number, most == 0 ? error : NULL))
        return most == 0 ? NULL : g_steal_pointer (&grid);
      if (grid->rows->len > MT_GRID_MAX_ROWS + 1)
        {
          g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
                       _ ("The spreadsheet is too long: the limit is %d rows."), MT_GRID_MAX_ROWS);
          return NULL;
        }
    }
  return g_steal_pointer (&grid);
}

void
mt_grid_free (MtGrid *grid)
{
  g_array_unref (grid->rows);
  g_ptr_array_unref (grid->cells);
  g_string_chunk_free (grid->texts);
  g_free (grid);
}

const char *
mt_grid_get (const MtGrid *grid, const MtGridRow *row, guint column)
{
  const char *text = column < row->width ? grid->cells->pdata[row->first + column] : NULL;

  return text != NULL ? text : "";
}

char *
mt_grid_name_column (guint column)
{
  GString *name = g_string_new (NULL);

  for (column++; column > 0; column = (column - 1) / 26)
    g_string_prepend_c (name, (char) ('A' + (column - 1) % 26));
  return g_string_free (name, FALSE);
}
