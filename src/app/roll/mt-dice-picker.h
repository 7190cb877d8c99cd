/* Lies over the tray while dice can be picked for a reroll, with a toggle button on each such die.
 * The advised ones are marked. Within it, a digit picks the die at that place in the tray.
 *
 * CSS name: dicepicker. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_DICE_PICKER (mt_dice_picker_get_type ())
G_DECLARE_FINAL_TYPE (MtDicePicker, mt_dice_picker, MT, DICE_PICKER, GtkWidget)

MtDicePicker *mt_dice_picker_new (MtWindowState *window_state);

/* Moves the focus to the first advised die. FALSE if there is nothing to pick. */
gboolean mt_dice_picker_start_picking (MtDicePicker *self);
