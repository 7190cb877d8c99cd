/* Lifts the spender's wound penalty until the turn ends. */

#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return when == MT_WHEN_ANY_TIME && game->health.wounds->len > 0;
}

const MtEffectType mt_effect_ignore_wounds = { .id = "ignore-wounds", .fits = fits };
