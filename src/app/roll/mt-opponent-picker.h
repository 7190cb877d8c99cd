/* MtOpponentPicker has the buttons that choose who rolls, and against whom. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_OPPONENT_PICKER (mt_opponent_picker_get_type ())
G_DECLARE_FINAL_TYPE (MtOpponentPicker, mt_opponent_picker, MT, OPPONENT_PICKER, GtkBox)

GtkWidget *mt_opponent_picker_new (MtWindowState *window_state);
/* Opens the list of opponents. */
void mt_opponent_picker_choose_opponent (MtOpponentPicker *self);
