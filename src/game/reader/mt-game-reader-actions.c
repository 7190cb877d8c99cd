/* Reads spends, gains and the limits on them. */

#include "game/reader/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "game/mt-game-words.h"

static void
read_limit (MtGame *game, MtJsonObject *object)
{
  MtLimit *limit = mt_read_definition (object, game->limits, sizeof (MtLimit));

  limit->count = mt_json_require_int (object, "count", 1, MT_MAX_POINTS);
  if (!g_str_equal (mt_json_require_text (object, "per"), "roll"))
    limit->per = mt_read_reference (object, "per", game->units);
  limit->label = mt_read_text_or (object, "reason", mt_limit_make_reason (limit));
}

static gboolean
effect_fits (const MtGame *game, const MtSpend *spend)
{
  const MtReading reading = game->dice.reading;

  switch (spend->effect.kind)
    {
    case MT_EFFECT_ADD_DICE:
      return (spend->when == MT_WHEN_BEFORE_OWN_ROLL && reading != MT_READING_SYMBOLS)
             || (spend->when == MT_WHEN_AFTER_ROLL && reading == MT_READING_SUM);
    case MT_EFFECT_ADD_SUCCESSES:
      return spend->when == MT_WHEN_BEFORE_OWN_ROLL && reading != MT_READING_SUM;
    case MT_EFFECT_CHANGE_POOL:
    case MT_EFFECT_UPGRADE_DICE:
      return spend->when == MT_WHEN_BEFORE_OWN_ROLL && reading == MT_READING_SYMBOLS;
    case MT_EFFECT_RAISE_TRAIT:
      return spend->when == MT_WHEN_BEFORE_OPPOSING_ROLL && reading != MT_READING_SYMBOLS;
    case MT_EFFECT_REROLL:
      return spend->when == MT_WHEN_AFTER_ROLL && reading == MT_READING_SUM;
    case MT_EFFECT_USE_FEATURE:
      return spend->when == MT_WHEN_ANY_TIME && game->features.label != NULL;
    case MT_EFFECT_NONE:
      break;
    }
  return spend->when == MT_WHEN_ANY_TIME || spend->when == MT_WHEN_BEFORE_OWN_ROLL;
}

static void
read_pool_change (const MtGame *game, MtJsonObject *object, MtEffect *effect)
{
  for (guint i = 0; i < game->dice.kinds->len; i++)
    effect->dice[i] = mt_json_get_int (object, ((const MtDieKind *) game->dice.kinds->pdata[i])->id,
                                       -MT_MAX_EFFECT, MT_MAX_EFFECT, 0);
}

static void
read_effect (MtGame *game, MtJsonObject *object, MtEffect *effect)
{
  static const char *const kinds[] = {
    [MT_EFFECT_NONE] = "none",
    [MT_EFFECT_ADD_DICE] = "add-dice",
    [MT_EFFECT_ADD_SUCCESSES] = "add-successes",
    [MT_EFFECT_CHANGE_POOL] = "change-pool",
    [MT_EFFECT_UPGRADE_DICE] = "upgrade-dice",
    [MT_EFFECT_RAISE_TRAIT] = "raise-trait",
    [MT_EFFECT_REROLL] = "reroll",
    [MT_EFFECT_USE_FEATURE] = "use-feature",
    NULL,
  };

  effect->kind = (MtEffectKind) mt_json_get_choice (object, "kind", kinds);
  if (effect->kind == MT_EFFECT_ADD_DICE)
    {
      effect->count = mt_json_require_int (object, "count", 1, MT_MAX_EFFECT);
      if (game->dice.reading == MT_READING_SUM)
        {
          effect->sides = mt_json_require_int (object, "sides", 2, MT_MAX_SIDES);
          effect->subtracts = mt_json_get_flag (object, "subtracts");
        }
    }
  else if (effect->kind == MT_EFFECT_ADD_SUCCESSES)
    effect->count = mt_json_require_int (object, "count", 1, MT_MAX_EFFECT);
  else if (effect->kind == MT_EFFECT_CHANGE_POOL)
    read_pool_change (game, mt_json_get_object (object, "dice"), effect);
  else if (effect->kind == MT_EFFECT_UPGRADE_DICE)
    {
      effect->count = mt_json_get_int (object, "count", 1, MT_MAX_EFFECT, 1);
      effect->from = mt_read_required_reference (object, "from", game->dice.kinds);
      effect->to = mt_read_required_reference (object, "to", game->dice.kinds);
    }
  else if (effect->kind == MT_EFFECT_RAISE_TRAIT)
    {
      effect->count = mt_json_require_int (object, "by", 1, MT_MAX_EFFECT);
      effect->traits = mt_read_ids (game, object, "traits", game->traits);
      if (effect->traits == NULL || effect->traits[0] == NULL)
        mt_json_fault (object, "traits", _ ("This key is missing."));
    }
}

static void
read_open_rolls (MtGame *game, MtJsonObject *object, MtSpend *spend)
{
  spend->own_roll = mt_read_ids (game, object, "own-roll", game->dice.options);
  spend->opposing_roll = mt_read_ids (game, object, "opposing-roll", game->dice.options);
  if (spend->effect.kind == MT_EFFECT_ADD_DICE)
    spend->works_alone = mt_json_get_flag (object, "works-alone");
  spend->timing_reason = mt_read_text (object, "timing-reason");
}

static void
read_spend (MtGame *game, MtJsonObject *object)
{
  static const char *const moments[] = {
    [MT_WHEN_ANY_TIME] = "any-time",
    [MT_WHEN_BEFORE_OWN_ROLL] = "before-own-roll",
    [MT_WHEN_BEFORE_OPPOSING_ROLL] = "before-opposing-roll",
    [MT_WHEN_AFTER_ROLL] = "after-roll",
    NULL,
  };
  static const char *const any[] = { "any", NULL };
  MtSpend *spend = mt_read_definition (object, game->all_spends, sizeof (MtSpend));

  if (!mt_json_get_flag (object, "off"))
    g_ptr_array_add (game->spends, spend);
  spend->pool = mt_read_required_reference (object, "pool", game->pools);
  spend->any_cost =
      mt_json_is_text (object, "cost") && mt_json_get_choice (object, "cost", any) == 0;
  spend->cost = spend->any_cost ? 1 : mt_json_get_int (object, "cost", 0, MT_MAX_POINTS, 1);
  spend->limit = mt_read_reference (object, "limit", game->limits);
  spend->when = (MtWhen) mt_json_get_choice (object, "when", moments);
  spend->confirms = mt_json_get_flag (object, "confirms");
  spend->suggestions = mt_read_suggestions (game, object);

  read_effect (game, mt_json_get_object (object, "effect"), &spend->effect);
  spend->hint = mt_read_text_or (object, "hint", mt_spend_make_hint (game, spend));
  if (!effect_fits (game, spend))
    mt_json_fault (object, "effect", _ ("This effect does not fit that moment or these dice."));

  if (spend->any_cost && spend->effect.kind != MT_EFFECT_NONE
      && spend->when != MT_WHEN_BEFORE_OWN_ROLL)
    mt_json_fault (object, "cost",
                   _ ("More points strengthen an effect only before one’s own roll."));

  if (spend->when == MT_WHEN_BEFORE_OWN_ROLL)
    spend->exclusive = mt_read_text (object, "exclusive");
  else if (spend->when == MT_WHEN_AFTER_ROLL)
    read_open_rolls (game, object, spend);
}

static void
read_gain (MtGame *game, MtJsonObject *object)
{
  static const char *const verdicts[] = { "never", "failed", "succeeded", NULL };
  static const char *const receivers[] = { "roller", "opponent", NULL };
  static const char *const all[] = { "all", NULL };
  MtGain *gain = mt_read_definition (object, game->all_gains, sizeof (MtGain));
  MtJsonObject *trigger = mt_json_get_object (object, "on");

  if (!mt_json_get_flag (object, "off"))
    g_ptr_array_add (game->gains, gain);
  gain->pool = mt_read_required_reference (object, "pool", game->pools);
  gain->refills =
      mt_json_is_text (object, "amount") && mt_json_get_choice (object, "amount", all) == 0;
  gain->amount = gain->refills ? 0 : mt_json_get_int (object, "amount", 1, MT_MAX_POINTS, 1);
  gain->limit = mt_read_reference (object, "limit", game->limits);
  if (gain->limit != NULL && gain->limit->per == NULL)
    mt_json_fault (object, "limit", _ ("A gain’s limit must go by the clock."));
  gain->hint = mt_read_text_or (object, "hint", mt_gain_make_hint (gain));
  gain->offered_at = mt_read_reference (object, "offered-at", game->units);
  gain->detail = mt_read_id (object, "detail", game->details);
  gain->comes_with_rest = mt_json_get_flag (object, "with-rest");

  gain->trigger.verdict = (MtVerdict) mt_json_get_choice (trigger, "roll", verdicts);
  gain->trigger.options = mt_read_ids (game, trigger, "with", game->dice.options);
  gain->trigger.to_opponent = mt_json_get_choice (trigger, "for", receivers) == 1;
}

void
mt_read_actions (MtGame *game, MtJsonObject *root)
{
  const GPtrArray *limits = mt_read_definitions (root, "limits", MT_MAX_DEFINITIONS);
  const GPtrArray *spends = mt_read_definitions (root, "spends", MT_MAX_DEFINITIONS);
  const GPtrArray *gains = mt_read_definitions (root, "gains", MT_MAX_DEFINITIONS);

  MT_EACH (MtJsonObject, object, limits)
    read_limit (game, object);
  MT_EACH (MtJsonObject, object, spends)
    read_spend (game, object);
  MT_EACH (MtJsonObject, object, gains)
    read_gain (game, object);
}
