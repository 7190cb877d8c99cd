/* What a game session came to, to read or to copy as Markdown. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* Of the one that is running, or with @ended of the one that has just ended. */
void mt_recap_dialog_present (gpointer parent, MtWindowState *window_state, gboolean ended);
