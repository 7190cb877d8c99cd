/* Dice of one kind become dice of another. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return when == MT_WHEN_BEFORE_OWN_ROLL && game->dice.counts_successes
         && game->dice.kinds->len > 0;
}

static void
read_keys (MtGame *game, MtJsonObject *object, MtEffect *effect)
{
  effect->count = mt_json_get_int (object, "count", 1, MT_MAX_EFFECT, 1);
  effect->from = mt_read_required_reference (object, "from", game->dice.kinds);
  effect->to = mt_read_required_reference (object, "to", game->dice.kinds);
}

static char *
make_hint (const MtGame *game, const MtEffect *effect)
{
  const int count = effect->count;

  return g_strdup_printf (ngettext ("Upgrades %d %s die", "Upgrades %d %s dice", count), count,
                          effect->from != NULL ? effect->from->label : "");
}

/* Takes up to @wanted dice of @kind out of @plan, but none that are upgraded already. */
static int
take_dice (MtDicePlan *plan, const MtDieKind *kind, int wanted)
{
  int taken = 0;

  MT_EACH_IN_ARRAY (MtDiceGroup, group, plan->groups)
    if (group->kind == kind && group->former_kind == NULL)
      {
        const int count = MIN (group->count, wanted - taken);

        group->count -= count;
        taken += count;
      }
  return taken;
}

static gboolean
change_plan (const MtEffect *effect, int strength, MtDicePlan *plan, MtGoal *goal, GError **error)
{
  MtDiceGroup upgraded = mt_die_kind_get_rules (effect->to)->dice;
  g_autofree char *reason = NULL;

  upgraded.count = take_dice (plan, effect->from, strength);
  upgraded.former_kind = effect->from;
  upgraded.bought = TRUE;
  mt_dice_plan_add (plan, &upgraded);

  /* The last point may upgrade fewer dice than it could, but not none. */
  if (upgraded.count > strength - effect->count)
    return TRUE;
  reason = g_strdup_printf (ngettext ("The pool has %d %s die to upgrade.",
                                      "The pool has %d %s dice to upgrade.", upgraded.count),
                            upgraded.count, effect->from->label);
  return mt_fail (error, MT_ERROR_NOT_APPLICABLE, "%s", reason);
}

const MtEffectType mt_effect_upgrade_dice = {
  .id = "upgrade-dice",
  .count_key = "count",
  .count_label = N_ ("Dice upgraded"),
  .fits = fits,
  .read = read_keys,
  .make_hint = make_hint,
  .change_plan = change_plan,
};
