/* The ways in which people write a value into a spreadsheet's cell. */

#pragma once

#include <glib.h>

typedef struct
{
  int value;
  int out_of;         /* the 12 of "7/12", or -1 */
  gboolean is_signed; /* "+2" */
} MtCellNumber;

/* The text without the apostrophe that keeps a spreadsheet from taking it for a formula. */
const char *mt_cell_unguard (const char *text);

/* Whether the cell stands for an empty value, as "-" and "n/a" do. */
gboolean mt_cell_is_void (const char *text);

/* Takes 3, 3.0, 3,0, +3, ●●●○○, 3/5, and 15 (chain shirt). */
gboolean mt_cell_read_number (const char *text, MtCellNumber *number);

/* What stands in brackets at the end, as in "2 (Grappling)", or NULL; for the caller. */
char *mt_cell_get_aside (const char *text);

/* Takes the number before any words, as in "14 (hide), 11 while prone" or "11 in one form". */
gboolean mt_cell_read_leading_number (const char *text, int *value);

/* Takes yes and no, and their like. */
gboolean mt_cell_read_flag (const char *text, int *flag);
