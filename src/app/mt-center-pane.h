/* MtCenterPane is the middle of the window, with the sheet or the party view. It takes the focus
 * when no field should have it, so that single-key shortcuts work. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_CENTER_PANE (mt_center_pane_get_type ())
G_DECLARE_FINAL_TYPE (MtCenterPane, mt_center_pane, MT, CENTER_PANE, GtkWidget)

MtCenterPane *mt_center_pane_new (MtWindowState *window_state);
gboolean mt_center_pane_shows_party (MtCenterPane *self);
void mt_center_pane_show_party (MtCenterPane *self, gboolean party);
/* Opens @popover near the top of the pane, for a shortcut whose button is not in view. */
void mt_center_pane_pop_up (MtCenterPane *self, GtkWidget *popover);

/* Keeps single keys quiet within @area while the sheet is being edited. */
void mt_center_pane_guard_keys (MtCenterPane *self, GtkWidget *area);
