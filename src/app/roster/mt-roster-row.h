/* A character in the roster, with each pool and its working. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/views/mt-roster.h"
#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ROSTER_ROW (mt_roster_row_get_type ())
G_DECLARE_FINAL_TYPE (MtRosterRow, mt_roster_row, MT, ROSTER_ROW, GtkBox)

GtkWidget *mt_roster_row_new (MtWindowState *window_state);

/* @item is borrowed until the next call, and may be NULL. */
void mt_roster_row_set_item (MtRosterRow *self, MtRosterItem *item);
/* Of the group that it is the first row of; or NULL. */
void mt_roster_row_set_heading (MtRosterRow *self, const char *heading);
