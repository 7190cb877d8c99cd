#include "campaign/mt-entry.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"

/* clang-format off */
MT_DEFINE_RECORD (mt_entry_record_type, MtEntry,
  MT_STORED_INT ("id", MtEntry, id, MT_ID_BOUNDS),
  MT_STORED_TEXT ("label", MtEntry, label, MT_TEXT_BOUNDS),
  MT_STORED_ENUM ("kind", MtEntry, kind, mt_entry_kind_ids),
  MT_STORED_KEY ("source", MtEntry, source),
  MT_STORED_INTERNED ("text", MtEntry, text, 0, MT_MAX_ENTRY_TEXT_LENGTH),
  MT_STORED_INTERNED ("effects", MtEntry, effects, MT_TEXT_BOUNDS),
  MT_STORED_INT ("rating", MtEntry, rating, 0, MT_MAX_RATING),
  MT_STORED_FLAG ("switched_on", MtEntry, on),
  MT_STORED_KEY ("unit", MtEntry, unit),
  MT_STORED_INT ("units_left", MtEntry, left, 0, MT_MAX_ENTRY_LENGTH),
  MT_STORED_KEY ("pool", MtEntry, pool),
  MT_STORED_INT ("free", MtEntry, free, 0, MT_MAX_POINTS),
  MT_STORED_INT ("refundable", MtEntry, refundable, 0, MT_MAX_TRAIT_VALUE),
  MT_STORED_INT ("anchor", MtEntry, anchor, MT_OPTIONAL_ID_BOUNDS),
  MT_STORED_INT ("holder", MtEntry, holder, MT_OPTIONAL_ID_BOUNDS))

MT_DEFINE_RECORD (mt_entry_definition_record_type, MtEntryDefinition,
  MT_STORED_KEY ("entry", MtEntryDefinition, id),
  MT_STORED_INTERNED ("label", MtEntryDefinition, label, MT_NAME_BOUNDS),
  MT_STORED_ENUM ("kind", MtEntryDefinition, kind, mt_entry_kind_ids),
  MT_STORED_INTERNED ("text", MtEntryDefinition, text, 0, MT_MAX_ENTRY_TEXT_LENGTH),
  MT_STORED_INTERNED ("effects", MtEntryDefinition, effects, MT_TEXT_BOUNDS),
  MT_STORED_INT ("max_rating", MtEntryDefinition, max_rating, 0, MT_MAX_RATING),
  MT_STORED_INTERNED ("pool", MtEntryDefinition, pool, MT_TEXT_BOUNDS),
  MT_STORED_INTERNED ("options", MtEntryDefinition, options, MT_TEXT_BOUNDS),
  MT_STORED_INTERNED ("damage", MtEntryDefinition, damage, MT_TEXT_BOUNDS),
  MT_STORED_KEY ("wound", MtEntryDefinition, wound))
/* clang-format on */

gboolean
mt_entry_kind_is_temporary (MtEntryKind kind)
{
  return kind == MT_ENTRY_BOOST || kind == MT_ENTRY_CONDITION;
}

const char *
mt_entry_kind_get_label (MtEntryKind kind)
{
  static const char *const labels[] = {
    [MT_ENTRY_BOOST] = NC_ ("entry", "Boost"),
    [MT_ENTRY_CONDITION] = NC_ ("entry", "Condition"),
    [MT_ENTRY_MERIT] = NC_ ("entry", "Merit"),
    [MT_ENTRY_GEAR] = NC_ ("entry", "Gear"),
  };

  return g_dpgettext2 (NULL, "entry", labels[kind]);
}

const char *
mt_entry_translate_label (const MtGame *game, const char *source, const char *label)
{
  const MtEntryDefinition *definition = mt_named_find (game->library, source);

  return definition != NULL && g_str_equal (definition->file_label, label) ? definition->label
                                                                           : label;
}

const char *
mt_entry_get_label (const MtEntry *entry, const MtGame *game)
{
  return mt_entry_translate_label (game, entry->source, entry->label);
}

const MtEntry *
mt_entries_find_named (const GArray *entries, const char *typed, const MtGame *game)
{
  g_autofree char *wanted = mt_text_to_key (typed);
  const MtEntry *found = NULL;

  MT_EACH_IN_ARRAY (const MtEntry, entry, entries)
    {
      g_autofree char *stored = mt_text_to_key (entry->label);
      g_autofree char *shown = mt_text_to_key (mt_entry_get_label (entry, game));

      if (entry->kind == MT_ENTRY_BOOST)
        continue;
      if (g_str_equal (stored, wanted))
        return entry;
      if (g_str_equal (shown, wanted))
        found = entry;
    }
  return found;
}
