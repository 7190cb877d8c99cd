/* MtSheetHeader shows the selected character's name and portrait, the Edit button and the
 * character's menu. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_SHEET_HEADER (mt_sheet_header_get_type ())
G_DECLARE_FINAL_TYPE (MtSheetHeader, mt_sheet_header, MT, SHEET_HEADER, GtkBox)

GtkWidget *mt_sheet_header_new (MtWindowState *window_state);

/* A narrow header gives the portrait's room to the name. */
void mt_sheet_header_set_narrow (MtSheetHeader *self, gboolean narrow);
