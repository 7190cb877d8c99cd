/* A bonus to the total, before the roll or after it. */

#include <glib/gi18n.h>

#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return !game->dice.pool_is_dice
         && (when == MT_WHEN_BEFORE_OWN_ROLL || when == MT_WHEN_AFTER_ROLL);
}

static void
read_keys (MtGame *game, MtJsonObject *object, MtEffect *effect)
{
  effect->count = mt_json_require_int (object, "by", 1, MT_MAX_EFFECT);
}

static char *
make_hint (const MtGame *game, const MtEffect *effect)
{
  return g_strdup_printf (_ ("Add %d to the roll"), effect->count);
}

static MtPoolChange
change_pool (const MtGame *game, const MtEffect *effect, int strength)
{
  return (MtPoolChange){ .adds = strength };
}

static MtAmendment
amend (const MtEffect *effect, int strength, const MtDicePlan *plan)
{
  return (MtAmendment){ .kind = MT_AMENDMENT_ADD, .value = strength };
}

const MtEffectType mt_effect_add_to_total = {
  .id = "add-to-total",
  .count_key = "by",
  .count_label = N_ ("Raises by"),
  .fits = fits,
  .read = read_keys,
  .make_hint = make_hint,
  .change_pool = change_pool,
  .amend = amend,
};
