/* A campaign's house rules, with a card for each die, pool, spend and gain. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_HOUSE_RULES_DIALOG (mt_house_rules_dialog_get_type ())

G_DECLARE_FINAL_TYPE (MtHouseRulesDialog, mt_house_rules_dialog, MT, HOUSE_RULES_DIALOG, GtkBox)

/* The dialog uses the undo and redo actions of @window. */
void mt_house_rules_dialog_present (GtkApplicationWindow *window, MtWindowState *window_state);
