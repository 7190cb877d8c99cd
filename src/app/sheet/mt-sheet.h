/* The selected character's sheet, built from the game's file. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_SHEET (mt_sheet_get_type ())
G_DECLARE_FINAL_TYPE (MtSheet, mt_sheet, MT, SHEET, GtkWidget)

GtkWidget *mt_sheet_new (MtWindowState *window_state);
