/* Edits one feature of the selected character, and what gives it. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_FEATURE_EDITOR (mt_feature_editor_get_type ())
G_DECLARE_FINAL_TYPE (MtFeatureEditor, mt_feature_editor, MT, FEATURE_EDITOR, GtkBox)

GtkWidget *mt_feature_editor_new (MtWindowState *window_state, int feature);
