/* Describes in words what happened among the dice of a throw, which its result does not show. */

#pragma once

#include "dice/mt-throw.h"
#include "game/mt-game.h"

/* If boons and banes cancelled, adds "1 Critical Success and 1 Critical Failure cancel out" to
 * @text, after @separator unless @text is empty. */
void mt_throw_append_cancelled (GString *text, const char *separator, const MtThrow *throw,
                                const MtGame *game);
