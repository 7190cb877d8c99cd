#include "roll/mt-roll-plan-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-refusal.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"
#include "roll/mt-standard-roll.h"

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
  const MtStandardRoll *standard = mt_dice_pool_get_standard (planner->terms);

  planner->plan->options = options;
  if (options == NULL)
    return FALSE;

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->kind == MT_POOL_TERM_TRAIT && term->trait->implies != NULL
        && !switch_on (planner->change, options,
                       mt_named_find (planner->campaign->game->dice.options, term->trait->implies)))
      return FALSE;
  for (const char *const *id = standard != NULL ? standard->options : NULL;
       id != NULL && *id != NULL; id++)
    if (!switch_on (planner->change, options, mt_named_find (planner->rules->options, *id)))
      return FALSE;
  /* A specialty would add nothing to a fixed roll, so the roll does not name one. */
  for (guint i = options->len; standard != NULL && standard->fixed && i-- > 0;)
    if (((const MtRollOption *) options->pdata[i])->is_specialty)
      g_ptr_array_remove_index (options, i);
  planner->plan->chosen_options = g_ptr_array_copy (options, NULL, NULL);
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
  /* The rolls that follow an attack name the other side only to carry the blow. */
  if (request->contested || (request->role != MT_ROLE_PLAIN && request->role != MT_ROLE_SAVE))
    planner->opponent = NULL;
  if (request->opposing_trait == NULL || planner->opponent == NULL)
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
mt_roll_request_list_waiting (const MtCampaign *campaign, const MtRollRequest *request)
{
  const MtCharacter *roller = mt_campaign_get_character (campaign, request->roller);

  return roller != NULL && (request->real_dice || request->takes_paid)
             ? mt_character_list_paid (roller)
             : g_array_new (FALSE, FALSE, sizeof (MtRollUse));
}

GArray *
mt_roll_request_list_paid (const MtCampaign *campaign, const MtRollRequest *request)
{
  GArray *paid = mt_roll_request_list_waiting (campaign, request);
  g_autoptr (GArray) terms =
      paid->len > 0 && request->pool != NULL ? mt_dice_pool_parse (
          campaign, mt_campaign_get_character (campaign, request->roller), request->pool, NULL)
                                             : NULL;

  if (terms != NULL && mt_dice_pool_get_standard (terms) != NULL)
    g_array_set_size (paid, 0);
  return paid;
}

static GArray *
list_spends (const MtPlanner *planner, const GArray *uses)
{
  GArray *spends = g_array_new (FALSE, FALSE, sizeof (MtPlannedSpend));

  MT_EACH_IN_ARRAY (const MtRollUse, use, uses)
    {
      const MtSpend *spend = mt_named_find (planner->campaign->game->spends, use->spend);
      MtPlannedSpend planned = { spend };

      if (spend == NULL || spend->when != MT_WHEN_BEFORE_OWN_ROLL)
        continue;
      planned.strength = spend->effect.count;
      if (spend->effect.formula != NULL && planner->roller != NULL)
        planned.strength =
            mt_traits_evaluate (planner->campaign, planner->roller, spend->effect.formula);
      planned.strength =
          CLAMP (planned.strength, 0, MT_MAX_EFFECT) * (spend->any_cost ? use->points : 1);
      g_array_append_val (spends, planned);
    }
  return spends;
}

/* Refuses a standard roll that the sheet does not allow, and any spend on one. */
static void
check_standard_rolls (const MtPlanner *planner)
{
  const MtStandardRoll *standard = planner->plan->standard;

  if (standard == NULL)
    return;
  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    if (term->standard == standard)
      mt_standard_roll_check (standard, term->number, planner->change, planner->roller);
  if (standard == planner->campaign->game->combat.dying.roll
      && (planner->roller == NULL || !mt_health_get (planner->campaign, planner->roller).dying))
    mt_change_fail (planner->change, MT_ERROR_NOT_APPLICABLE,
                    _ ("Only a player character who is dying rolls “%s”."), standard->label);
  if (planner->spends->len > 0 && !standard->takes_spends)
    /* Translators: %s is a roll, such as “Rouse Check”. */
    mt_change_fail (planner->change, MT_ERROR_NOT_APPLICABLE, _ ("Nothing can be spent on “%s”."),
                    standard->label);
}

gboolean
mt_planner_is_plain (const MtPlanner *planner)
{
  MT_EACH (const MtRollOption, option, planner->plan->options)
    if (option->is_plain)
      return TRUE;
  return FALSE;
}

/* Notes what the options mean for a blow, and refuses an all-out attack where there can be none. */
static void
plan_blow (const MtPlanner *planner)
{
  const MtCombatRules *combat = &planner->campaign->game->combat;
  MtRollPlan *plan = planner->plan;

  MT_EACH_IN_ARRAY (const MtPoolTerm, term, planner->terms)
    plan->attack |= term->kind == MT_POOL_TERM_TRAIT && planner->opponent != NULL
                    && mt_text_list_has (combat->damage_dice.attacks, term->trait->id);
  plan->blow.is_shot = mt_named_find (plan->options, combat->armor.with) != NULL;
  MT_EACH (const MtRollOption, option, plan->options)
    plan->blow.pierces += option->pierces;
  if (mt_named_find (plan->options, combat->all_out.option) != NULL
      && mt_named_find (plan->options, combat->all_out.not_with) != NULL)
    mt_refuse_unless_overruled (
        planner->change, planner->roller, MT_ERROR_CONFLICT,
        MT_BECAUSE_OF_OPTIONS (combat->all_out.option, combat->all_out.not_with));
}

static void
check_leader (const MtPlanner *planner)
{
  const int leader = planner->request->leader;

  if (leader == MT_NOBODY)
    return;
  if (!planner->campaign->game->combat.teamwork.exists)
    mt_change_fail (planner->change, MT_ERROR_INPUT, _ ("This game has no teamwork."));
  else if (mt_campaign_get_character (planner->campaign, leader) == NULL)
    mt_change_fail (planner->change, MT_ERROR_INPUT,
                    _ ("That character is no longer in the campaign."));
  else if (leader == planner->request->roller)
    mt_change_fail (planner->change, MT_ERROR_INPUT, _ ("The leader cannot also be a helper."));
}

MtRollPlan *
mt_roll_plan_new (MtChange *change, const MtRollRequest *request, const GArray *uses)
{
  g_autoptr (MtRollPlan) plan = g_new0 (MtRollPlan, 1);
  g_autoptr (GArray) terms = NULL;
  g_autoptr (GArray) spends = NULL;
  g_autoptr (GArray) effects = g_array_new (FALSE, FALSE, sizeof (MtPlannedEffect));
  GError *error = NULL;
  MtPlanner planner = { .change = change,
                        .campaign = change->campaign,
                        .rules = &change->campaign->game->dice,
                        .request = request,
                        .effects = effects,
                        .plan = plan };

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

  plan->standard = mt_dice_pool_get_standard (terms);
  planner.spends = spends = list_spends (&planner, uses);
  check_standard_rolls (&planner);
  check_leader (&planner);
  mt_plan_entries (&planner);
  plan_blow (&planner);
  mt_plan_pool (&planner);
  mt_plan_goal (&planner);
  if (!plan->blank || !planner.rules->pool_is_dice)
    {
      mt_plan_dice (&planner);
      mt_plan_summary (&planner);
    }
  mt_planner_write_entries (&planner);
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
  g_clear_pointer (&plan->chosen_options, g_ptr_array_unref);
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
