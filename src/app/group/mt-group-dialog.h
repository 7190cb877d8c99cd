/* A dialog in which several characters are chosen to roll at once. It leaves every draft as it is.
 */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

/* For one pool, which may be teamwork. */
void mt_group_dialog_present (gpointer parent, MtWindowState *window_state);
/* For the saves that the selected character's @saved roll forces. */
void mt_group_dialog_present_for_saves (gpointer parent, MtWindowState *window_state,
                                        const MtSavedRoll *saved);
