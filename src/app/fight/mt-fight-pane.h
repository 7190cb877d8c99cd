/* The order of the fight. It emits "picked" when the user has chosen a combatant. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_FIGHT_PANE (mt_fight_pane_get_type ())
G_DECLARE_FINAL_TYPE (MtFightPane, mt_fight_pane, MT, FIGHT_PANE, GtkBox)

MtFightPane *mt_fight_pane_new (MtWindowState *window_state);
/* Moves the focus to the first initiative that is missing, or else to the first. */
void mt_fight_pane_start_typing (MtFightPane *self);
