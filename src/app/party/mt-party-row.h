/* MtPartyRow shows a character in the party view: points, health and status, with buttons for
 * spends and gains. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_PARTY_ROW (mt_party_row_get_type ())
G_DECLARE_FINAL_TYPE (MtPartyRow, mt_party_row, MT, PARTY_ROW, GtkBox)

GtkWidget *mt_party_row_new (MtWindowState *window_state);
/* With MT_NOBODY the row stops updating. */
void mt_party_row_set_character (MtPartyRow *self, int id);
