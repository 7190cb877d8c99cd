/* More dice: in the pool where that is a number of dice, and else beside the game's own. */

#include <glib/gi18n.h>

#include "game/effects/mt-effects.h"

static gboolean
fits (const MtGame *game, MtWhen when)
{
  return when == MT_WHEN_BEFORE_OWN_ROLL
         || (when == MT_WHEN_AFTER_ROLL && !game->dice.pool_is_dice);
}

static void
read_keys (MtGame *game, MtJsonObject *object, MtEffect *effect)
{
  if (game->dice.pool_is_dice && mt_json_is_text (object, "count"))
    effect->formula = mt_read_formula (game, object, "count", MT_NAMES_TRAITS);
  else
    effect->count = mt_json_require_int (object, "count", 1, MT_MAX_EFFECT);
  if (game->dice.pool_is_dice)
    return;
  effect->sides = mt_json_require_int (object, "sides", 2, MT_MAX_SIDES);
  effect->subtracts = mt_json_get_flag (object, "subtracts");
}

static char *
make_hint (const MtGame *game, const MtEffect *effect)
{
  const int count = effect->count;

  if (effect->formula != NULL)
    return g_strdup (_ ("More dice"));
  if (effect->sides == 0)
    return g_strdup_printf (ngettext ("%d more die", "%d more dice", count), count);
  return g_strdup_printf (effect->subtracts ? _ ("Take %dd%d off the roll")
                                            : _ ("Add %dd%d to the roll"),
                          count, effect->sides);
}

static MtPoolChange
change_pool (const MtGame *game, const MtEffect *effect, int strength)
{
  return (MtPoolChange){ .adds = effect->sides == 0 ? strength : 0 };
}

static MtAmendment
amend (const MtEffect *effect, int strength, const MtDicePlan *plan)
{
  return (MtAmendment){ .kind = MT_AMENDMENT_ADD,
                        .group = { .reading = MT_READING_SUM,
                                   .count = strength,
                                   .sides = effect->sides,
                                   .subtracted = effect->subtracts,
                                   .bought = TRUE,
                                   .extra = TRUE } };
}

static gboolean
change_plan (const MtEffect *effect, int strength, MtDicePlan *plan, MtGoal *goal, GError **error)
{
  const MtAmendment beside = amend (effect, strength, plan);

  if (effect->sides > 0)
    mt_dice_plan_add (plan, &beside.group);
  return TRUE;
}

const MtEffectType mt_effect_add_dice = {
  .id = "add-dice",
  .count_key = "count",
  .count_label = N_ ("Dice"),
  .fits = fits,
  .read = read_keys,
  .make_hint = make_hint,
  .change_pool = change_pool,
  .change_plan = change_plan,
  .amend = amend,
};
