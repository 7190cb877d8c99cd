#include "commands/entries/mt-entry-changes.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"

/* The event of an entry that changes one trait also says from what to what. */
static const struct
{
  MtEventKind with_trait;
  MtEventKind without;
} event_kinds[] = {
  [MT_ENTRY_GIVEN] = { MT_EVENT_BOOSTED, MT_EVENT_CONDITION_BEGAN },
  [MT_ENTRY_EDITED] = { MT_EVENT_ENTRY_EDITED, MT_EVENT_ENTRY_EDITED },
  [MT_ENTRY_SWITCHED] = { MT_EVENT_ENTRY_SWITCHED_OFF, MT_EVENT_ENTRY_SWITCHED_OFF },
  [MT_ENTRY_REMOVED] = { MT_EVENT_BOOST_REMOVED, MT_EVENT_CONDITION_REMOVED },
  [MT_ENTRY_RESOLVED] = { MT_EVENT_ENTRY_RESOLVED, MT_EVENT_ENTRY_RESOLVED },
  [MT_ENTRY_EXPIRED] = { MT_EVENT_BOOST_EXPIRED, MT_EVENT_CONDITION_EXPIRED },
};

static void
record (MtChange *change, MtEntryHappening happening, const MtEntry *entry,
        const MtCharacter *earlier, const MtCharacter *character)
{
  const MtCampaign *campaign = change->campaign;
  const GArray *effects = mt_entry_effects_get (entry->effects);
  const MtEntryEffect *only = effects->len == 1 ? &g_array_index (effects, MtEntryEffect, 0) : NULL;
  const char *trait_id =
      only != NULL && mt_entry_effect_changes_trait (only) ? only->subject : NULL;
  const MtTrait *trait = entry->on ? mt_traits_find (campaign, earlier, trait_id) : NULL;
  MtEventKind kind =
      trait != NULL ? event_kinds[happening].with_trait : event_kinds[happening].without;
  MtEvent *event = NULL;

  if (happening == MT_ENTRY_SWITCHED && entry->on)
    kind = MT_EVENT_ENTRY_SWITCHED_ON;
  event = mt_change_record (change, kind, character, MT_TEXT ("label", entry->label),
                            MT_TEXT ("entry", entry->source));
  if (entry->rating > 0)
    mt_event_add (event, MT_NUMBER ("rating", entry->rating));
  if (entry->kind == MT_ENTRY_BOOST && only != NULL && only->formula != NULL)
    {
      mt_event_add (event, MT_NUMBER ("sets", only->kind == MT_ENTRY_EFFECT_SET));
      mt_event_add (event,
                    MT_NUMBER ("amount", mt_entry_get_amount (campaign, earlier, entry, only)));
      mt_event_add (event,
                    MT_TEXT ("added-dice",
                             trait_id == NULL && *only->subject != '\0' ? only->subject : NULL));
    }
  if (trait == NULL)
    {
      mt_event_add (event, MT_TEXT ("trait", trait_id));
      return;
    }
  mt_event_add (event, MT_NUMBER ("before", mt_trait_get_value (campaign, earlier, trait)));
  mt_event_add (event, MT_NUMBER ("after", mt_trait_get_value (campaign, character, trait)));
  mt_trait_add_to_event (trait, campaign->game, event);
}

/* What the entry with @id adds to the maximum of @pool through the traits that lend points. */
static int
count_lendable (const MtCampaign *campaign, const MtCharacter *character, int id,
                const MtPointPool *pool)
{
  g_autoptr (MtCharacter) trial = mt_character_copy (character);
  MtEntry *entry = mt_items_find (trial->entries, id);
  const GArray *effects = NULL;
  int without = 0;

  if (entry == NULL || !mt_entry_kind_is_temporary (entry->kind))
    return 0;
  effects = mt_entry_effects_get (entry->effects);
  entry->on = TRUE;
  entry->effects = NULL;
  without = mt_trait_get_value (campaign, trial, pool->max);
  MT_EACH_IN_ARRAY (const MtEntryEffect, effect, effects)
    if (mt_entry_effect_changes_trait (effect) && mt_text_list_has (pool->lenders, effect->subject))
      entry->effects = mt_entry_effects_append (entry->effects, effect);
  without = mt_trait_get_value (campaign, trial, pool->max) - without;
  return MAX (without, 0);
}

/* Moves the entry's unspent points into its pool, or with a negative @sign out of it. */
static void
move_free_points (MtCharacter *character, const MtEntry *entry, int sign)
{
  if (entry->on && entry->pool != NULL)
    mt_int_map_set (character->points, entry->pool,
                    mt_int_map_get (character->points, entry->pool, 0) + sign * entry->free);
}

/* An entry that was there before keeps the points that it had left, and lends more only if an edit
 * made it stronger. */
static void
lend_points (MtChange *change, MtCharacter *character, const MtCharacter *earlier, MtEntry *entry,
             MtEntryHappening happening)
{
  const MtCampaign *campaign = change->campaign;
  const MtEntry *was = mt_items_find (earlier->entries, entry->id);

  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const int lendable =
          pool->lenders != NULL ? count_lendable (campaign, character, entry->id, pool) : 0;
      const int kept = was != NULL && was->pool == pool->id ? was->free : 0;
      const int before = mt_int_map_get (earlier->points, pool->id, 0);
      int more = 0;

      if (lendable == 0)
        continue;
      if (happening != MT_ENTRY_SWITCHED)
        more = lendable - count_lendable (campaign, earlier, entry->id, pool);
      entry->pool = pool->id;
      entry->free = MIN (kept + MAX (more, 0), lendable);
      move_free_points (character, entry, 1);
      if (mt_int_map_get (character->points, pool->id, 0) > before)
        mt_points_record (change, MT_EVENT_POINTS_LENT, character, pool, before);
      return;
    }
}

/* By how much the held points of @pool move. A track keeps its marks, whatever moved its maximum.
 */
static int
get_shift (const MtCampaign *campaign, const MtCharacter *character, const MtCharacter *earlier,
           const MtPointPool *pool)
{
  if (pool->heavy_mark != NULL)
    return mt_trait_get_value (campaign, character, pool->max)
           - mt_trait_get_value (campaign, earlier, pool->max);
  return pool->starts_empty ? 0
                            : mt_trait_get_lasting (campaign, character, pool->max)
                                  - mt_trait_get_lasting (campaign, earlier, pool->max);
}

static void
follow_maximum (MtChange *change, MtCharacter *character, const MtCharacter *earlier,
                const MtPointPool *pool)
{
  const MtCampaign *campaign = change->campaign;
  const MtPoints now = mt_points_get (campaign, character, pool);
  const int before = mt_points_get (campaign, earlier, pool).current;
  const int shift = get_shift (campaign, character, earlier, pool);
  const int debt = mt_int_map_get (character->debts, pool->id, 0);
  const int repaid = CLAMP (shift, 0, debt);
  const int held = (now.is_track ? before : now.current - now.free) + shift - repaid;
  const int points = MAX (held, 0) + now.free;

  mt_int_map_add (character->debts, pool->id, MIN (MAX (-held, 0), MT_MAX_POINTS - debt) - repaid);
  mt_int_map_set (character->points, pool->id, points);
  if (points > now.max - now.heavy_marks)
    mt_points_set (campaign, character, pool, points);

  if (shift != 0 && !now.is_track && mt_int_map_get (character->points, pool->id, 0) != before)
    mt_points_record (change, MT_EVENT_POINTS_MOVED, character, pool, before);
  else if (mt_int_map_get (character->points, pool->id, 0) < before)
    mt_points_record (change, MT_EVENT_POINTS_LOST, character, pool, before);
}

static void
follow_maximums (MtChange *change, MtCharacter *character, const MtCharacter *earlier)
{
  MT_EACH (const MtPointPool, pool, change->campaign->game->pools)
    follow_maximum (change, character, earlier, pool);
  mt_health_fit (change, character);
}

/* Entries that are off count too, so that switching one on is never refused. */
static gboolean
check_effects (MtChange *change, const MtCharacter *character)
{
  g_autoptr (MtCharacter) trial = mt_character_copy (character);
  GError *error = NULL;

  MT_EACH_IN_ARRAY (MtEntry, entry, trial->entries)
    entry->on = TRUE;
  return mt_traits_check_effects (change->campaign, trial, &error)
         || mt_change_take_error (change, &error);
}

static gboolean
names_traits (const char *effects)
{
  const GArray *list = mt_entry_effects_get (effects);
  int number = 0;

  MT_EACH_IN_ARRAY (const MtEntryEffect, effect, list)
    if (mt_entry_effect_changes_trait (effect) && !mt_entry_effect_get_number (effect, &number))
      return TRUE;
  return FALSE;
}

gboolean
mt_entry_put (MtChange *change, MtCharacter *character, const MtEntry *entry,
              MtEntryHappening happening)
{
  g_autoptr (MtCharacter) earlier = mt_character_copy (character);
  const MtEntry *was = mt_items_find (earlier->entries, entry->id);
  const guint place = was != NULL
                          ? (guint) (was - (const MtEntry *) mt_items_get (earlier->entries, 0))
                          : earlier->entries->len;
  MtEntry *put = NULL;

  if (place >= MT_MAX_ENTRIES)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A sheet holds at most %d of these."),
                           MT_MAX_ENTRIES);
  mt_records_insert (&mt_entry_record_type, character->entries, place, entry);
  if (was != NULL)
    {
      g_array_remove_index (character->entries, place + 1);
      move_free_points (character, was, -1);
    }
  put = mt_items_get (character->entries, place);
  put->pool = NULL;
  put->free = put->refundable = 0;
  if (happening != MT_ENTRY_SWITCHED && names_traits (put->effects)
      && !check_effects (change, character))
    return FALSE;

  record (change, happening, put, earlier, character);
  lend_points (change, character, earlier, put, happening);
  follow_maximums (change, character, earlier);
  return TRUE;
}

gboolean
mt_entries_remove (MtChange *change, MtCharacter *character, MtEntryHappening happening,
                   MtEntryFilterFunc filter, gconstpointer data)
{
  g_autoptr (MtCharacter) earlier = mt_character_copy (character);

  MT_EACH_IN_ARRAY (const MtEntry, entry, earlier->entries)
    {
      const MtSavedRoll *roll = mt_character_find_gear_roll (character, entry->id);

      if (!filter (entry, earlier, data))
        continue;
      move_free_points (character, entry, -1);
      mt_items_remove (character->entries, entry->id);
      if (roll != NULL)
        mt_items_remove (character->saved_rolls, roll->roll_template.id);
    }
  MT_EACH_IN_ARRAY (const MtEntry, entry, earlier->entries)
    if (filter (entry, earlier, data))
      record (change, happening, entry, earlier, character);
  follow_maximums (change, character, earlier);
  return character->entries->len < earlier->entries->len;
}
