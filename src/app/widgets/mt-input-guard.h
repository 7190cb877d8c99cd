/* Drops keys and clicks that were not meant for what they would reach. */

#pragma once

#include <gtk/gtk.h>

/* Guards @widget, which is a window or a popover, against:
 *
 * - the repeats of a held key, unless it types, moves, steps a number, undoes or redoes
 * - the rest of a double click whose first click closed a popover or a dialog */
void mt_input_guard_add (GtkWidget *widget);
