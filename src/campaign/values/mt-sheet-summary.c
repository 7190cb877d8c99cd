#include "campaign/values/mt-sheet-summary.h"

#include "base/mt-each.h"
#include "base/mt-text.h"

const char *
mt_summary_part_get_heading (MtSummaryPart part)
{
  static const char *const headings[MT_N_SUMMARY_PARTS] = {
    "Conditions", "Merits", "Gear", "Unspent Experience", "Total Experience", "Beats",
  };

  return headings[part];
}

static char *
list_entries (const MtCharacter *character, MtEntryKind kind)
{
  GString *text = g_string_new (NULL);

  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    {
      if (entry->kind != kind)
        continue;
      mt_text_append_item (text, ", ", entry->label);
      if (entry->rating > 0)
        g_string_append_printf (text, " %d", entry->rating);
      if (!entry->on)
        g_string_append (text, " (off)");
    }
  return g_string_free (text, FALSE);
}

static char *
format_amount (gint64 amount)
{
  return amount != 0 ? g_strdup_printf ("%" G_GINT64_FORMAT, amount) : g_strdup ("");
}

char *
mt_summary_part_describe (MtSummaryPart part, const MtCharacter *character)
{
  switch (part)
    {
    case MT_SUMMARY_CONDITIONS:
      return list_entries (character, MT_ENTRY_CONDITION);
    case MT_SUMMARY_MERITS:
      return list_entries (character, MT_ENTRY_MERIT);
    case MT_SUMMARY_GEAR:
      return list_entries (character, MT_ENTRY_GEAR);
    case MT_SUMMARY_UNSPENT_EXPERIENCE:
      return format_amount (mt_ledger_add_up (character->ledger).unspent);
    case MT_SUMMARY_TOTAL_EXPERIENCE:
      return format_amount (mt_ledger_add_up (character->ledger).total);
    case MT_SUMMARY_BEATS:
    case MT_N_SUMMARY_PARTS:
      break;
    }
  return format_amount (mt_ledger_add_up (character->ledger).beats);
}
