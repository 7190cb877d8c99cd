/* No effect: the spend is paid and recorded, and the table does the rest. */

#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return when == MT_WHEN_ANY_TIME || when == MT_WHEN_BEFORE_OWN_ROLL;
}

const MtEffectType mt_effect_none = { .id = "none", .fits = fits };
