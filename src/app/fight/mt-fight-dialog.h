/* The Combatants dialog chooses who is in a new or running fight, and adds throwaways. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_FIGHT_DIALOG (mt_fight_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MtFightDialog, mt_fight_dialog, MT, FIGHT_DIALOG, GtkBox)

void mt_fight_dialog_present (gpointer parent, MtWindowState *window_state);
