/* What the game master keeps from the players' screen. The window remembers it for each campaign,
 * and each setter emits "changed". */

#pragma once

#include "workspace/window/mt-window-state.h"

/* Valid until the next "changed". */
const MtVisibility *mt_window_state_get_screen_visibility (MtWindowState *self);

/* How NPCs appear: "hidden", "name" or "health". Any other word hides them. */
const char *mt_window_state_get_screen_npcs (MtWindowState *self);
void mt_window_state_set_screen_npcs (MtWindowState *self, const char *word);

gboolean mt_window_state_rolls_in_secret (MtWindowState *self);
void mt_window_state_set_rolls_in_secret (MtWindowState *self, gboolean secret);
