/* The window's actions for conditions, merits and gear, and the menu that offers them. */

#pragma once

#include "app/mt-window.h"

void mt_entry_add_actions (MtWindow *window);

/* What can be done with @entry, which the selected character holds. */
GMenu *mt_entry_menu_new (MtWindowState *window_state, const MtEntry *entry);
