/* All of the selected character's traits, in the sections and groups of the game's file. It is
 * built anew only when the set of traits changes, and otherwise just shows other values. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_TRAIT_BOARD (mt_trait_board_get_type ())
G_DECLARE_FINAL_TYPE (MtTraitBoard, mt_trait_board, MT, TRAIT_BOARD, GtkBox)

GtkWidget *mt_trait_board_new (MtWindowState *window_state);
