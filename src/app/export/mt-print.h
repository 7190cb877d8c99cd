/* Sends the selected character's sheet to a printer. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* An operation that prints the sheet as it is now, on whatever paper is chosen. */
GtkPrintOperation *mt_print_operation_new (MtWindowState *window_state);

/* Prints the selected character's sheet through the desktop's print dialog. */
void mt_print_selected (GtkWindow *parent, MtWindowState *window_state);
