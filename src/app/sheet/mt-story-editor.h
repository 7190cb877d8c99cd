/* MtStoryEditor edits the selected character's features, specialties and notes. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_STORY_EDITOR (mt_story_editor_get_type ())
G_DECLARE_FINAL_TYPE (MtStoryEditor, mt_story_editor, MT, STORY_EDITOR, GtkBox)

GtkWidget *mt_story_editor_new (MtWindowState *window_state);
