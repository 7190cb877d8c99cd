/* MtRealDiceBar has the fields in which the faces of real dice, or just their result, are typed. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_REAL_DICE_BAR (mt_real_dice_bar_get_type ())
G_DECLARE_FINAL_TYPE (MtRealDiceBar, mt_real_dice_bar, MT, REAL_DICE_BAR, GtkBox)

MtRealDiceBar *mt_real_dice_bar_new (MtWindowState *window_state);

void mt_real_dice_bar_start_typing (MtRealDiceBar *self);

/* Success and Failure, for a roll that is told without a number. The caller finds them a place. */
GtkWidget *mt_real_dice_bar_get_verdict_buttons (MtRealDiceBar *self);
