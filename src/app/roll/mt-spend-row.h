/* One spend: its button, its cost, and beside it the odds or the reason why it is refused. Rows
 * that are refused for one reason are marked alike, and the first of them gives it. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-roll-preview.h"
#include "workspace/window/mt-window-state.h"

#define MT_TYPE_SPEND_ROW (mt_spend_row_get_type ())
G_DECLARE_FINAL_TYPE (MtSpendRow, mt_spend_row, MT, SPEND_ROW, GtkBox)

/* Has @box show a row for each of @options, of MtSpendOption, and copies what it needs of them. */
void mt_spend_rows_show (GtkBox *box, MtWindowState *window_state, const GPtrArray *options);
/* Presses the button in the row at @place of @box, or tells why it is refused. */
void mt_spend_rows_press (GtkBox *box, int place);
