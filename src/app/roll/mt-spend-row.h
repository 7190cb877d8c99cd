/* One spend: its button, its cost, and beside it the odds or the reason why it is refused. */

#pragma once

#include "app/mt-desk.h"
#include "model/mt-outlook.h"

#define MT_TYPE_SPEND_ROW (mt_spend_row_get_type ())
G_DECLARE_FINAL_TYPE (MtSpendRow, mt_spend_row, MT, SPEND_ROW, GtkBox)

GtkWidget *mt_spend_row_new (MtDesk *desk);

/* Copies what it needs of @offer. */
void mt_spend_row_show (MtSpendRow *self, const MtOffer *offer);
