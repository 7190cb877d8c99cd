/* MtSidebar shows the roster, or during a fight its order. It emits "picked" when the user has
 * chosen a character. */

#pragma once

#include "app/fight/mt-fight-pane.h"
#include "app/roster/mt-roster-pane.h"

#define MT_TYPE_SIDEBAR (mt_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (MtSidebar, mt_sidebar, MT, SIDEBAR, GtkBox)

MtSidebar *mt_sidebar_new (MtWindowState *window_state);
/* Each brings its pane to the front. Call mt_sidebar_show_fight() only during a fight. */
MtRosterPane *mt_sidebar_show_roster (MtSidebar *self);
MtFightPane *mt_sidebar_show_fight (MtSidebar *self);

/* Of the characters in the pane that is in front, in order, as int; for the caller. */
GArray *mt_sidebar_list_ids (MtSidebar *self);
