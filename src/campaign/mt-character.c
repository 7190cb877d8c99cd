#include "campaign/mt-character.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

/* clang-format off */
MT_DEFINE_RECORD (mt_feature_record_type, MtFeature,
  MT_STORED_INT ("id", MtFeature, id, MT_ID_BOUNDS),
  MT_STORED_TEXT ("origin", MtFeature, origin, MT_TEXT_BOUNDS),
  MT_STORED_TEXT ("source", MtFeature, source, MT_TEXT_BOUNDS),
  MT_STORED_TEXT ("name", MtFeature, name, 0, MT_MAX_NAME_LENGTH),
  MT_STORED_TEXT ("text", MtFeature, text, MT_PROSE_BOUNDS),
  MT_STORED_INT ("cost", MtFeature, cost, 0, MT_MAX_POINTS),
  MT_STORED_FLAG ("takes_action", MtFeature, takes_action))

MT_DEFINE_RECORD (mt_paid_spend_record_type, MtPaidSpend,
  MT_STORED_KEY ("spend", MtPaidSpend, spend),
  MT_STORED_INT ("points", MtPaidSpend, points, 0, MT_MAX_TRAIT_VALUE),
  MT_STORED_KEY ("trait", MtPaidSpend, trait))

MT_DEFINE_RECORD (mt_character_record_type, MtCharacter,
  MT_STORED_TEXT ("name", MtCharacter, name, MT_NAME_BOUNDS),
  MT_STORED_FLAG ("npc", MtCharacter, npc),
  MT_STORED_FLAG ("archived", MtCharacter, archived),
  MT_STORED_TEXT ("portrait", MtCharacter, portrait, MT_TEXT_BOUNDS),
  MT_STORED_KEY ("receipt_spend", MtCharacter, receipt.spend),
  MT_STORED_INT ("receipt_uses", MtCharacter, receipt.uses, MT_NUMBER_BOUNDS),
  MT_STORED_INT ("receipt_held", MtCharacter, receipt.held, MT_NUMBER_BOUNDS),
  MT_STORED_FLAG ("refund_offered", MtCharacter, receipt.offered),
  MT_STORED_FLAG ("throwaway", MtCharacter, throwaway),
  MT_STORED_INT ("damage", MtCharacter, damage, 0, MT_MAX_TRAIT_VALUE),
  MT_STORED_INT ("temporary_health", MtCharacter, temporary_health, 0, MT_MAX_TRAIT_VALUE),
  MT_STORED_INT ("spent_this_turn", MtCharacter, spent_this_turn, MT_NUMBER_BOUNDS),
  MT_STORED_INT ("death_successes", MtCharacter, death_successes, 0, MT_MAX_POINTS),
  MT_STORED_INT ("death_failures", MtCharacter, death_failures, 0, MT_MAX_POINTS),
  MT_STORED_INT ("hit_dice_used", MtCharacter, hit_dice_used, 0, MT_MAX_TRAIT_VALUE),
  MT_STORED_INT ("concentration_target", MtCharacter, concentration_target, MT_COUNT_BOUNDS),
  MT_STORED_INT ("help", MtCharacter, help, -MT_MAX_DICE, MT_MAX_DICE),
  MT_STORED_FLAG ("concealed", MtCharacter, concealed))

const MtStoredList mt_character_row = {
  "characters", MT_LIST_OWN_ROW, G_MAXINT, &mt_character_record_type
};

const MtStoredList mt_character_lists[] = {
  MT_LIST_OF_INTS ("traits", MtCharacter, base, MT_PART_SHEET,
                   "trait", "value", 0, MT_MAX_TRAIT_VALUE),
  MT_LIST_OF_EXTRA_TRAITS ("extra_traits", MtCharacter, extra_traits, MT_PART_SHEET,
                           MT_DEFAULT_MAX_ROWS),
  MT_LIST_OF_TEXTS ("details", MtCharacter, details, MT_PART_SHEET,
                    "detail", "text", MT_PROSE_BOUNDS),
  MT_LIST_OF_TEXTS ("specialties", MtCharacter, specialties, MT_PART_SHEET,
                    "trait", "text", MT_TEXT_BOUNDS),
  MT_LIST_OF_RECORDS ("features", MtCharacter, features, MT_PART_SHEET,
                      mt_feature_record_type, MT_MAX_FEATURES),
  MT_LIST_OF_RECORDS ("counters", MtCharacter, counters, MT_PART_SHEET,
                      mt_counter_record_type, MT_MAX_ITEMS),
  MT_LIST_OF_RECORDS ("saved_rolls", MtCharacter, saved_rolls, MT_PART_SHEET,
                      mt_saved_roll_record_type, MT_MAX_ITEMS),
  MT_LIST_OF_RECORDS ("entries", MtCharacter, entries, MT_PART_SHEET,
                      mt_entry_record_type, MT_MAX_ENTRIES),
  MT_LIST_OF_INTS ("affinities", MtCharacter, affinities, MT_PART_SHEET,
                   "type", "flags", 1, MT_ALL_AFFINITIES),
  MT_LIST_OF_RECORDS ("ledger", MtCharacter, ledger, MT_PART_PROGRESS,
                      mt_ledger_line_record_type, MT_MAX_LEDGER_LINES),
  MT_LIST_OF_RECORDS ("tasks", MtCharacter, extended_actions, MT_PART_PROGRESS,
                      mt_extended_action_record_type, MT_MAX_ITEMS),
  MT_LIST_OF_INTS ("wounds", MtCharacter, wounds, MT_PART_PROGRESS,
                   "wound", "boxes", 1, MT_MAX_TRAIT_VALUE),
  MT_LIST_OF_INTS ("pools", MtCharacter, points, MT_PART_PLAY, "pool", "points", 0, MT_MAX_POINTS),
  MT_LIST_OF_INTS ("overflow", MtCharacter, overflow, MT_PART_PLAY,
                   "pool", "stamp", MT_OPTIONAL_ID_BOUNDS),
  MT_LIST_OF_INTS ("debts", MtCharacter, debts, MT_PART_PLAY, "pool", "points", 1, MT_MAX_POINTS),
  MT_LIST_OF_INTS ("limits", MtCharacter, limits, MT_PART_PLAY,
                   "limit_id", "uses", MT_COUNT_BOUNDS),
  MT_LIST_OF_INTS ("wear", MtCharacter, wear, MT_PART_PLAY, "trait", "lost", 0, MT_MAX_TRAIT_VALUE),
  MT_LIST_OF_RECORDS ("readied", MtCharacter, paid_spends, MT_PART_PLAY,
                      mt_paid_spend_record_type, MT_DEFAULT_MAX_ROWS),
  MT_LIST_OF_INTS ("stances", MtCharacter, stances, MT_PART_PLAY,
                   "stance", "taken", MT_NUMBER_BOUNDS),
  { NULL },
};
/* clang-format on */

MtCharacter *
mt_character_new (int id, const char *name)
{
  MtCharacter *character = g_rc_box_new0 (MtCharacter);

  character->id = id;
  mt_character_set_name (character, name);
  mt_stored_lists_init (mt_character_lists, character);
  return character;
}

MtCharacter *
mt_character_new_from_row (int id, const MtCharacter *row)
{
  MtCharacter *character = g_rc_box_dup (sizeof *row, (MtCharacter *) row);

  character->id = id;
  character->folded_name = mt_text_fold (character->name);
  mt_stored_lists_init (mt_character_lists, character);
  return character;
}

MtCharacter *
mt_character_ref (const MtCharacter *character)
{
  return g_rc_box_acquire ((MtCharacter *) character);
}

static void
character_clear (gpointer data)
{
  MtCharacter *character = data;

  mt_record_clear (&mt_character_record_type, character);
  g_free (character->folded_name);
  mt_stored_lists_clear (mt_character_lists, character);
}

void
mt_character_unref (MtCharacter *character)
{
  g_rc_box_release_full (character, character_clear);
}

MtCharacter *
mt_character_copy_sheet (const MtCharacter *model, int id, const char *name)
{
  MtCharacter *copy = mt_character_new (id, name);

  copy->npc = model->npc;
  copy->concealed = model->concealed;
  copy->portrait = g_strdup (model->portrait);
  mt_stored_lists_replace (mt_character_lists, MT_PART_SHEET, copy, model);
  mt_character_drop_temporary_entries (copy);
  MT_EACH_IN_ARRAY (MtCounter, counter, copy->counters)
    counter->used = 0;
  return copy;
}

MtCharacter *
mt_character_copy (const MtCharacter *character)
{
  MtCharacter *copy = g_rc_box_dup (sizeof *character, (MtCharacter *) character);

  mt_record_duplicate_texts (&mt_character_record_type, copy);
  copy->folded_name = g_strdup (character->folded_name);
  mt_stored_lists_copy (mt_character_lists, copy, character);
  return copy;
}

void
mt_character_set_name (MtCharacter *character, const char *name)
{
  g_free (character->name);
  g_free (character->folded_name);
  character->name = g_strdup (name);
  character->folded_name = mt_text_fold (name);
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, *(const MtCharacter *const *) a),
                 g_hash_table_lookup (keys, *(const MtCharacter *const *) b));
}

char *
mt_character_make_sort_key (const MtCharacter *character)
{
  return g_utf8_collate_key_for_filename (character->folded_name, -1);
}

void
mt_characters_sort (GPtrArray *characters)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  MT_EACH (MtCharacter, character, characters)
    g_hash_table_insert (keys, character, mt_character_make_sort_key (character));
  g_ptr_array_sort_with_data (characters, compare_keys, keys);
}

void
mt_character_drop_temporary_entries (MtCharacter *character)
{
  for (guint i = character->entries->len; i-- > 0;)
    if (mt_entry_kind_is_temporary (g_array_index (character->entries, MtEntry, i).kind))
      g_array_remove_index (character->entries, i);
}

const MtSavedRoll *
mt_character_find_gear_roll (const MtCharacter *character, int id)
{
  MT_EACH_IN_ARRAY (const MtSavedRoll, roll, character->saved_rolls)
    if (roll->gear == id)
      return roll;
  return NULL;
}

char *
mt_saved_roll_describe_cost (const MtSavedRoll *roll, const MtCharacter *character)
{
  const MtCounter *counter = mt_items_find (character->counters, roll->counter);

  return counter != NULL ? g_strdup_printf ("%d %s", roll->cost, counter->name) : NULL;
}

gboolean
mt_saved_roll_is_ready (const MtSavedRoll *roll, const MtCharacter *character)
{
  const MtEntry *gear = mt_items_find (character->entries, roll->gear);

  return gear == NULL || gear->on;
}

void
mt_character_insert_feature (MtCharacter *character, guint place, const MtFeature *feature)
{
  mt_records_insert (&mt_feature_record_type, character->features, place, feature);
}

const MtFeature *
mt_character_find_feature (const MtCharacter *character, int id)
{
  MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
    if (feature->id == id)
      return feature;
  return NULL;
}

const char *
mt_feature_get_label (const MtFeature *feature)
{
  return *feature->name != '\0' ? feature->name : feature->origin;
}

char *
mt_feature_describe_cost (const MtFeature *feature)
{
  return g_strdup_printf (feature->takes_action ? ngettext (
                              "%d point and an action", "%d points and an action", feature->cost)
                                                : ngettext ("%d point", "%d points", feature->cost),
                          feature->cost);
}
