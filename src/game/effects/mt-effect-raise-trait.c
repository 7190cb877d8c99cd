/* One of the spender's traits is higher against the next roll that meets it. */

#include <glib/gi18n.h>

#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return when == MT_WHEN_BEFORE_OPPOSING_ROLL && game->dice.opposition != MT_OPPOSITION_NONE;
}

static void
read_keys (MtGame *game, MtJsonObject *object, MtEffect *effect)
{
  effect->count = mt_json_require_int (object, "by", 1, MT_MAX_EFFECT);
  effect->traits = mt_read_required_ids (game, object, "traits", game->traits);
}

static char *
make_hint (const MtGame *game, const MtEffect *effect)
{
  return g_strdup_printf (_ ("+%d against one roll"), effect->count);
}

const MtEffectType mt_effect_raise_trait = {
  .id = "raise-trait",
  .count_key = "by",
  .count_label = N_ ("Raises by"),
  .fits = fits,
  .read = read_keys,
  .make_hint = make_hint,
};
