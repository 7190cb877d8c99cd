/* Who rolls the window's draft, and against whom. */

#pragma once

#include "workspace/window/mt-window-state.h"

/* The visible characters whom the draft can be rolled against and whose names contain @search.
 * Combatants of the other side come first, then those of the roller's side, then characters who are
 * out or not in the fight; each group is sorted by name. The caller owns the array, which borrows
 * the characters from the campaign. */
GPtrArray *mt_window_state_list_opponents (MtWindowState *self, const char *search);

/* With @nameless, a nameless opponent rolls the draft against the selected character. */
void mt_window_state_set_nameless_roller (MtWindowState *self, gboolean nameless);
