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

  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    if (entry->on && entry->pool == pool->id)
      free += entry->free;
  return free;
}

static const char *
get_heavy_marks_key (const MtPointPool *pool)
{
  g_autofree char *key = g_strconcat (pool->id, ".", pool->heavy_mark->id, NULL);

  return g_intern_string (key);
}

MtPoints
mt_points_get (const MtCampaign *campaign, const MtCharacter *character, const MtPointPool *pool)
{
  const int max = mt_trait_get_value (campaign, character, pool->max);
  MtPoints points = {
    .label = is_untrained (campaign, character, pool) ? pool->untrained_label : pool->label,
    .current = mt_int_map_get (character->points, pool->id, 0),
    .max = max,
    .free = count_free (character, pool),
    .boosted = MAX (0, max - mt_trait_get_lasting (campaign, character, pool->max)),
    .overflow = mt_int_map_has (character->overflow, pool->id),
    .is_track = pool->heavy_mark != NULL,
  };

  if (!points.is_track)
    return points;
  points.heavy_marks =
      CLAMP (mt_int_map_get (character->wounds, get_heavy_marks_key (pool), 0), 0, max);
  points.current = CLAMP (points.current, 0, max - points.heavy_marks);
  points.light_marks = max - points.heavy_marks - points.current;
  return points;
}

gboolean
mt_points_are_full (MtPoints points)
{
  return points.current >= points.max - points.heavy_marks;
}

int
mt_points_get_named (const MtCampaign *campaign, const MtCharacter *character, const char *name)
{
  const MtPointPool *pool = mt_named_find (campaign->game->pools, name);

  return pool != NULL ? mt_points_get (campaign, character, pool).current
                      : mt_traits_get_value (campaign, character, name);
}

char *
mt_points_describe (MtPoints points, const MtPointPool *pool)
{
  GString *text = g_string_new (NULL);

  /* Translators: as in “Willpower 3 of 5”. */
  g_string_printf (text, _ ("%s %d of %d"), points.label, points.current, points.max);
  if (points.light_marks > 0)
    g_string_append_printf (text, ", %s %d", pool->light_mark->label, points.light_marks);
  if (points.heavy_marks > 0)
    g_string_append_printf (text, ", %s %d", pool->heavy_mark->label, points.heavy_marks);
  return g_string_free (text, FALSE);
}

int
mt_points_get_available (const MtCampaign *campaign, const MtCharacter *character,
                         const MtPointPool *pool)
{
  const MtPoints points = mt_points_get (campaign, character, pool);

  if (pool->heavy_mark != NULL)
    return 2 * points.current + points.light_marks;
  return points.current + (points.overflow ? 1 : 0);
}

void
mt_points_start (const MtCampaign *campaign, MtCharacter *character)
{
  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    mt_points_set (campaign, character, pool, pool->starts_empty ? 0 : MT_MAX_POINTS);
}

static gboolean
ends_sooner (const MtGame *game, const MtEntry *entry, const MtEntry *other)
{
  const MtUnit *unit = mt_named_find (game->units, entry->unit);
  const MtUnit *other_unit = mt_named_find (game->units, other->unit);

  if (unit == other_unit)
    return entry->left < other->left;
  return other_unit == NULL || (unit != NULL && unit->rank < other_unit->rank);
}

static void
take_free (const MtGame *game, MtCharacter *character, const MtPointPool *pool, int count)
{
  for (; count > 0; count--)
    {
      MtEntry *soonest = NULL;

      MT_EACH_IN_ARRAY (MtEntry, entry, character->entries)
        if (entry->on && entry->pool == pool->id && entry->free > 0
            && (soonest == NULL || ends_sooner (game, entry, soonest)))
          soonest = entry;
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

  points = CLAMP (points, 0, now.max - now.heavy_marks);
  take_free (campaign->game, character, pool, now.current - points);
  if (points > now.current && points == now.max - now.heavy_marks)
    mt_int_map_remove (character->debts, pool->id);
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
  if (pool->heavy_mark != NULL && cost > now.current)
    mt_points_set_heavy_marks (campaign, character, pool, now.heavy_marks + cost - now.current);
}

void
mt_points_set_heavy_marks (const MtCampaign *campaign, MtCharacter *character,
                           const MtPointPool *pool, int count)
{
  const MtPoints was = mt_points_get (campaign, character, pool);

  count = CLAMP (count, 0, was.max);
  mt_int_map_remove (character->wounds, get_heavy_marks_key (pool));
  mt_int_map_add (character->wounds, get_heavy_marks_key (pool), count);
  mt_points_set (campaign, character, pool, was.max - count - was.light_marks);
}

void
mt_points_record_heavy_marks (MtChange *change, const MtCharacter *character,
                              const MtPointPool *pool, int before)
{
  const int after = mt_points_get (change->campaign, character, pool).heavy_marks;

  if (after != before)
    mt_change_record (change, MT_EVENT_HEAVY_MARKS_CHANGED, character, MT_TEXT ("pool", pool->id),
                      MT_NUMBER ("before", before), MT_NUMBER ("after", after));
}

void
mt_points_follow_edit (MtChange *change, MtCharacter *character, const MtCharacter *earlier)
{
  const MtCampaign *campaign = change->campaign;

  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const MtPoints was = mt_points_get (campaign, earlier, pool);
      const MtPoints now = mt_points_get (campaign, character, pool);
      const int points = pool->starts_empty ? MIN (was.current, now.max)
                                            : CLAMP (now.max - (was.max - was.current), 0,
                                                     now.max - now.heavy_marks);

      /* An edit changes only the points that are not free. Otherwise, raising a trait and lowering
       * it again would turn free points into held ones. */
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
