/* Edits a base value of the selected character, or overrides a derived one. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_TRAIT_EDITOR (mt_trait_editor_get_type ())
G_DECLARE_FINAL_TYPE (MtTraitEditor, mt_trait_editor, MT, TRAIT_EDITOR, GtkBox)

GtkWidget *mt_trait_editor_new (MtWindowState *window_state, const MtTrait *trait);
