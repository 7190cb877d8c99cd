/* The window's keyboard shortcuts, and the dialog that lists them. A shortcut without Ctrl does not
 * work while a field has the focus, since the field gets the key first. */

#pragma once

#include <gtk/gtk.h>

/* The first function sets the shortcuts that work whatever has the focus; the second adds all
 * others. */
void mt_shortcuts_set_accels (GtkApplication *application);
void mt_shortcuts_install (GtkApplicationWindow *window);
void mt_shortcuts_present (GtkWindow *parent);
