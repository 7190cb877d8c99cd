#include "commands/rolling/mt-consequences.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-dice-pool.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"
#include "commands/sheet/mt-awards.h"

typedef struct
{
  MtChange *change;
  const MtRoll *roll;
  MtRollFacts facts;
  const MtCharacter *before; /* the roller */
  int value;                 /* of what is being changed */
} Scope;

static int
get_value (const char *name, gconstpointer data)
{
  const Scope *scope = data;
  int value = scope->value;

  if (!g_str_equal (name, MT_NAME_VALUE) && !mt_roll_facts_look_up (&scope->facts, name, &value))
    value = mt_points_get_named (scope->change->campaign, scope->before, name);
  return value;
}

/* The game's trait with @id, or else the first trait of the group with @id that the pool names. */
static const MtTrait *
find_trait (const Scope *scope, const char *id)
{
  const MtCampaign *campaign = scope->change->campaign;
  const MtTrait *trait = g_hash_table_contains (campaign->game->traits_by_id, id)
                             ? mt_traits_find (campaign, scope->before, id)
                             : NULL;
  g_autoptr (GArray) terms =
      trait == NULL ? mt_dice_pool_parse (campaign, scope->before, scope->roll->pool, NULL) : NULL;

  if (terms == NULL)
    return trait;
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, terms)
    if (term->kind == MT_POOL_TERM_TRAIT && term->trait->group != NULL
        && term->trait->group->id == id)
      return term->trait;
  return NULL;
}

static void
change_trait (Scope *scope, const MtTrait *trait, const MtFormula *formula)
{
  MtChange *change = scope->change;
  MtCharacter *character = mt_change_edit (change, scope->roll->roller);
  g_autoptr (MtCharacter) earlier = mt_character_copy (character);
  int value = 0;

  scope->value = mt_trait_get_base (change->campaign, character, trait);
  value = mt_formula_evaluate (formula, get_value, scope);
  value = CLAMP (value, trait->minimum, trait->ceiling);
  if (value == scope->value)
    return;

  mt_int_map_set (character->base, trait->id, value);
  mt_trait_add_to_event (trait, change->campaign->game,
                         mt_change_record (change, MT_EVENT_ROLL_MOVED_TRAIT, character,
                                           MT_NUMBER ("before", scope->value),
                                           MT_NUMBER ("after", value)));
  mt_points_follow_edit (change, character, earlier);
  mt_health_fit (change, character);
}

static void
change_points (Scope *scope, const MtPointPool *pool, const MtFormula *formula)
{
  MtChange *change = scope->change;
  MtCharacter *character = mt_change_edit (change, scope->roll->roller);

  scope->value = mt_points_get (change->campaign, character, pool).current;
  mt_points_set (change->campaign, character, pool,
                 mt_formula_evaluate (formula, get_value, scope));
  if (mt_points_get (change->campaign, character, pool).current != scope->value)
    mt_points_record (change, MT_EVENT_ROLL_MOVED_POINTS, character, pool, scope->value);
}

void
mt_consequences_apply (MtChange *change, const MtRoll *roll, const MtNamedFormula *consequences)
{
  const MtGame *game = change->campaign->game;
  const MtCharacter *roller = mt_campaign_get_character (change->campaign, roll->roller);
  g_autoptr (MtCharacter) before = NULL;
  Scope scope = { change, roll };

  if (roller == NULL || consequences->id == NULL)
    return;

  scope.facts = mt_roll_get_facts (roll, game);
  scope.before = before = mt_character_copy (roller);
  for (const MtNamedFormula *next = consequences; next->id != NULL; next++)
    {
      const MtPointPool *pool = mt_named_find (game->pools, next->id);
      const MtTrait *trait = pool == NULL ? find_trait (&scope, next->id) : NULL;

      if (pool != NULL)
        change_points (&scope, pool, next->formula);
      else if (trait != NULL)
        change_trait (&scope, trait, next->formula);
    }
}

static void
follow_standard_roll (MtChange *change, const MtRoll *roll, const MtStandardRoll *standard,
                      const MtOutcome *outcome)
{
  mt_consequences_apply (change, roll,
                         outcome->verdict == MT_VERDICT_SUCCEEDED ? standard->if_succeeded
                                                                  : standard->if_failed);
  for (const MtOutcomeConsequences *each = standard->if_outcome; each->id != NULL; each++)
    if (each->id == outcome->id)
      mt_consequences_apply (change, roll, each->consequences);
  if (mt_text_list_has (standard->earns_beat, outcome->id)
      && mt_campaign_get_character (change->campaign, roll->roller) != NULL)
    mt_award_beat (change, roll->roller, (const MtNamed *) standard, NULL);
}

void
mt_consequences_follow_roll (MtChange *change, const MtRoll *roll)
{
  const MtGame *game = change->campaign->game;
  const MtOutcome *outcome = mt_roll_get_result (roll, game).outcome;
  const MtStandardRoll *standard = mt_roll_get_standard (roll, game);

  if (outcome != NULL)
    mt_consequences_apply (change, roll, outcome->consequences);
  if (outcome != NULL && standard != NULL)
    follow_standard_roll (change, roll, standard, outcome);
  if (standard != NULL)
    mt_consequences_apply (change, roll, standard->consequences);
}
