/* Gives the roster's list its rows. A list view has 200 items however few show, so an item holds a
 * blank of a row's height until it comes near the view. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ROSTER_ROWS (mt_roster_rows_get_type ())
G_DECLARE_FINAL_TYPE (MtRosterRows, mt_roster_rows, MT, ROSTER_ROWS, GObject)

/* Sets the factory of @list_view, whose items are MtRosterItem. */
MtRosterRows *mt_roster_rows_new (GtkListView *list_view, MtWindowState *window_state);

/* The order that the list has, which decides the headings. */
void mt_roster_rows_set_order (MtRosterRows *self, const char *order);

/* Brings the headings and the marks of a multiple selection up to date. */
void mt_roster_rows_decorate (MtRosterRows *self);
