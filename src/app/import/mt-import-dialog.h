/* MtImportDialog previews files and imports them. When it closes it emits "finished" with a
 * GPtrArray of the GFile that need another preview, or NULL if the user has cancelled. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_IMPORT_DIALOG (mt_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MtImportDialog, mt_import_dialog, MT, IMPORT_DIALOG, GtkBox)

/* The returned widget belongs to the dialog's window. */
MtImportDialog *mt_import_dialog_present (gpointer parent, MtWindowState *window_state,
                                          GPtrArray *files);
