/* Mettle's own words for a definition, where its file has none or house rules have outdated them.
 * They are interned. */

#pragma once

#include "game/mt-game.h"

const char *mt_spend_make_hint (const MtGame *game, const MtSpend *spend);
const char *mt_gain_make_hint (const MtGain *gain);
const char *mt_limit_make_reason (const MtLimit *limit);

/* Whether house rules have left the symbol dice as they are. */
gboolean mt_game_has_faces_of_book (const MtGame *game);

/* For a game with house rules that is still being built: replaces what its book says of values that
 * have changed. That includes calling the faces of its dice placeholders. */
void mt_game_reword (MtGame *game);
