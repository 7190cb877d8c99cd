/* Connects widgets to the window's state. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

void mt_window_state_flush_on_close (MtWindowState *self, GtkWindow *dialog);

/* Calls @store with @widget at each "flush". */
void mt_window_state_on_flush (MtWindowState *self, gpointer widget, GCallback store);

/* Calls @refresh with @widget now, and after each "changed" while @widget is in an open window. */
void mt_window_state_watch (MtWindowState *self, gpointer widget, GCallback refresh);

/* The same for "draft-changed". */
void mt_window_state_watch_draft (MtWindowState *self, gpointer widget, GCallback refresh);
