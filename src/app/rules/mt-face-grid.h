/* The faces of a symbol die, with a column for each face and a row for each symbol. A click puts a
 * symbol on a face once, twice, or not at all. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_FACE_GRID (mt_face_grid_get_type ())

G_DECLARE_FINAL_TYPE (MtFaceGrid, mt_face_grid, MT, FACE_GRID, GtkGrid)

/* @kind is an interned id. A refused change is explained in @error_label. */
GtkWidget *mt_face_grid_new (MtWindowState *window_state, const char *kind, GtkLabel *error_label);
