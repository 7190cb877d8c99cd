/* Shows a throw as dice that tumble in and settle. It paints no background, and dice in the air
 * may stray a little outside it. A click skips to the end.
 *
 * CSS name: dicetray. Accessible role: img.
 *
 * The signal "landed" comes once for each mt_dice_tray_play(), when its dice have settled. That is
 * within the call if animations are off or the tray is unmapped. A play that is interrupted
 * lands first, within the call that interrupts it. */

#pragma once

#include <gtk/gtk.h>

#include "game/mt-game.h"

#define MT_TYPE_DICE_TRAY (mt_dice_tray_get_type ())

G_DECLARE_FINAL_TYPE (MtDiceTray, mt_dice_tray, MT, DICE_TRAY, GtkWidget)

/* The game gives dice their colours, their other faces, their badges and their sets. It may be
 * NULL. */
void mt_dice_tray_set_game (MtDiceTray *self, const MtGame *game);

/* Shows a copy of @throw at rest. NULL empties the tray. */
void mt_dice_tray_show (MtDiceTray *self, const MtThrow *throw);

/* Animates a copy of @throw. The dice before @first_new lie there already, and make room. */
void mt_dice_tray_play (MtDiceTray *self, const MtThrow *throw, guint first_new);

gboolean mt_dice_tray_is_playing (MtDiceTray *self);
