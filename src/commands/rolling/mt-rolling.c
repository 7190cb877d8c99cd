#include "commands/rolling/mt-rolling.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"
#include "commands/rolling/mt-consequences.h"
#include "commands/rolling/mt-extended-actions.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-refund.h"
#include "commands/rolling/mt-spends.h"
#include "commands/sheet/mt-counters.h"
#include "roll/mt-contest.h"
#include "roll/mt-opposition.h"

static void
pay_for_saved_roll (MtChange *change, const MtRollRequest *request)
{
  const MtCharacter *roller = mt_campaign_get_character (change->campaign, request->roller);
  const MtSavedRoll *saved =
      roller != NULL ? mt_items_find (roller->saved_rolls, request->saved_roll) : NULL;

  if (saved == NULL)
    return;
  if (saved->forcing != MT_FORCES_NO_SAVE)
    mt_change_fail (change, MT_ERROR_INPUT,
                    _ ("“%s” is a save that its targets make: choose them."),
                    saved->roll_template.name);
  else if (!mt_saved_roll_is_ready (saved, roller))
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, _ ("“%s” is switched off."),
                    saved->roll_template.name);
  else if (mt_items_find (roller->counters, saved->counter) != NULL)
    mt_counter_pay (change, request->roller, saved->counter, saved->cost);
}

/* All that comes before the dice fall. */
static MtRollPlan *
prepare (MtChange *change, const MtRollRequest *request, MtRoll *roll)
{
  g_autoptr (GArray) waiting = mt_roll_request_list_waiting (change->campaign, request);

  g_array_unref (roll->uses);
  roll->uses = mt_roll_request_list_paid (change->campaign, request);
  mt_start_roll (change, request->roller, waiting->len > 0);
  if (roll->uses->len > 0)
    mt_drop_paid_dice (change, request->roller);
  if (request->extended_action != 0)
    mt_extended_action_start_stage (change, request->roller, request->extended_action,
                                    roll->uses->len > 0);
  pay_for_saved_roll (change, request);

  for (guint i = 0; i < request->n_spends; i++)
    {
      if (request->roller == MT_NOBODY)
        mt_change_fail (change, MT_ERROR_INPUT, _ ("A nameless opponent has no points for “%s”."),
                        request->spends[i].id);
      else
        mt_spend_on_new_roll (change, request, &request->spends[i], roll);
    }
  return mt_roll_plan_new (change, request, roll->uses);
}

MtRollPlan *
mt_roll_plan_try (const MtCampaign *campaign, const MtRollRequest *request, gboolean overrule,
                  GError **error)
{
  g_autoptr (MtChange) trial = mt_change_new (campaign, NULL);
  g_autoptr (MtRoll) roll = mt_roll_new ();
  MtRollPlan *plan = NULL;

  trial->overrule = overrule;
  plan = prepare (trial, request, roll);
  /* An extra trait's definition is freed with the trial's copy of its owner, so the plan cannot
   * keep it. */
  if (plan != NULL && plan->opposed != NULL)
    plan->opposed = mt_traits_find (
        campaign, mt_campaign_get_character (campaign, request->opponent), plan->opposed->id);
  if (trial->error != NULL)
    g_propagate_error (error, g_steal_pointer (&trial->error));
  return plan;
}

static const char *
get_name (const MtCampaign *campaign, const MtRollRequest *request)
{
  const MtCharacter *roller = mt_campaign_get_character (campaign, request->roller);
  const MtItem *saved =
      roller != NULL ? mt_items_find (roller->saved_rolls, request->saved_roll) : NULL;

  return saved != NULL ? saved->name : request->name;
}

/* Notes what the roll is part of or leads to: an extended action, a contest, or damage. */
static gboolean
note_purpose (MtChange *change, MtRoll *roll, const MtRollRequest *request, const MtRollPlan *plan)
{
  const MtCampaign *campaign = change->campaign;
  const MtWound *wound =
      request->wound != NULL ? mt_health_look_up_wound (change, request->wound) : NULL;
  const gboolean hurts = campaign->game->health.margin_hurts && !request->harmless;
  const gboolean armed = !mt_text_is_empty (request->damage);

  roll->extended_action = request->extended_action;
  roll->damage = armed ? g_strdup (request->damage) : NULL;
  roll->wound = wound != NULL ? wound->id : NULL;
  roll->name = g_strdup (get_name (campaign, request));
  roll->leader = request->leader;
  roll->role = request->role;
  roll->blow = request->role == MT_ROLE_PLAIN ? plan->blow : request->blow;
  if (request->role != MT_ROLE_PLAIN)
    {
      roll->attack =
          armed || (request->role != MT_ROLE_SAVE && request->role != MT_ROLE_CONCENTRATION);
      return change->error == NULL;
    }
  if (!request->contested)
    {
      roll->attack = request->leader == MT_NOBODY
                     && (armed || ((plan->attack || hurts) && request->opponent != MT_NOBODY));
      if (roll->attack && !armed && campaign->game->combat.damage_dice.unarmed != NULL)
        roll->damage = g_strjoinv (" + ", (char **) campaign->game->combat.damage_dice.unarmed);
      return change->error == NULL;
    }

  roll->contest = MT_CONTEST_OPENED;
  roll->attack = hurts || (armed && campaign->game->health.margin_hurts);
  if (mt_contest_is_answer (campaign, request, &roll->rival_worth))
    {
      mt_contest_answer (roll, campaign->roll, campaign->game);
      roll->attack = campaign->roll->attack || (roll->attack && armed);
    }
  return change->error == NULL;
}

/* Makes the standard roll that a spend on @roll costs, and lays its dice beside those of @roll. */
static void
make_check (MtChange *change, MtRoll *roll, const MtStandardRoll *standard, MtDiceSource *source)
{
  g_autofree char *pool = g_strconcat (MT_STANDARD_ROLL_SIGN, standard->id, NULL);
  g_autoptr (MtChange) trial = mt_change_new (change->campaign, NULL);
  g_autoptr (MtRoll) check = mt_roll_new ();
  /* The check's gate was passed when the spend was paid, so a refusal now is ignored. */
  g_autoptr (MtRollPlan) plan = mt_roll_plan_new (
      trial, &(MtRollRequest){ .roller = roll->roller, .pool = pool }, check->uses);

  if (plan == NULL)
    {
      mt_change_take_error (change, &trial->error);
      return;
    }
  check->roller = roll->roller;
  check->secret = roll->secret;
  check->pool = g_strdup (plan->pool);
  check->goal = plan->goal;
  mt_roll_throw_dice (check, change->campaign->game, plan->dice, source);
  mt_throw_lay_beside (roll->throw, check->throw);
  mt_event_add (mt_roll_record (change, MT_EVENT_CHECK_MADE, check, 0), MT_TEXT ("dice", pool));
  mt_consequences_follow_roll (change, check);
}

/* Throws the dice of the plan and then those of the checks, or takes what the table says of them.
 */
static gboolean
throw_dice (MtChange *change, MtRoll *roll, const MtRollRequest *request, const MtRollPlan *plan)
{
  g_autoptr (MtDiceSource) own = mt_change_open_dice (change, request->faces);
  MtDiceSource *source = request->source != NULL ? request->source : own;

  if (request->result == NULL)
    mt_roll_throw_dice (roll, change->campaign->game, plan->dice, source);
  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    {
      const MtSpend *spend = mt_named_find (change->campaign->game->spends, use->spend);

      if (spend == NULL || spend->check == NULL)
        continue;
      if (request->result == NULL)
        make_check (change, roll, spend->check, source);
      if (request->result != NULL || mt_dice_source_ran_out (source))
        /* Translators: as in “With Blood Surge, give the faces, and last those of Rouse Check.” */
        return mt_change_fail (change, MT_ERROR_INPUT,
                               _ ("With “%s”, give the faces, and last those of “%s”."),
                               spend->label, spend->check->label);
    }
  return request->result != NULL ? mt_roll_read_result (change, roll, request->result)
                                 : mt_change_close_dice (change, own) && change->error == NULL;
}

/* The roll takes the helpers' dice, and an all-out attack the roller's guard. */
static void
use_up_roller (MtChange *change, const MtRoll *roll, const MtRollPlan *plan)
{
  const MtCombatRules *combat = &change->campaign->game->combat;

  if (plan->takes_help)
    mt_change_edit (change, roll->roller)->help = 0;
  if (roll->roller != MT_NOBODY && mt_named_find (plan->options, combat->all_out.option) != NULL)
    mt_int_map_set (mt_change_edit (change, roll->roller)->wear, combat->all_out.costs,
                    MT_MAX_POINTS);
}

gboolean
mt_command_roll (MtChange *change, const MtRollRequest *request)
{
  g_autoptr (MtRoll) roll = mt_roll_new ();
  g_autoptr (MtRollPlan) plan = prepare (change, request, roll);
  g_auto (MtUnaidedPlans) unaided = { NULL };
  MtEvent *event = NULL;
  MtTurns turns;

  if (plan == NULL || !note_purpose (change, roll, request, plan))
    return FALSE;

  roll->roller = request->roller;
  roll->opponent = request->opponent;
  roll->pool = g_strdup (plan->pool);
  roll->goal = plan->goal;
  roll->chance = plan->chance;
  roll->difficulty = plan->difficulty;
  roll->at_table = request->real_dice;
  roll->secret |= change->secret;
  roll->open = TRUE;
  MT_EACH (const MtRollOption, option, plan->options)
    g_ptr_array_add (roll->options, (gpointer) option->id);

  unaided = mt_unaided_plans_make (change->campaign, request, roll->uses);
  if (!throw_dice (change, roll, request, plan))
    return FALSE;

  mt_roll_make_latest (change, roll);
  event = mt_roll_record_start (change, roll);
  mt_event_add (event, MT_TEXT ("working", plan->blank ? NULL : plan->working->str));
  turns = mt_turns_of_throw (roll, plan, &unaided, change->campaign->game);
  mt_turns_add_to_event (&turns, change->campaign, roll, event);
  use_up_roller (change, roll, plan);
  if (plan->opposed != NULL)
    mt_opposition_meet (change, request->opponent, plan->opposed);
  if (plan->chance && request->roller != MT_NOBODY)
    mt_refund_consider (change, mt_change_edit (change, request->roller));
  else if (!plan->blank && request->roller != MT_NOBODY)
    mt_refund_forget (change, request->roller);
  mt_settle_roll_if_final (change);
  return TRUE;
}
