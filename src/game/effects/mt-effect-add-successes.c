/* Successes that no die can take away. A roll that has one cannot fumble. */

#include <glib/gi18n.h>

#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return when == MT_WHEN_BEFORE_OWN_ROLL && game->dice.counts_successes;
}

static void
read_keys (MtGame *game, MtJsonObject *object, MtEffect *effect)
{
  effect->count = mt_json_require_int (object, "count", 1, MT_MAX_EFFECT);
}

static char *
make_hint (const MtGame *game, const MtEffect *effect)
{
  const int count = effect->count;

  return g_strdup_printf (ngettext ("%d sure success", "%d sure successes", count), count);
}

static gboolean
change_plan (const MtEffect *effect, int strength, MtDicePlan *plan, MtGoal *goal, GError **error)
{
  plan->granted = MIN (plan->granted + strength, MT_MAX_DICE);
  goal->fumble = (MtFaceRange){ 0 };
  goal->fumbles_on_cancel = FALSE;
  return TRUE;
}

const MtEffectType mt_effect_add_successes = {
  .id = "add-successes",
  .count_key = "count",
  .count_label = N_ ("Successes"),
  .fits = fits,
  .read = read_keys,
  .make_hint = make_hint,
  .change_plan = change_plan,
};
