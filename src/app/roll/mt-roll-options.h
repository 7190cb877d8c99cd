/* The controls that a game's rolls have: steppers for its kinds of dice, its options, the
 * opponent's trait and the target. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ROLL_OPTIONS (mt_roll_options_get_type ())
G_DECLARE_FINAL_TYPE (MtRollOptions, mt_roll_options, MT, ROLL_OPTIONS, AdwBin)

GtkWidget *mt_roll_options_new (MtWindowState *window_state);

void mt_roll_options_focus_target (MtRollOptions *self);
