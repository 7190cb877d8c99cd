#include "commands/rolling/mt-open-roll.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-roll-group.h"
#include "campaign/values/mt-limits.h"
#include "campaign/values/mt-points.h"
#include "commands/entries/mt-concentration.h"
#include "commands/rolling/mt-consequences.h"
#include "commands/rolling/mt-extended-actions.h"
#include "commands/rolling/mt-refund.h"
#include "commands/sheet/mt-dying.h"
#include "commands/sheet/mt-gains.h"
#include "roll/mt-contest.h"
#include "roll/mt-roll-plan.h"
#include "roll/mt-teamwork.h"

void
mt_drop_paid_dice (MtChange *change, int id)
{
  MtCharacter *character = mt_change_edit (change, id);

  for (guint i = character->paid_spends->len; i-- > 0;)
    if (g_array_index (character->paid_spends, MtPaidSpend, i).trait == NULL)
      g_array_remove_index (character->paid_spends, i);
}

void
mt_start_roll (MtChange *change, int id, gboolean keeps_paid)
{
  const MtCampaign *campaign = change->campaign;

  mt_settle_roll (change);
  MT_EACH (const MtCharacter, character, campaign->characters)
    if (character->receipt.spend != NULL && (character->id != id || !keeps_paid))
      mt_refund_forget (change, character->id);

  if (mt_campaign_get_character (campaign, id) == NULL)
    return;
  /* Once someone has rolled in a fight, the acting combatant keeps the turn, even if one with a
   * higher initiative joins. */
  if (mt_campaign_is_fighting (campaign))
    g_array_index (campaign->combatants, MtCombatant, mt_campaign_get_acting_place (campaign))
        .acting = TRUE;
  if (keeps_paid)
    return;
  mt_drop_paid_dice (change, id);
  if (!mt_campaign_is_fighting (campaign)
      && mt_campaign_get_option (campaign, MT_CAMPAIGN_OPTION_TURN_LIMITS) == MT_LIMITS_BY_ROLL)
    mt_limits_clear (change, id, mt_game_get_turn (campaign->game));
}

/* Whether the dice from @first_die on make the roll notable for the recap. A standard roll has too
 * few dice for its special outcomes to be rare. */
static gboolean
is_notable (const MtGame *game, const MtRoll *roll, const MtResult *result, guint first_die)
{
  const MtOutcome *outcome = result->outcome;
  const int lead = mt_throw_get_lead_face (roll->throw);

  if ((first_die > 0 && !game->dice.needs_standings)
      || (outcome != NULL && outcome->condition != NULL
          && mt_roll_get_standard (roll, game) != NULL))
    return FALSE;
  if (!game->dice.counts_successes && !game->dice.needs_standings)
    return lead == 1 || (lead > 0 && lead == mt_game_get_main_dice (game)->dice.sides);
  return result->worth.boons > 0 || result->worth.banes > 0
         || (outcome != NULL
             && (mt_outcome_is_special (outcome)
                 || (roll->chance && outcome->verdict == MT_VERDICT_SUCCEEDED)));
}

MtEvent *
mt_roll_record (MtChange *change, MtEventKind kind, const MtRoll *roll, guint first_die)
{
  const MtResult result = mt_roll_get_result (roll, change->campaign->game);
  g_autofree char *faces = mt_roll_list_faces (roll, first_die);
  MtEvent *event =
      mt_change_record (change, kind, mt_campaign_get_character (change->campaign, roll->roller),
                        MT_TEXT ("outcome", result.outcome != NULL ? result.outcome->id : NULL),
                        MT_TEXT ("faces", *faces != '\0' ? faces : NULL));

  if (result.has_worth)
    mt_event_add (event, MT_NUMBER ("worth", result.worth.value));
  if (!change->campaign->game->dice.counts_successes)
    mt_event_add (event, MT_NUMBER ("summed", TRUE));
  if (result.worth.boons > 0)
    mt_event_add (event, MT_NUMBER ("boons", result.worth.boons));
  if (result.worth.banes > 0)
    mt_event_add (event, MT_NUMBER ("banes", result.worth.banes));
  if (result.free_form)
    mt_event_add (event, MT_NUMBER ("loose", TRUE));
  else if (is_notable (change->campaign->game, roll, &result, first_die))
    mt_event_add (event, MT_NUMBER ("notable", TRUE));
  /* Where all the dice together make the outcome, only the last word on a roll counts. */
  if (first_die > 0 && change->campaign->game->dice.needs_standings)
    mt_event_add (event, MT_NUMBER ("final", TRUE));
  return mt_roll_share_secrecy (roll, event);
}

/* Dice that were picked up for a reroll whose faces were never typed keep their old faces. */
static void
put_back_dice (MtRoll *roll, const MtGame *game)
{
  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    {
      const MtSpend *spend = use->pending ? mt_named_find (game->all_spends, use->spend) : NULL;
      g_autoptr (MtRollAmendment) amendment =
          spend != NULL ? mt_roll_amendment_new (roll, spend, game) : NULL;

      if (amendment != NULL)
        mt_amendment_put_back (&amendment->amendment, amendment->plan, roll->throw);
    }
}

static void
give_help (MtChange *change, const MtRoll *roll)
{
  const int dice = mt_teamwork_get_dice (change->campaign->game, roll);
  MtCharacter *leader = NULL;

  if (mt_campaign_get_character (change->campaign, roll->leader) == NULL)
    return;
  leader = mt_change_edit (change, roll->leader);
  leader->help = CLAMP (leader->help + dice, -MT_MAX_DICE, MT_MAX_DICE);
  mt_change_record (
      change, MT_EVENT_HELPED, mt_campaign_get_character (change->campaign, roll->roller),
      MT_TEXT ("name", leader->name), MT_NUMBER ("other", leader->id), MT_NUMBER ("n", dice));
}

static void
close_roll (MtChange *change)
{
  MtRoll *roll = mt_change_edit_roll (change);

  roll->open = FALSE;
  put_back_dice (roll, change->campaign->game);
  mt_points_waste_overflow (change, roll->roller, roll->stamp);
  mt_consequences_follow_roll (change, roll);
  mt_gains_trigger (change, roll);
  give_help (change, roll);
  mt_dying_follow_roll (change, roll);
  mt_concentration_follow_roll (change, roll);
  mt_extended_action_advance (change, roll);
  mt_contest_decide (change, roll);
}

void
mt_turn_to_row (MtChange *change, int row)
{
  if (row != change->campaign->roll->row)
    change->first_new_die = MT_NO_NEW_DICE;
  mt_roll_group_turn_to (change->campaign, row);
}

void
mt_settle_roll (MtChange *change)
{
  g_autoptr (GPtrArray) rows = mt_roll_group_list (change->campaign);

  MT_EACH (const MtRoll, row, rows)
    if (row->open)
      {
        mt_turn_to_row (change, row->row);
        close_roll (change);
      }
  if (mt_campaign_get_open_roll (change->campaign) != NULL)
    close_roll (change);
}

gboolean
mt_roll_fits_spend (const MtRoll *roll, const MtGame *game, const MtCharacter *character,
                    const MtSpend *spend)
{
  const MtStandardRoll *standard = mt_roll_get_standard (roll, game);
  const char *const *needed = NULL;
  g_autoptr (MtRollAmendment) amendment = NULL;

  if (character->id == roll->roller)
    needed = spend->own_roll;
  else if (character->id == roll->opponent)
    needed = spend->opposing_roll;
  if (needed == NULL || !mt_roll_has_options (roll, needed)
      || (standard != NULL && !standard->takes_spends))
    return FALSE;
  amendment = mt_roll_amendment_new (roll, spend, game);
  return amendment != NULL;
}

MtRollAmendment *
mt_open_roll_find_choice (const MtCampaign *campaign, const MtCharacter *character,
                          const MtSpend **spend)
{
  const MtRoll *roll = mt_campaign_get_open_roll (campaign);

  if (roll == NULL || character == NULL || mt_roll_get_pending (roll) != NULL)
    return NULL;
  MT_EACH (const MtSpend, each, campaign->game->spends)
    {
      g_autoptr (MtRollAmendment) amendment =
          mt_roll_fits_spend (roll, campaign->game, character, each)
              ? mt_roll_amendment_new (roll, each, campaign->game)
              : NULL;

      if (amendment == NULL || !mt_roll_amendment_has_choice (amendment))
        continue;
      if (spend != NULL)
        *spend = each;
      return g_steal_pointer (&amendment);
    }
  return NULL;
}

static gboolean
may_change (const MtCampaign *campaign, const MtRoll *roll, int id)
{
  const MtCharacter *character = mt_campaign_get_character (campaign, id);

  MT_EACH (const MtSpend, spend, campaign->game->spends)
    if (character != NULL && mt_roll_fits_spend (roll, campaign->game, character, spend)
        && !mt_limit_is_used_up (spend->limit, campaign->game, character, roll)
        && mt_points_get_available (campaign, character, spend->pool) >= spend->cost)
      return TRUE;
  return FALSE;
}

void
mt_settle_roll_if_final (MtChange *change)
{
  const MtCampaign *campaign = change->campaign;
  const MtRoll *roll = mt_campaign_get_open_roll (campaign);

  if (roll != NULL && !mt_roll_awaits_verdict (roll) && !may_change (campaign, roll, roll->roller)
      && !may_change (campaign, roll, roll->opponent))
    close_roll (change);
}

/* An MtGoal cannot judge tallies, so a fumble that tallies decide is stored as a verdict that the
 * players gave. */
static void
note_fumble (MtRoll *roll, const MtGame *game)
{
  const MtRollFacts facts = mt_roll_get_facts (roll, game);

  if (!roll->free_form && mt_outcomes_find_conditional (&facts, MT_VERDICT_FUMBLED) != NULL)
    roll->told = MT_VERDICT_FUMBLED;
}

void
mt_amend_roll (MtChange *change, const MtSpend *spend, int spender, MtDiceSource *source,
               MtTurns *turns)
{
  const MtGame *game = change->campaign->game;
  MtRoll *roll = mt_change_edit_roll (change);
  g_autoptr (MtRollAmendment) amendment = mt_roll_amendment_new (roll, spend, game);
  g_autoptr (MtThrow) before = mt_throw_copy (roll->throw);

  if (amendment == NULL)
    return;
  mt_amendment_put_back (&amendment->amendment, amendment->plan, before);
  if (change->first_new_die == MT_NO_NEW_DICE)
    change->first_new_die = (int) roll->throw->dice->len;
  mt_amendment_apply (&amendment->amendment, amendment->plan, roll->throw, source);
  note_fumble (roll, game);
  mt_turns_note (turns, roll, spender, mt_position_of_roll (roll, before, game),
                 mt_position_of_roll (roll, roll->throw, game));
  mt_consequences_apply (change, roll, spend->consequences);
}

/* "success" and "failure" also name the plain outcomes of a game that calls them otherwise. */
static const MtOutcome *
look_up_outcome (MtChange *change, const char *typed)
{
  const MtGame *game = change->campaign->game;
  const gboolean is_success = g_ascii_strcasecmp (typed, "success") == 0;

  if ((is_success || g_ascii_strcasecmp (typed, "failure") == 0)
      && mt_named_look_up (game->dice.outcomes, typed, "", NULL) == NULL)
    return mt_outcomes_find_plain (game, is_success ? MT_VERDICT_SUCCEEDED : MT_VERDICT_FAILED, 0);
  return mt_change_look_up (change, game->dice.outcomes, typed,
                            _ ("“{typed}” is no outcome. The outcomes are: {known}."));
}

/* "15", or for symbol dice also "2 +1" and "2 -1", with the boons or banes that were left over. */
static gboolean
read_worth (MtChange *change, const char *text, MtWorth *worth)
{
  const MtDiceRules *rules = &change->campaign->game->dice;
  g_auto (GStrv) words = g_strsplit (text, " ", rules->has_symbols ? 2 : 1);
  GError *error = NULL;
  int left_over = 0;

  if (!mt_text_parse_int (words[0], rules->counts_successes ? 0 : -MT_MAX_TARGET, MT_MAX_TARGET,
                          &worth->value, &error)
      || (words[1] != NULL
          && !mt_text_parse_int (words[1], -MT_MAX_DICE, MT_MAX_DICE, &left_over, &error)))
    return mt_change_take_error (change, &error);
  worth->boons = MAX (left_over, 0);
  worth->banes = MAX (-left_over, 0);
  return TRUE;
}

gboolean
mt_roll_read_result (MtChange *change, MtRoll *roll, const char *text)
{
  g_autofree char *line = mt_change_clean_line (change, text, MT_MAX_NAME_LENGTH);
  const MtOutcome *outcome = NULL;

  if (line == NULL)
    return FALSE;

  g_array_set_size (roll->throw->dice, 0);
  roll->throw->base = (MtWorth){ 0 };
  roll->worth_unknown = *line == '\0' || g_unichar_isalpha (g_utf8_get_char (line));
  if (!roll->worth_unknown)
    return read_worth (change, line, &roll->throw->base);

  outcome = look_up_outcome (change, line);
  if (outcome == NULL)
    return FALSE;
  roll->told = outcome->verdict;
  if (roll->contest != MT_CONTEST_NONE)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("A contest compares numbers, so give one, not “%s”."), line);
  if (outcome->at_least > 0
      || (outcome->verdict == MT_VERDICT_SUCCEEDED && change->campaign->game->dice.counts_successes
          && (roll->leader != MT_NOBODY || roll->role != MT_ROLE_PLAIN)))
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("For “%s”, give the number of successes."),
                           line);
  if (outcome->condition != NULL && outcome->verdict != MT_VERDICT_FUMBLED)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("For “%s”, give the faces."), line);
  return TRUE;
}

static gboolean
settle_one (MtChange *change, const MtOutcome *told, const char *outcome)
{
  MtRoll *roll = mt_change_edit_roll (change);

  if (told != NULL && mt_roll_get_verdict (roll) == MT_VERDICT_UNKNOWN)
    roll->told = told->verdict;
  else if (told != NULL && mt_roll_get_verdict (roll) != told->verdict)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("The roll was no “%s”: its dice have decided it."), outcome);

  mt_roll_record (change, MT_EVENT_ROLL_SETTLED, roll, G_MAXUINT);
  close_roll (change);
  return TRUE;
}

gboolean
mt_command_settle (MtChange *change, const char *outcome)
{
  const MtOutcome *told = outcome != NULL ? look_up_outcome (change, outcome) : NULL;
  g_autoptr (GPtrArray) rows = NULL;

  if (outcome != NULL && told == NULL)
    return FALSE;
  if (!mt_campaign_has_open_roll (change->campaign))
    return mt_change_fail (change, MT_ERROR_TIMING, _ ("No roll is open."));
  if (!mt_roll_group_exists (change->campaign))
    return settle_one (change, told, outcome);

  rows = mt_roll_group_list (change->campaign);
  MT_EACH (const MtRoll, row, rows)
    if (row->open)
      {
        mt_turn_to_row (change, row->row);
        settle_one (change, mt_roll_awaits_verdict (row) ? told : NULL, outcome);
      }
  return TRUE;
}

/* Who made all the spends that @roll waits for, or MT_NOBODY if both sides did. */
static int
find_waiting_spender (const MtRoll *roll)
{
  const int first = mt_roll_get_pending (roll)->character;

  MT_EACH_IN_ARRAY (const MtRollUse, use, roll->uses)
    if (use->pending && use->character != first)
      return MT_NOBODY;
  return first;
}

/* Takes @result for what the spends that @roll waits for have made of it. */
static gboolean
read_amended_result (MtChange *change, MtRoll *roll, const char *result, MtTurns *turns)
{
  const MtGame *game = change->campaign->game;
  const int spender = find_waiting_spender (roll);
  MtPosition before;

  put_back_dice (roll, game);
  before = mt_position_of_roll (roll, roll->throw, game);
  if (!mt_roll_read_result (change, roll, result))
    return FALSE;
  if (spender != MT_NOBODY)
    mt_turns_note (turns, roll, spender, before, mt_position_of_roll (roll, roll->throw, game));
  return TRUE;
}

gboolean
mt_command_complete_roll (MtChange *change, const char *faces, const char *result)
{
  const MtRoll *open = mt_campaign_get_open_roll (change->campaign);
  g_autoptr (MtDiceSource) source = NULL;
  MtRoll *roll = NULL;
  MtTurns turns = { 0 };
  guint first_die = 0;

  if (open == NULL || mt_roll_get_pending (open) == NULL)
    return mt_change_fail (change, MT_ERROR_TIMING, _ ("No roll is waiting for dice."));
  if (faces != NULL && !mt_roll_has_faces (open))
    return mt_change_fail (
        change, MT_ERROR_INPUT,
        _ ("The roll’s first faces are not known, so give its new result, not “%s”."), faces);

  roll = mt_change_edit_roll (change);
  first_die = roll->throw->dice->len;
  source = mt_change_open_dice (change, faces);
  if (faces == NULL && !read_amended_result (change, roll, result, &turns))
    return FALSE;
  MT_EACH_IN_ARRAY (MtRollUse, use, roll->uses)
    {
      const MtSpend *spend = mt_named_find (change->campaign->game->spends, use->spend);

      if (use->pending && faces != NULL && spend != NULL)
        mt_amend_roll (change, spend, use->character, source, &turns);
      use->pending = FALSE;
    }
  if (!mt_change_close_dice (change, source))
    return FALSE;

  mt_turns_add_to_event (&turns, change->campaign, roll,
                         mt_roll_record (change, MT_EVENT_ROLL_CHANGED, roll, first_die));
  mt_settle_roll_if_final (change);
  return TRUE;
}

void
mt_roll_throw_dice (MtRoll *roll, const MtGame *game, const MtDicePlan *dice, MtDiceSource *source)
{
  mt_throw_free (roll->throw);
  roll->throw = mt_throw_plan (dice, source);
  note_fumble (roll, game);
}

MtEvent *
mt_roll_record_start (MtChange *change, const MtRoll *roll)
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
  if (!mt_roll_is_hit_or_miss (roll))
    return event;

  mt_event_add (event, MT_NUMBER ("hit", mt_roll_get_verdict (roll) == MT_VERDICT_SUCCEEDED));
  mt_event_add (event, MT_TEXT ("weapon", roll->name));
  if (!change->campaign->game->dice.counts_successes && roll->goal.has_target)
    mt_event_add (event, MT_NUMBER ("target", roll->goal.target));
  return event;
}

void
mt_roll_make_latest (MtChange *change, MtRoll *roll)
{
  if (roll->contest != MT_CONTEST_ANSWERED)
    mt_contest_lapse (change);
  roll->stamp = mt_change_get_stamp (change);
  mt_campaign_drop_rolls (change->campaign);
  change->campaign->roll = mt_roll_ref (roll);
  change->first_new_die = 0;
}
