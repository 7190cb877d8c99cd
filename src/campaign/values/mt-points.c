#include "campaign/values/mt-points.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-traits.h"

static gboolean
is_untrained (const MtCampaign *campaign, const MtCharacter *character, const MtPointPool *pool)
{
  return pool->untrained_trait != NULL
         && mt_traits_get_value (campaign, character, pool->untrained_trait) == 0;
}

static int
count_free (const MtCharacter *character, const MtPointPool *pool)
{
  int free = 0;

  MT_EACH_IN_ARRAY (const MtBoost, boost, character->boosts)
    if (boost->pool == pool->id)
      free += boost->free;
  return free;
}

MtPoints
mt_points_get (const MtCampaign *campaign, const MtCharacter *character, const MtPointPool *pool)
{
  const int max = mt_trait_get_value (campaign, character, pool->max);

  return (MtPoints){
    .label = is_untrained (campaign, character, pool) ? pool->untrained_label : pool->label,
    .current = mt_int_map_get (character->points, pool->id, 0),
    .max = max,
    .free = count_free (character, pool),
    .boosted = MAX (0, max - mt_trait_get_base (campaign, character, pool->max)),
    .overflow = mt_int_map_has (character->overflow, pool->id),
  };
}

int
mt_points_get_available (const MtCampaign *campaign, const MtCharacter *character,
                         const MtPointPool *pool)
{
  const MtPoints points = mt_points_get (campaign, character, pool);

  return points.current + (points.overflow ? 1 : 0);
}

void
mt_points_start (const MtCampaign *campaign, MtCharacter *character)
{
  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    mt_points_set (campaign, character, pool, pool->starts_empty ? 0 : MT_MAX_POINTS);
}

static gboolean
ends_sooner (const MtGame *game, const MtBoost *boost, const MtBoost *other)
{
  const MtUnit *unit = mt_named_find (game->units, boost->unit);
  const MtUnit *other_unit = mt_named_find (game->units, other->unit);

  if (unit == other_unit)
    return boost->left < other->left;
  return other_unit == NULL || (unit != NULL && unit->rank < other_unit->rank);
}

static void
take_free (const MtGame *game, MtCharacter *character, const MtPointPool *pool, int count)
{
  for (; count > 0; count--)
    {
      MtBoost *soonest = NULL;

      MT_EACH_IN_ARRAY (MtBoost, boost, character->boosts)
        if (boost->pool == pool->id && boost->free > 0
            && (soonest == NULL || ends_sooner (game, boost, soonest)))
          soonest = boost;
      if (soonest == NULL)
        return;
      soonest->free--;
    }
}

void
mt_points_set (const MtCampaign *campaign, MtCharacter *character, const MtPointPool *pool,
               int points)
{
  const MtPoints now = mt_points_get (campaign, character, pool);

  points = CLAMP (points, 0, now.max);
  take_free (campaign->game, character, pool, now.current - points);
  mt_int_map_set (character->points, pool->id, points);
}

void
mt_points_pay (const MtCampaign *campaign, MtCharacter *character, const MtPointPool *pool,
               int cost)
{
  const MtPoints now = mt_points_get (campaign, character, pool);

  if (cost > 0 && now.overflow)
    {
      mt_int_map_remove (character->overflow, pool->id);
      cost--;
    }
  mt_points_set (campaign, character, pool, now.current - cost);
}

void
mt_points_follow_edit (MtChange *change, MtCharacter *character, const MtCharacter *earlier)
{
  const MtCampaign *campaign = change->campaign;

  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const MtPoints was = mt_points_get (campaign, earlier, pool);
      const int max = mt_trait_get_value (campaign, character, pool->max);
      const int points =
          pool->starts_empty ? MIN (was.current, max) : MAX (0, max - (was.max - was.current));

      /* An edit moves the character's own points, or raising a trait and lowering it again would
       * turn free points into held ones. */
      take_free (campaign->game, character, pool, was.free - points);
      mt_int_map_set (character->points, pool->id, points);
      if (points != was.current)
        mt_points_record (change, MT_EVENT_POINTS_MOVED, character, pool, was.current);
    }
}

MtEvent *
mt_points_record (MtChange *change, MtEventKind kind, const MtCharacter *character,
                  const MtPointPool *pool, int before)
{
  const int after = mt_int_map_get (character->points, pool->id, 0);
  MtEvent *event = mt_change_record (change, kind, character, MT_TEXT ("pool", pool->id),
                                     MT_NUMBER ("before", before), MT_NUMBER ("after", after),
                                     MT_NUMBER ("n", ABS (after - before)));

  if (is_untrained (change->campaign, character, pool))
    mt_event_add (event, MT_NUMBER ("untrained", TRUE));
  return event;
}

void
mt_points_waste_overflow (MtChange *change, int id, int stamp)
{
  MT_EACH (const MtPointPool, pool, change->campaign->game->pools)
    {
      const MtCharacter *character = mt_campaign_get_character (change->campaign, id);

      if (character == NULL || mt_int_map_get (character->overflow, pool->id, stamp) >= stamp)
        continue;
      mt_change_record (change, MT_EVENT_OVERFLOW_WASTED, character, MT_TEXT ("pool", pool->id));
      mt_int_map_remove (mt_change_edit (change, id)->overflow, pool->id);
    }
}
