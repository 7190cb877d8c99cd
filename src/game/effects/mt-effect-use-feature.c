/* Pays for one of the character's features, which sets the cost. */

#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return when == MT_WHEN_ANY_TIME && game->features.label != NULL;
}

const MtEffectType mt_effect_use_feature = { .id = "use-feature", .fits = fits };
