#include "roll/mt-roll-plan-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"

void
mt_planner_write (MtPlanner *planner, gboolean negative, const char *text)
{
  GString *working = planner->plan->working;

  if (working->len > 0)
    g_string_append (working, negative ? " − " : " + ");
  else if (negative)
    g_string_append (working, "−");
  g_string_append (working, text);
}

void
mt_planner_add (MtPlanner *planner, MtWordKind kind, const char *word, int amount)
{
  g_autofree char *quoted = mt_working_quote (kind, word);
  g_autofree char *text = g_strdup_printf ("%s %d", quoted, ABS (amount));

  planner->total += amount;
  mt_planner_write (planner, amount < 0, text);
}

void
mt_planner_add_trait (MtPlanner *planner, const MtTrait *trait, int amount)
{
  /* An extra trait may be gone when the history is read, so it goes by its label. */
  if (g_hash_table_contains (planner->campaign->game->traits_by_id, trait->id))
    mt_planner_add (planner, MT_WORD_TRAIT, trait->id, amount);
  else
    mt_planner_add (planner, MT_WORD_USERS, trait->label, amount);
}

static void
add_number (MtPlanner *planner, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", ABS (number));

  planner->total += number;
  mt_planner_write (planner, number < 0, text);
}

/* Whether the pool itself adds each trait that @formula names, as "Strength + Proficiency" does for
 * an attack's "proficiency". */
static gboolean
is_in_pool (const MtPlanner *planner, const MtFormula *formula)
{
  g_autoptr (GPtrArray) names = formula != NULL ? mt_formula_list_names (formula) : NULL;

  if (names == NULL)
    return FALSE;
  g_ptr_array_remove (names, (gpointer) g_intern_string ("value"));
  if (names->len == 0)
    return FALSE;
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_TRAIT && !term->negative)
      g_ptr_array_remove (names, (gpointer) term->trait->id);
  return names->len == 0;
}

static gboolean
has_group (const GPtrArray *traits, const MtTraitGroup *group)
{
  MT_EACH (const MtTrait, trait, traits)
    if (trait->group == group)
      return TRUE;
  return FALSE;
}

/* Adds a trait that the pool does not name, unless it has one of that group already. */
static void
bring (MtPlanner *planner, GPtrArray *traits, const MtTrait *trait)
{
  const int addend = mt_trait_get_addend (planner->campaign, planner->roller, trait);

  if (has_group (traits, trait->group))
    return;
  g_ptr_array_add (traits, (gpointer) trait);
  if (addend != 0)
    mt_planner_add_trait (planner, trait, addend);
}

static void
add_option (MtPlanner *planner, GPtrArray *traits, const MtRollOption *option)
{
  if (option->adds != NULL && !is_in_pool (planner, option->adds))
    {
      g_autoptr (GPtrArray) names = mt_formula_list_names (option->adds);
      const MtCharacter *roller = planner->roller;
      g_autoptr (MtCharacter) nobody = roller == NULL ? mt_character_new (MT_NOBODY, "") : NULL;

      /* A pool that names no trait is the whole modifier, so none of the roller's is added to it.
       */
      if (traits->len > 0 || names->len == 0)
        mt_planner_add (
            planner, MT_WORD_OPTION, option->id,
            mt_traits_evaluate (planner->campaign, roller != NULL ? roller : nobody, option->adds));
    }

  MT_EACH (const MtTrait, trait, planner->campaign->game->traits)
    if (trait->group != NULL && trait->group->id == option->adds_group
        && mt_named_find (traits, trait->brings) != NULL
        && !is_in_pool (planner, trait->group->adds))
      bring (planner, traits, trait);
}

void
mt_planner_add_terms (MtPlanner *planner)
{
  g_autoptr (GPtrArray) traits = g_ptr_array_new ();

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    {
      const int sign = term->negative ? -1 : 1;

      if (term->kind == MT_POOL_TERM_NUMBER)
        add_number (planner, sign * term->number);
      else if (term->kind == MT_POOL_TERM_TRAIT)
        {
          mt_planner_add_trait (
              planner, term->trait,
              sign * mt_trait_get_addend (planner->campaign, planner->roller, term->trait));
          g_ptr_array_add (traits, (gpointer) term->trait);
        }
    }

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_TRAIT && !term->negative && term->trait->brings != NULL)
      bring (planner, traits, mt_traits_find (planner->campaign, NULL, term->trait->brings));

  MT_EACH (const MtRollOption, option, planner->plan->options)
    add_option (planner, traits, option);
}

static void
add_untrained (MtPlanner *planner)
{
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    {
      const MtTraitGroup *group =
          term->kind == MT_POOL_TERM_TRAIT && !term->negative ? term->trait->group : NULL;

      if (group != NULL && group->untrained > 0
          && mt_trait_get_value (planner->campaign, planner->roller, term->trait) == 0)
        mt_planner_add (planner, MT_WORD_OWN, N_ ("untrained"), -group->untrained);
    }
}

static void
add_wounds (MtPlanner *planner)
{
  const int penalty = mt_health_get (planner->campaign, planner->roller).penalty;

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_TRAIT
        && mt_text_list_has (planner->campaign->game->health.spares, term->trait->id))
      return;
  if (penalty > 0)
    mt_planner_add (planner, MT_WORD_OWN, N_ ("wounds"), -penalty);
}

void
mt_planner_add_condition (MtPlanner *planner)
{
  if (planner->roller == NULL)
    return;

  MT_EACH_IN_ARRAY (const MtBoost, boost, planner->roller->boosts)
    {
      if (boost->kind == MT_BOOST_ROLLS && *boost->label != '\0')
        mt_planner_add (planner, MT_WORD_USERS, boost->label, boost->amount);
      else if (boost->kind == MT_BOOST_ROLLS)
        mt_planner_add (planner, MT_WORD_OWN, N_ ("boost"), boost->amount);
    }
  add_untrained (planner);
  add_wounds (planner);
}

const MtSpend *
mt_planner_get_spend (const MtPlanner *planner, const MtRollUse *use, MtEffectKind kind)
{
  const MtSpend *spend = mt_named_find (planner->campaign->game->spends, use->spend);

  return spend != NULL && spend->effect.kind == kind ? spend : NULL;
}

int
mt_planner_count_times (const MtSpend *spend, const MtRollUse *use)
{
  return spend->any_cost ? use->points : 1;
}

void
mt_planner_grant_successes (MtPlanner *planner)
{
  MtRollPlan *plan = planner->plan;
  g_autofree char *dice = NULL;
  int count = 0;

  MT_EACH_IN_ARRAY (const MtRollUse, use, planner->uses)
    {
      const MtSpend *spend = mt_planner_get_spend (planner, use, MT_EFFECT_ADD_SUCCESSES);

      if (spend != NULL)
        count =
            MIN (count + spend->effect.count * mt_planner_count_times (spend, use), MT_MAX_DICE);
    }
  if (count == 0)
    return;

  plan->dice->granted = count;
  plan->goal.fumble = (MtFaceRange){ 0 };
  plan->goal.fumbles_on_cancel = FALSE;
  dice = plan->summary;
  /* Translators: %s is what is rolled, such as “3 dice”. */
  plan->summary = g_strdup_printf (ngettext ("%s, plus %d success", "%s, plus %d successes", count),
                                   dice, count);
}

static gboolean
switch_on (MtChange *change, GPtrArray *options, const MtRollOption *option)
{
  MT_EACH (const MtRollOption, other, options)
    {
      if (other == option)
        return TRUE;
      if (option->set != NULL && other->set == option->set)
        return mt_change_fail (change, MT_ERROR_INPUT, _ ("A roll cannot have both “%s” and “%s”."),
                               other->label, option->label);
    }
  g_ptr_array_add (options, (gpointer) option);
  return TRUE;
}

GPtrArray *
mt_roll_options_look_up (MtChange *change, const char *const *typed)
{
  g_autoptr (GPtrArray) options = g_ptr_array_new ();

  for (gsize i = 0; typed != NULL && typed[i] != NULL; i++)
    {
      const MtRollOption *option =
          mt_change_look_up (change, change->campaign->game->dice.options, typed[i],
                             _ ("This game has no roll option “{typed}”. It has: {known}."));

      if (option == NULL || !switch_on (change, options, option))
        return NULL;
    }
  return g_steal_pointer (&options);
}

static gboolean
read_options (MtPlanner *planner)
{
  GPtrArray *options = mt_roll_options_look_up (planner->change, planner->request->options);

  planner->plan->options = options;
  if (options == NULL)
    return FALSE;

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_TRAIT && term->trait->implies != NULL
        && !switch_on (planner->change, options,
                       mt_named_find (planner->campaign->game->dice.options, term->trait->implies)))
      return FALSE;
  return TRUE;
}

static gboolean
read_roller_and_opponent (MtPlanner *planner)
{
  const MtRollRequest *request = planner->request;
  MtChange *change = planner->change;

  planner->roller = mt_campaign_get_character (planner->campaign, request->roller);
  planner->opponent = mt_campaign_get_character (planner->campaign, request->opponent);
  if ((request->roller != MT_NOBODY && planner->roller == NULL)
      || (request->opponent != MT_NOBODY && planner->opponent == NULL))
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("That character is no longer in the campaign."));
  if (request->contested && (planner->roller == NULL || planner->opponent == NULL))
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A contest is between two characters."));
  if (planner->opponent == NULL)
    return TRUE;
  if (planner->opponent == planner->roller)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("“%s” cannot be both the roller and the opponent."),
                           planner->roller->name);
  if (request->contested)
    planner->opponent = NULL;
  if (request->opposing_trait == NULL || request->contested)
    return TRUE;

  planner->named = mt_change_look_up_trait (change, planner->opponent, request->opposing_trait);
  return planner->named != NULL;
}

GArray *
mt_character_list_paid (const MtCharacter *character)
{
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (MtRollUse));

  MT_EACH_IN_ARRAY (const MtPaidSpend, paid_spend, character->paid_spends)
    if (paid_spend->trait == NULL)
      g_array_append_vals (uses,
                           &(MtRollUse){ character->id, paid_spend->spend, paid_spend->points }, 1);
  return uses;
}

GArray *
mt_roll_request_list_paid (const MtCampaign *campaign, const MtRollRequest *request)
{
  const MtCharacter *roller = mt_campaign_get_character (campaign, request->roller);

  return roller != NULL && (request->real_dice || request->takes_paid)
             ? mt_character_list_paid (roller)
             : g_array_new (FALSE, FALSE, sizeof (MtRollUse));
}

MtRollPlan *
mt_roll_plan_new (MtChange *change, const MtRollRequest *request, const GArray *uses)
{
  static void (*const planners[]) (MtPlanner *) = {
    [MT_READING_COUNT] = mt_plan_count,
    [MT_READING_SYMBOLS] = mt_plan_symbols,
    [MT_READING_SUM] = mt_plan_sum,
  };
  const MtReading reading = change->campaign->game->dice.reading;
  g_autoptr (MtRollPlan) plan = g_new0 (MtRollPlan, 1);
  g_autoptr (GArray) terms = NULL;
  GError *error = NULL;
  MtPlanner planner = {
    .change = change, .campaign = change->campaign, .request = request, .uses = uses, .plan = plan
  };

  plan->dice = mt_dice_plan_new ();
  plan->working = g_string_new (NULL);
  if (!read_roller_and_opponent (&planner))
    return NULL;

  planner.terms = terms =
      mt_dice_pool_parse (change->campaign, planner.roller, request->pool, &error);
  if (terms == NULL)
    {
      mt_change_take_error (change, &error);
      return NULL;
    }
  if (!read_options (&planner))
    return NULL;

  plan->pool = mt_dice_pool_format_record (terms, change->campaign->game);
  plan->blank = terms->len == 0;
  if (plan->blank && request->result == NULL)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("The pool is empty: name a trait or a number."));
  if (request->has_target && (request->target < 0 || request->target > MT_MAX_TARGET))
    mt_change_fail (change, MT_ERROR_INPUT, _ ("A target must be from 0 to %d, not “%d”."),
                    MT_MAX_TARGET, request->target);

  planners[reading](&planner);
  MT_EACH (const MtRollOption, option, plan->options)
    plan->attack |= option->is_attack && !request->contested;
  if (mt_dice_plan_count_dice (plan->dice) > MT_MAX_DICE)
    {
      g_autofree char *pool = mt_dice_pool_format (terms);

      mt_change_fail (change, MT_ERROR_INPUT, _ ("“%s” comes to %d dice; a pool holds at most %d."),
                      pool, mt_dice_plan_count_dice (plan->dice), MT_MAX_DICE);
    }

  return g_error_matches (change->error, MT_ERROR, MT_ERROR_INPUT) ? NULL : g_steal_pointer (&plan);
}

void
mt_roll_plan_free (MtRollPlan *plan)
{
  mt_dice_plan_free (plan->dice);
  g_clear_pointer (&plan->options, g_ptr_array_unref);
  g_string_free (plan->working, TRUE);
  g_free (plan->pool);
  g_free (plan->summary);
  g_free (plan);
}

const MtSpend *
mt_spend_look_up (MtChange *change, const MtSpendChoice *choice)
{
  const MtSpend *spend =
      mt_change_look_up (change, change->campaign->game->spends, choice->id,
                         _ ("This game has no spend “{typed}”. It has: {known}."));

  if (spend == NULL || spend->any_cost || choice->points == 0 || choice->points == spend->cost)
    return spend;
  mt_change_fail (change, MT_ERROR_INPUT, _ ("%s has a fixed cost, so it takes no “%d”."),
                  spend->label, choice->points);
  return NULL;
}
