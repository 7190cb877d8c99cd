/* MtCombatantRow shows one place in the order of a fight. The user can drag the row, or type its
 * initiative. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_COMBATANT_ROW (mt_combatant_row_get_type ())
G_DECLARE_FINAL_TYPE (MtCombatantRow, mt_combatant_row, MT, COMBATANT_ROW, GtkListBoxRow)

GtkWidget *mt_combatant_row_new (MtWindowState *window_state);
/* @combatant's character must be in the campaign. */
void mt_combatant_row_show (MtCombatantRow *self, const MtCombatant *combatant);
int mt_combatant_row_get_character (MtCombatantRow *self);
/* Focuses the initiative field, unless @only_if_empty and the field is filled. Returns whether the
 * focus moved. */
gboolean mt_combatant_row_start_typing (MtCombatantRow *self, gboolean only_if_empty);
