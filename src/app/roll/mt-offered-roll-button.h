/* MtOfferedRollButton makes the standard roll that the latest roll's failure calls for. It is
 * hidden unless there is one. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_OFFERED_ROLL_BUTTON (mt_offered_roll_button_get_type ())
G_DECLARE_FINAL_TYPE (MtOfferedRollButton, mt_offered_roll_button, MT, OFFERED_ROLL_BUTTON,
                      GtkButton)

GtkWidget *mt_offered_roll_button_new (MtWindowState *window_state);
