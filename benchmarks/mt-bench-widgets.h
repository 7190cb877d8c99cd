/* Finding widgets, and waiting for frames. */

#pragma once

#include <gtk/gtk.h>

/* The first widget of @type under @root; with a @label, the first that shows it. */
gpointer mt_bench_find (gpointer root, GType type, const char *label);

/* Runs the main loop until the window's next frame has been painted and the display has it. */
void mt_bench_await_frame (gpointer window);
