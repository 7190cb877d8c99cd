/* The menu of what can be done with an entry that the selected character holds. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

GMenu *mt_entry_menu_new (MtWindowState *window_state, const MtEntry *entry);
