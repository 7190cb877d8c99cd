/* The window's keys, and the dialog that lists them. A key without Ctrl stays quiet while a field
 * has the focus, since the field takes it first. */

#pragma once

#include <gtk/gtk.h>

/* The keys that work whatever has the focus, and then all the others. */
void mt_shortcuts_set_accels (GtkApplication *application);
void mt_shortcuts_install (GtkApplicationWindow *window);
void mt_shortcuts_present (GtkWindow *parent);
