/* The list of characters, with its search, filters and order. It emits "picked" when the user has
 * chosen one. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ROSTER_PANE (mt_roster_pane_get_type ())
G_DECLARE_FINAL_TYPE (MtRosterPane, mt_roster_pane, MT, ROSTER_PANE, GtkBox)

MtRosterPane *mt_roster_pane_new (MtWindowState *window_state);

void mt_roster_pane_start_search (MtRosterPane *self);

/* Opens the field in which a new character is named. */
void mt_roster_pane_ask_for_name (MtRosterPane *self);
/* Of the characters that it shows, in order, as int; for the caller. */
GArray *mt_roster_pane_list_ids (MtRosterPane *self);
