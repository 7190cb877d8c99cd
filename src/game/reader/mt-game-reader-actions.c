/* Reads spends, gains and the limits on them. */

#include "game/reader/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "game/effects/mt-effects.h"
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

static const char *const moments[] = {
  [MT_WHEN_ANY_TIME] = "any-time",
  [MT_WHEN_BEFORE_OWN_ROLL] = "before-own-roll",
  [MT_WHEN_BEFORE_OPPOSING_ROLL] = "before-opposing-roll",
  [MT_WHEN_AFTER_ROLL] = "after-roll",
  NULL,
};

/* Says what would fit: the moments that suit the effect, and the effects that suit the moment. */
static void
report_misfit (const MtGame *game, MtJsonObject *object, const MtSpend *spend)
{
  g_autoptr (GString) fitting_moments = g_string_new (NULL);
  g_autoptr (GString) fitting_types = g_string_new (NULL);

  for (MtWhen when = 0; moments[when] != NULL; when++)
    if (spend->effect.type->fits (game, when))
      mt_text_append_item (fitting_moments, ", ", moments[when]);
  for (const MtEffectType *const *type = mt_effect_types; *type != NULL; type++)
    if ((*type)->fits (game, spend->when))
      mt_text_append_item (fitting_types, ", ", (*type)->id);

  mt_json_fault (
      object, "effect",
      _ ("“%s” does not fit “%s” with these dice. Moments that fit it: %s. Effects that fit this moment: %s."),
      spend->effect.type->id, moments[spend->when],
      fitting_moments->len > 0 ? fitting_moments->str : "—",
      fitting_types->len > 0 ? fitting_types->str : "—");
}

static void
read_effect (MtGame *game, MtJsonObject *parent, MtSpend *spend)
{
  MtJsonObject *object = mt_json_get_object (parent, "effect");
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  MtEffect *effect = &spend->effect;

  for (const MtEffectType *const *type = mt_effect_types; *type != NULL; type++)
    g_ptr_array_add (ids, (gpointer) (*type)->id);
  effect->type =
      mt_effect_types[mt_json_get_choice (object, "kind", (const char *const *) ids->pdata)];
  if (!effect->type->fits (game, spend->when))
    report_misfit (game, parent, spend);
  if (effect->type->read != NULL)
    effect->type->read (game, object, effect);
}

static void
read_open_rolls (MtGame *game, MtJsonObject *object, MtSpend *spend)
{
  spend->own_roll = mt_read_ids (game, object, "own-roll", game->dice.options);
  spend->opposing_roll = mt_read_ids (game, object, "opposing-roll", game->dice.options);
  spend->consequences = mt_read_consequences (game, object, "then");
  if (spend->effect.sides > 0)
    spend->works_alone = mt_json_get_flag (object, "works-alone");
  spend->timing_reason = mt_read_text (object, "timing-reason");
}

static void
read_spend (MtGame *game, MtJsonObject *object)
{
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
  spend->suggestions = mt_read_words (game, object, "suggestions");

  read_effect (game, object, spend);
  spend->hint = mt_read_text_or (object, "hint", mt_spend_make_hint (game, spend));

  if (spend->any_cost && spend->effect.type != &mt_effect_none
      && spend->when != MT_WHEN_BEFORE_OWN_ROLL)
    mt_json_fault (object, "cost",
                   _ ("More points strengthen an effect only before one’s own roll."));

  if (spend->when == MT_WHEN_BEFORE_OWN_ROLL)
    {
      spend->exclusive = mt_read_text (object, "exclusive");
      spend->check = mt_read_reference (object, "check", game->standard_rolls);
    }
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
  if (gain->pool != NULL && gain->pool->heavy_mark != NULL)
    gain->clears_heavy = mt_json_get_choice (object, "clears",
                                             (const char *[]){ gain->pool->light_mark->id,
                                                               gain->pool->heavy_mark->id, NULL })
                         == 1;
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
