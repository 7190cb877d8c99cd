#include "commands/entries/mt-entry-changes.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-traits.h"
#include "commands/entries/mt-entry-points.h"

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
                    MT_TEXT ("added-dice", trait_id == NULL && !mt_text_is_empty (only->subject)
                                               ? only->subject
                                               : NULL));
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
      mt_entry_move_free_points (character, was, -1);
    }
  put = mt_items_get (character->entries, place);
  put->pool = NULL;
  put->free = put->refundable = 0;
  if (happening != MT_ENTRY_SWITCHED && names_traits (put->effects)
      && !check_effects (change, character))
    return FALSE;

  record (change, happening, put, earlier, character);
  mt_entry_lend_points (change, character, earlier, put);
  mt_entries_follow_maximums (change, character, earlier);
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
      mt_entry_move_free_points (character, entry, -1);
      mt_items_remove (character->entries, entry->id);
      if (roll != NULL)
        mt_items_remove (character->saved_rolls, roll->roll_template.id);
    }
  MT_EACH_IN_ARRAY (const MtEntry, entry, earlier->entries)
    if (filter (entry, earlier, data))
      record (change, happening, entry, earlier, character);
  mt_entries_follow_maximums (change, character, earlier);
  return character->entries->len < earlier->entries->len;
}
