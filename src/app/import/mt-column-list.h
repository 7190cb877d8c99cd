/* MtColumnList shows a spreadsheet's columns, each with a menu of the fields that it can be
 * imported as. It emits "chosen" with the column's number, from 1, and the field's id, both as
 * interned strings. */

#pragma once

#include <adwaita.h>

#include "import/spreadsheet/mt-columns.h"

#define MT_TYPE_COLUMN_LIST (mt_column_list_get_type ())
G_DECLARE_FINAL_TYPE (MtColumnList, mt_column_list, MT, COLUMN_LIST, AdwBin)

/* The rows are rebuilt only if the columns differ, so that the focus is kept. */
void mt_column_list_show (MtColumnList *self, const MtColumns *columns);
