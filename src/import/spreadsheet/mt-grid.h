/* Delimited text as rows of cells. */

#pragma once

#include <glib.h>

#define MT_GRID_MAX_ROWS 1000000
#define MT_GRID_MAX_COLUMNS 1000

typedef struct
{
  guint number; /* as a spreadsheet shows it */
  guint width;  /* up to its last cell that is not blank */
  guint first;  /* its place among the grid's cells */
} MtGridRow;

typedef struct
{
  GArray *rows; /* MtGridRow; blank ones are left out */
  guint width;
  GPtrArray *cells;
  GStringChunk *texts;
} MtGrid;

/* Reads all rows, or unless @most is 0 a sample of that many, which never fails. Any line end will
 * do; inside a cell it becomes "\n". */
MtGrid *mt_grid_parse (const char *text, char delimiter, guint most, GError **error);
void mt_grid_free (MtGrid *grid);

/* Empty beyond the end of the row.  */
const char *mt_grid_get (const MtGrid *grid, const MtGridRow *row, guint column);

/* "A" for column 0, "AA" for 26; for the caller. */
char *mt_grid_name_column (guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtGrid, mt_grid_free)
