/* What a die says beyond its number, for the eye and for screen readers. */

#pragma once

#include "dice/mt-throw.h"
#include "game/mt-game.h"

typedef enum
{
  MT_SIGN_MINUS = -1,
  MT_SIGN_NONE,
  MT_SIGN_PLUS,
} MtSign;

/* Whether its faces are −, blank and +. */
gboolean mt_die_is_fudge (const MtDie *die);

/* The sign on the face with @number of a Fudge die. */
MtSign mt_die_get_fudge_sign (int number);

/* The sign that stands by a die that is subtracted, or that joined the others later. */
MtSign mt_die_get_sign (const MtDie *die);

/* The successes that a counted die takes away. */
int mt_die_count_cancels (const MtDie *die);

/* Such as "7 (success)" or "Hunger 1". @kinds, of MtDieKind, may be NULL. The caller frees it. */
char *mt_die_describe (const MtDie *die, const GPtrArray *kinds);

/* The same for each die of @throw, and what cancelled. @throw and @game may be NULL. */
char *mt_die_describe_all (const MtThrow *throw, const MtGame *game);
