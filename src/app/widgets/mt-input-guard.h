/* Drops keys and clicks that were not meant for what they would reach. */

#pragma once

#include <gtk/gtk.h>

/* Guards @widget, which is a window or a popover, against:
 *
 * - the repeats of a held key, unless it types, moves, steps a number, undoes or redoes
 * - the rest of a double click whose first click closed a popover or a dialog */
void mt_input_guard_add (GtkWidget *widget);

/* Whether a text field has the keyboard. */
gboolean mt_input_guard_is_in_field (void);

/* Drops what is typed from now on, until a click, a pause, Escape or a key with Ctrl. For when a
 * field has been taken away, and the rest of its text would run shortcuts. */
void mt_input_guard_drop_typing (void);
