/* A spreadsheet's columns, each with a menu of what it may hold. Emits "chosen" with the column's
 * number from 1 on and the field's id, both as interned text. */

#pragma once

#include <adwaita.h>

#include "import/spreadsheet/mt-columns.h"

#define MT_TYPE_COLUMN_LIST (mt_column_list_get_type ())
G_DECLARE_FINAL_TYPE (MtColumnList, mt_column_list, MT, COLUMN_LIST, AdwBin)

/* Rows stay as long as the columns are the same, and with them the focus. */
void mt_column_list_show (MtColumnList *self, const MtColumns *columns);
