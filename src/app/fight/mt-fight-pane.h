/* MtFightPane lists the combatants in order. It emits "picked" when the user has chosen one. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_FIGHT_PANE (mt_fight_pane_get_type ())
G_DECLARE_FINAL_TYPE (MtFightPane, mt_fight_pane, MT, FIGHT_PANE, GtkBox)

MtFightPane *mt_fight_pane_new (MtWindowState *window_state);
/* Focuses the first empty initiative field, or the top one if none is empty. */
void mt_fight_pane_start_typing (MtFightPane *self);
/* Of the combatants that it shows, in order, as int; for the caller. */
GArray *mt_fight_pane_list_ids (MtFightPane *self);
