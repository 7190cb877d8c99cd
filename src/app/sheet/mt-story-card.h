/* MtStoryCard shows the selected character's features, specialties and notes, read-only. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_STORY_CARD (mt_story_card_get_type ())
G_DECLARE_FINAL_TYPE (MtStoryCard, mt_story_card, MT, STORY_CARD, GtkBox)

GtkWidget *mt_story_card_new (MtWindowState *window_state);
