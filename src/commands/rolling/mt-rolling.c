#include "commands/rolling/mt-rolling.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-refund.h"
#include "commands/rolling/mt-spends.h"
#include "commands/sheet/mt-roll-templates.h"
#include "dice/notation/mt-notation.h"
#include "roll/mt-contest.h"
#include "roll/mt-opposition.h"

/* All that comes before the dice fall. */
static MtRollPlan *
prepare (MtChange *change, const MtRollRequest *request, MtRoll *roll)
{
  g_array_unref (roll->uses);
  roll->uses = mt_roll_request_list_paid (change->campaign, request);
  mt_start_roll (change, request->roller, roll->uses->len > 0);
  if (roll->uses->len > 0)
    mt_drop_paid_dice (change, request->roller);
  if (request->extended_action != 0)
    mt_extended_action_start_stage (change, request->roller, request->extended_action,
                                    roll->uses->len > 0);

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
  /* An extra trait's definition would go with the trial's copy of its owner. */
  if (plan != NULL && plan->opposed != NULL)
    plan->opposed = mt_traits_find (
        campaign, mt_campaign_get_character (campaign, request->opponent), plan->opposed->id);
  if (trial->error != NULL)
    g_propagate_error (error, g_steal_pointer (&trial->error));
  return plan;
}

static gboolean
throw_dice (MtChange *change, MtRoll *roll, const MtDicePlan *dice, const char *faces)
{
  g_autoptr (MtDiceSource) source = mt_change_open_dice (change, faces);

  mt_throw_free (roll->throw);
  roll->throw = mt_throw_plan (dice, source);
  return mt_change_close_dice (change, source);
}

static MtEvent *
record (MtChange *change, const MtRoll *roll)
{
  const MtCharacter *opponent = mt_campaign_get_character (change->campaign, roll->opponent);
  g_autofree char *options = g_strjoinv (",", (char **) roll->options->pdata);
  MtEvent *event = mt_roll_record (
      change, opponent != NULL ? MT_EVENT_ROLLED_AGAINST : MT_EVENT_ROLLED, roll, 0);

  mt_event_add (event, MT_TEXT ("dice", roll->pool));
  mt_event_add (event, MT_TEXT ("options", *options != '\0' ? options : NULL));
  mt_event_add (event, MT_TEXT ("name", opponent != NULL ? opponent->name : NULL));
  if (opponent != NULL)
    mt_event_add (event, MT_NUMBER ("other", opponent->id));
  return event;
}

/* Notes what the roll is part of or leads to: an extended action, a contest, or damage. */
static gboolean
note_purpose (MtChange *change, MtRoll *roll, const MtRollRequest *request, const MtRollPlan *plan)
{
  const MtWound *wound =
      request->wound != NULL ? mt_health_look_up_wound (change, request->wound) : NULL;
  const gboolean armed = !mt_text_is_empty (request->damage);

  roll->extended_action = request->extended_action;
  if (request->contested)
    roll->contest = mt_contest_is_answer (change->campaign, request, &roll->rival_worth)
                        ? MT_CONTEST_ANSWERED
                        : MT_CONTEST_OPENED;
  else
    roll->attack = armed || (plan->attack && request->opponent != MT_NOBODY);
  roll->damage = armed ? g_strdup (request->damage) : NULL;
  roll->wound = wound != NULL ? wound->id : NULL;
  return change->error == NULL;
}

static void
make_latest (MtChange *change, MtRoll *roll)
{
  roll->stamp = mt_change_get_stamp (change);
  g_clear_pointer (&change->campaign->roll, mt_roll_unref);
  change->campaign->roll = mt_roll_ref (roll);
  change->first_new_die = 0;
}

gboolean
mt_command_roll (MtChange *change, const MtRollRequest *request)
{
  g_autoptr (MtRoll) roll = mt_roll_new ();
  g_autoptr (MtRollPlan) plan = prepare (change, request, roll);

  if (plan == NULL || !note_purpose (change, roll, request, plan))
    return FALSE;

  roll->roller = request->roller;
  roll->opponent = request->opponent;
  roll->pool = g_strdup (plan->pool);
  roll->goal = plan->goal;
  roll->chance = plan->chance;
  roll->difficulty = plan->difficulty;
  roll->at_table = request->real_dice;
  roll->open = TRUE;
  MT_EACH (const MtRollOption, option, plan->options)
    g_ptr_array_add (roll->options, (gpointer) option->id);

  if (request->result != NULL ? !mt_roll_read_result (change, roll, request->result)
                              : !throw_dice (change, roll, plan->dice, request->faces))
    return FALSE;

  make_latest (change, roll);
  mt_event_add (record (change, roll),
                MT_TEXT ("working", plan->blank ? NULL : plan->working->str));
  if (plan->opposed != NULL)
    mt_opposition_meet (change, request->opponent, plan->opposed);
  if (plan->chance && request->roller != MT_NOBODY)
    mt_refund_consider (change, mt_change_edit (change, request->roller));
  else if (!plan->blank && request->roller != MT_NOBODY)
    mt_refund_forget (change, request->roller);
  mt_settle_roll_if_final (change);
  return TRUE;
}

gboolean
mt_command_throw (MtChange *change, int id, const char *notation, const char *faces)
{
  GError *error = NULL;
  g_autoptr (MtNotation) parsed = mt_notation_parse (notation, NULL, &error);
  g_autoptr (MtDiceSource) source = mt_change_open_dice (change, faces);
  g_autoptr (MtRoll) roll = mt_roll_new ();

  if (parsed == NULL)
    return mt_change_take_error (change, &error);
  if (id != MT_NOBODY && mt_change_edit (change, id) == NULL)
    return FALSE;

  roll->roller = id;
  roll->free_form = TRUE;
  roll->pool = g_strdup (mt_notation_get_text (parsed));
  mt_throw_free (roll->throw);
  roll->throw = mt_notation_throw (parsed, source);
  if (!mt_change_close_dice (change, source))
    return FALSE;

  /* It ends the roll before, but as no roll of the game it clears nobody's limits. */
  mt_start_roll (change, MT_NOBODY, FALSE);
  make_latest (change, roll);
  record (change, roll);
  return TRUE;
}

gboolean
mt_roll_free_form (MtChange *change, int id, const MtDiceGroup *group, const char *faces)
{
  g_autoptr (MtDicePlan) dice = mt_dice_plan_new ();
  g_autoptr (MtRoll) roll = mt_roll_new ();

  mt_dice_plan_add (dice, group);
  roll->roller = id;
  roll->free_form = TRUE;
  roll->pool =
      g_strdup_printf ("%s%dd%d", group->subtracted ? "−" : "", group->count, group->sides);
  if (!throw_dice (change, roll, dice, faces))
    return FALSE;

  if (mt_campaign_get_open_roll (change->campaign) == NULL)
    make_latest (change, roll);
  record (change, roll);
  return TRUE;
}
