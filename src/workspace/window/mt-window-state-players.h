/* What the game master keeps from the players' screen. The window remembers it for each campaign,
 * and each setter emits "changed". */

#pragma once

#include "workspace/window/mt-window-state.h"

/* Valid until the next "changed". */
const MtVisibility *mt_window_state_get_screen_visibility (MtWindowState *self);

/* How NPCs appear: "hidden", "name" or "health". Any other word hides them. */
const char *mt_window_state_get_screen_npcs (MtWindowState *self);
void mt_window_state_set_screen_npcs (MtWindowState *self, const char *word);

/* A concealed NPC is hidden however the others appear. */
gboolean mt_window_state_is_concealed (MtWindowState *self, int id);
void mt_window_state_set_concealed (MtWindowState *self, int id, gboolean concealed);

/* Never TRUE in the players' view, where the roller could not see the roll either. */
gboolean mt_window_state_rolls_in_secret (MtWindowState *self);
void mt_window_state_set_rolls_in_secret (MtWindowState *self, gboolean secret);
