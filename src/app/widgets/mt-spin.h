/* Spin buttons for whole numbers. GTK's own would silently take "1d4" for 1 or 14, and 500 for its
 * maximum; these say that the text is no such number. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

GtkWidget *mt_spin_new (const char *name, int min, int max, int value);

/* For a @spin whose value applies at once. A typed number applies at the next "flush", without
 * Enter. Other text is refused in a notice, and the value is unchanged. */
void mt_spin_tie (GtkSpinButton *spin, MtWindowState *window_state);

/* For a @spin in a form: text that is no number stays in it, for mt_spin_read() to refuse. */
void mt_spin_keep_text (GtkSpinButton *spin);
gboolean mt_spin_read (GtkSpinButton *spin, int *number, GError **error);

/* Passes wheel events on to the scroller around @spin, so that scrolling does not change the
 * value. */
void mt_spin_ignore_wheel (GtkWidget *spin);
