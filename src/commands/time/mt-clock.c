#include "commands/time/mt-clock.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-limits.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-entry-lengths.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/rolling/mt-refund.h"
#include "commands/sheet/mt-counters.h"
#include "roll/mt-contest.h"

static void
collect_ended (const MtGame *game, const MtUnit *unit, GPtrArray *ended)
{
  if (g_ptr_array_find (ended, unit, NULL))
    return;

  g_ptr_array_add (ended, (gpointer) unit);
  for (gsize i = 0; unit->ends != NULL && unit->ends[i] != NULL; i++)
    collect_ended (game, mt_named_find (game->units, unit->ends[i]), ended);
}

/* The points that the end of @unit gives back to a pool that it does not fill. */
static int
get_recovery (const MtCampaign *campaign, const MtCharacter *character, const MtPointPool *pool,
              const MtUnit *unit)
{
  for (const MtNamedFormula *recovery = pool->recoveries; recovery->id != NULL; recovery++)
    if (recovery->id == unit->id)
      return mt_traits_evaluate (campaign, character, recovery->formula);
  return 0;
}

static void
refill_pools (MtChange *change, int id, const MtUnit *unit)
{
  const MtCampaign *campaign = change->campaign;

  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const MtCharacter *seen = mt_campaign_get_character (campaign, id);
      const gboolean refills = mt_text_list_has (pool->refills, unit->id);
      const int gained = refills ? MT_MAX_POINTS : get_recovery (campaign, seen, pool, unit);
      MtCharacter *character = NULL;
      MtPoints was;

      if (gained <= 0)
        continue;
      was = mt_points_get (campaign, seen, pool);
      if (mt_points_are_full (was))
        continue;

      character = mt_change_edit (change, id);
      mt_points_set (campaign, character, pool, was.current + gained);
      mt_points_record (change, refills ? MT_EVENT_REFILLED : MT_EVENT_RECOVERED, character, pool,
                        was.current);
    }
}

static void
end_turn (MtChange *change, int id)
{
  const MtCharacter *seen = mt_campaign_get_character (change->campaign, id);

  if (seen->wear->len > 0 || seen->paid_spends->len > 0 || seen->stances->len > 0)
    {
      MtCharacter *character = mt_change_edit (change, id);

      g_array_set_size (character->wear, 0);
      g_array_set_size (character->paid_spends, 0);
      g_array_set_size (character->stances, 0);
    }
  mt_refund_forget (change, id);
}

static void
advance_counts (MtCampaign *campaign, const GPtrArray *ended)
{
  MT_EACH (const MtUnit, unit, ended)
    {
      if (mt_named_find (ended, unit->within) != NULL)
        mt_int_map_remove (campaign->clock, unit->id);
      else
        mt_int_map_add (campaign->clock, unit->id, 1);
    }
}

gboolean
mt_clock_ends_fight (const MtGame *game, const MtUnit *unit)
{
  return unit->rank > game->fight.pass->rank;
}

const MtUnit *
mt_clock_find_scene (const MtGame *game)
{
  MT_EACH (const MtUnit, unit, game->units)
    if (mt_clock_ends_fight (game, unit))
      return unit;
  return NULL;
}

gboolean
mt_clock_ends_session (const MtGame *game, const MtUnit *unit)
{
  g_autoptr (GPtrArray) ended = g_ptr_array_new ();

  collect_ended (game, unit, ended);
  return g_ptr_array_find (ended, game->session, NULL);
}

gboolean
mt_event_ends_session (const MtEvent *event, const MtGame *game)
{
  const MtUnit *unit = event->kind == MT_EVENT_UNIT_ENDED
                           ? mt_named_find (game->units, mt_event_get_text (event, "unit"))
                           : NULL;

  return unit != NULL && mt_clock_ends_session (game, unit);
}

gboolean
mt_clock_check_fight (MtChange *change)
{
  return mt_campaign_is_fighting (change->campaign)
         || mt_change_fail (change, MT_ERROR_TIMING, _ ("There is no fight."));
}

void
mt_clock_start_afresh (MtChange *change)
{
  MtCampaign *campaign = change->campaign;
  const MtUnit *turn = mt_game_get_turn (campaign->game);

  mt_settle_roll (change);
  mt_int_map_remove (campaign->clock, turn->id);
  mt_int_map_remove (campaign->clock, campaign->game->fight.pass->id);
  MT_EACH (const MtCharacter, character, campaign->characters)
    mt_limits_clear (change, character->id, turn);
}

static void
record_end (MtChange *change, const MtUnit *unit)
{
  mt_change_record (change, MT_EVENT_UNIT_ENDED, NULL, MT_TEXT ("unit", unit->id),
                    MT_NUMBER ("n", mt_campaign_get_clock (change->campaign, unit)));
}

/* Applies the end of each unit in @ended. In a fight, @reached is the id of the combatant who acts
 * next. */
static void
let_time_pass (MtChange *change, GPtrArray *ended, int reached)
{
  MtCampaign *campaign = change->campaign;
  const gboolean ends_session = g_ptr_array_find (ended, campaign->game->session, NULL);

  MT_EACH (const MtCharacter, character, campaign->characters)
    mt_points_waste_overflow (change, character->id, mt_change_get_stamp (change));
  mt_settle_roll (change);
  MT_EACH (const MtUnit, unit, ended)
    if (mt_clock_ends_fight (campaign->game, unit))
      mt_contest_lapse (change);

  MT_EACH (const MtCharacter, character, campaign->characters)
    {
      const int id = character->id;

      /* When the game session ends, even an overflow point that this command gave can no longer be
       * spent. */
      if (ends_session)
        mt_points_waste_overflow (change, id, G_MAXINT);
      mt_entries_tick (change, id, ended, reached);
      MT_EACH (const MtUnit, unit, ended)
        {
          refill_pools (change, id, unit);
          mt_counters_refill (change, id, unit);
          mt_limits_clear (change, id, unit);
          if (unit == mt_game_get_turn (campaign->game))
            end_turn (change, id);
          if (mt_clock_ends_fight (campaign->game, unit)
              && mt_campaign_get_character (campaign, id)->help != 0)
            mt_change_edit (change, id)->help = 0;
        }
    }
  advance_counts (campaign, ended);
}

/* Moves one place down the order. Returns whether that began a new pass. */
static gboolean
step_through_order (MtChange *change)
{
  const MtGame *game = change->campaign->game;
  GArray *order = change->campaign->combatants;
  const guint from = mt_campaign_get_acting_place (change->campaign);
  const guint to = (from + 1) % order->len;
  g_autoptr (GPtrArray) ended = g_ptr_array_new ();

  /* Once a combatant is done, no spend changes an initiative. */
  MT_EACH_IN_ARRAY (MtCombatant, combatant, order)
    combatant->face = 0;
  g_array_index (order, MtCombatant, from).acting = FALSE;
  g_array_index (order, MtCombatant, to).acting = TRUE;
  if (to == 0)
    {
      record_end (change, game->fight.pass);
      collect_ended (game, game->fight.pass, ended);
    }
  if (game->fight.pass != mt_game_get_turn (game)
      && !g_ptr_array_find (ended, mt_game_get_turn (game), NULL))
    g_ptr_array_add (ended, (gpointer) mt_game_get_turn (game));

  if (ended->len > 0)
    let_time_pass (change, ended, g_array_index (order, MtCombatant, to).character);
  return to == 0;
}

static gboolean
is_passed_over (const MtCampaign *campaign, const MtCharacter *character)
{
  const MtHealth health = character != NULL ? mt_health_get (campaign, character) : (MtHealth){ 0 };

  return character == NULL || health.dead || (character->npc && health.out);
}

static gboolean
can_anyone_act (const MtCampaign *campaign)
{
  MT_EACH_IN_ARRAY (const MtCombatant, combatant, campaign->combatants)
    if (!is_passed_over (campaign, mt_campaign_get_character (campaign, combatant->character)))
      return TRUE;
  return FALSE;
}

static void
skip_to_able_combatant (MtChange *change)
{
  const MtCampaign *campaign = change->campaign;

  for (guint i = 1; i < campaign->combatants->len && can_anyone_act (campaign)
                    && is_passed_over (campaign, mt_campaign_get_acting (campaign));
       i++)
    step_through_order (change);
  mt_change_record_args (change, MT_EVENT_ACTING, mt_campaign_get_acting (campaign), NULL);
}

gboolean
mt_command_next_combatant (MtChange *change)
{
  if (!mt_clock_check_fight (change))
    return FALSE;
  step_through_order (change);
  skip_to_able_combatant (change);
  return TRUE;
}

gboolean
mt_clock_end_unit (MtChange *change, const MtUnit *unit)
{
  const MtGame *game = change->campaign->game;
  const gboolean fighting = mt_campaign_is_fighting (change->campaign);
  g_autoptr (GPtrArray) ended = g_ptr_array_new ();

  if (fighting && unit == game->fight.pass)
    {
      while (!step_through_order (change))
        continue;
      skip_to_able_combatant (change);
      return TRUE;
    }
  if (fighting && unit == mt_game_get_turn (game))
    return mt_command_next_combatant (change);

  record_end (change, unit);
  collect_ended (game, unit, ended);
  let_time_pass (change, ended, MT_NOBODY);
  return TRUE;
}
