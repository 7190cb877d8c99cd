#include "export/mt-roster-csv.h"

#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-sheet-summary.h"
#include "campaign/values/mt-traits.h"

/* Without a byte order mark, Excel reads UTF-8 as the system's code page. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* What makes a spreadsheet take a cell for a formula, and the apostrophe that guards against it. */
#define GUARDED_STARTS "=+-@\t\r'"

/* Each of these two ends its cell with a comma. */
static void
add_text (GString *csv, const char *text)
{
  /* A spreadsheet in another locale splits at semicolons or tabs, and may trim spaces. */
  const gboolean is_quoted = strpbrk (text, ",;\t\"\r\n") != NULL || g_str_has_prefix (text, " ")
                             || g_str_has_suffix (text, " ");

  if (is_quoted)
    g_string_append_c (csv, '"');
  if (*text != '\0' && strchr (GUARDED_STARTS, *text) != NULL)
    g_string_append_c (csv, '\'');
  for (const char *at = text; *at != '\0'; at++)
    {
      if (*at == '"')
        g_string_append_c (csv, '"');
      g_string_append_c (csv, *at);
    }
  g_string_append (csv, is_quoted ? "\"," : ",");
}

static void
add_number (GString *csv, int number)
{
  g_string_append_printf (csv, "%d,", number);
}

static void
end_row (GString *csv)
{
  g_string_truncate (csv, csv->len - 1);
  g_string_append (csv, "\r\n");
}

/* Every trait that any of the characters has, once. */
static GPtrArray *
list_traits (const MtCampaign *campaign, const GPtrArray *characters)
{
  GPtrArray *traits = mt_traits_list (campaign, NULL);
  g_autoptr (GHashTable) extra = g_hash_table_new (NULL, NULL);

  /* One character's extra trait may stand in for a trait of the game's. */
  MT_EACH (const MtTrait, trait, traits)
    g_hash_table_add (extra, (gpointer) trait->id);
  MT_EACH (const MtCharacter, character, characters)
    MT_EACH_IN_ARRAY (MtTrait, trait, character->extra_traits)
      if (mt_traits_find (campaign, character, trait->id) == trait
          && g_hash_table_add (extra, (gpointer) trait->id))
        g_ptr_array_add (traits, trait);
  return traits;
}

/* The MtSummaryPart of which any of the characters has something. */
static GArray *
list_parts (const GPtrArray *characters)
{
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (MtSummaryPart));

  for (MtSummaryPart part = 0; part < MT_N_SUMMARY_PARTS; part++)
    MT_EACH (const MtCharacter, character, characters)
      {
        g_autofree char *text = mt_summary_part_describe (part, character);

        if (*text == '\0')
          continue;
        g_array_append_val (parts, part);
        break;
      }
  return parts;
}

/* Headers are never translated, so that the file can be imported in any language. */
static void
add_headers (GString *csv, const MtGame *game, const GPtrArray *traits, const GArray *parts)
{
  add_text (csv, "Name");
  add_text (csv, "NPC");
  add_text (csv, "Concept");
  MT_EACH (const MtDetail, detail, game->details)
    add_text (csv, detail->file_label);
  MT_EACH (const MtTrait, trait, traits)
    add_text (csv, trait->file_label);
  MT_EACH (const MtPointPool, pool, game->pools)
    add_text (csv, pool->file_label);
  if (mt_health_is_points (game))
    {
      add_text (csv, "Damage Taken");
      add_text (csv, "Temporary Hit Points");
    }
  add_text (csv, "Notes");
  MT_EACH_IN_ARRAY (const MtSummaryPart, part, parts)
    add_text (csv, mt_summary_part_get_heading (*part));
  end_row (csv);
}

static void
add_character (GString *csv, const MtCampaign *campaign, const MtCharacter *character,
               const GPtrArray *traits, const GArray *parts)
{
  add_text (csv, character->name);
  add_text (csv, character->npc ? "yes" : "no");
  add_text (csv, mt_texts_get (character->details, MT_DETAIL_CONCEPT));
  MT_EACH (const MtDetail, detail, campaign->game->details)
    add_text (csv, mt_texts_get (character->details, detail->id));
  MT_EACH (const MtTrait, column, traits)
    {
      const MtTrait *trait = mt_traits_find (campaign, character, column->id);

      if (trait != NULL)
        add_number (csv, mt_trait_get_base (campaign, character, trait));
      else
        add_text (csv, "");
    }
  /* Boosts are not in the file, so neither are the points that they lend. */
  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const MtPoints points = mt_points_get (campaign, character, pool);

      add_number (csv, CLAMP (points.current - points.free, 0,
                              mt_trait_get_base (campaign, character, pool->max)));
    }
  if (mt_health_is_points (campaign->game))
    {
      add_number (csv, character->damage);
      add_number (csv, character->temporary_health);
    }
  add_text (csv, mt_texts_get (character->details, MT_DETAIL_NOTES));
  MT_EACH_IN_ARRAY (const MtSummaryPart, part, parts)
    {
      g_autofree char *text = mt_summary_part_describe (*part, character);

      add_text (csv, text);
    }
  end_row (csv);
}

GBytes *
mt_roster_csv_write (const MtCampaign *campaign, const GPtrArray *characters)
{
  g_autoptr (GPtrArray) traits = list_traits (campaign, characters);
  g_autoptr (GArray) parts = list_parts (characters);
  GString *csv = g_string_new (BYTE_ORDER_MARK);

  add_headers (csv, campaign->game, traits, parts);
  MT_EACH (const MtCharacter, character, characters)
    add_character (csv, campaign, character, traits, parts);
  return g_string_free_to_bytes (csv);
}
