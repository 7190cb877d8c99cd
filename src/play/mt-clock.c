#include "play/mt-clock.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "play/mt-boosts.h"
#include "play/mt-limits.h"
#include "play/mt-open-roll.h"
#include "play/mt-points.h"
#include "play/mt-refund.h"

static void
collect_ended (const MtGame *game, const MtUnit *unit, GPtrArray *ended)
{
  if (g_ptr_array_find (ended, unit, NULL))
    return;

  g_ptr_array_add (ended, (gpointer) unit);
  for (gsize i = 0; unit->ends != NULL && unit->ends[i] != NULL; i++)
    collect_ended (game, mt_named_find (game->units, unit->ends[i]), ended);
}

static void
refill (MtChange *change, int id, const MtUnit *unit)
{
  MT_EACH (const MtPool, pool, change->campaign->game->pools)
    {
      MtCharacter *character = NULL;
      MtPoints was;

      if (!mt_text_list_has (pool->refills, unit->id))
        continue;
      was =
          mt_points_get (change->campaign, mt_campaign_get_character (change->campaign, id), pool);
      if (was.current >= was.max)
        continue;

      character = mt_change_edit (change, id);
      mt_points_set (change->campaign, character, pool, was.max);
      mt_points_record (change, MT_EVENT_REFILLED, character, pool, was.current);
    }
}

static void
end_turn (MtChange *change, int id)
{
  const MtCharacter *seen = mt_campaign_get_character (change->campaign, id);

  if (seen->wear->len > 0 || seen->readied->len > 0)
    {
      MtCharacter *character = mt_change_edit (change, id);

      g_array_set_size (character->wear, 0);
      g_array_set_size (character->readied, 0);
    }
  mt_refund_forget (change, id);
}

static void
advance_counts (MtCampaign *campaign, const GPtrArray *ended)
{
  MT_EACH (const MtUnit, unit, ended)
    {
      if (mt_named_find (ended, unit->within) != NULL)
        mt_tallies_remove (campaign->clock, unit->id);
      else
        mt_tallies_add (campaign->clock, unit->id, 1);
    }
}

gboolean
mt_command_end_unit (MtChange *change, const char *unit_id)
{
  MtCampaign *campaign = change->campaign;
  const MtUnit *first =
      mt_change_look_up (change, campaign->game->units, unit_id,
                         _ ("This game’s clock has no “{typed}”. It has: {known}."));
  g_autoptr (GPtrArray) ended = g_ptr_array_new ();

  if (first == NULL)
    return FALSE;

  collect_ended (campaign->game, first, ended);
  mt_change_record (change, MT_EVENT_UNIT_ENDED, NULL, MT_TEXT ("unit", first->id),
                    MT_NUMBER ("n", mt_campaign_get_clock (campaign, first)));

  MT_EACH (const MtCharacter, character, campaign->characters)
    mt_points_waste_overflow (change, character->id, mt_change_get_stamp (change));
  mt_settle_roll (change);

  MT_EACH (const MtCharacter, character, campaign->characters)
    {
      const int id = character->id;

      mt_boosts_tick (change, id, ended);
      MT_EACH (const MtUnit, unit, ended)
        {
          refill (change, id, unit);
          mt_limits_clear (change, id, unit);
          if (unit == mt_game_get_turn (campaign->game))
            end_turn (change, id);
        }
    }
  advance_counts (campaign, ended);
  return TRUE;
}
