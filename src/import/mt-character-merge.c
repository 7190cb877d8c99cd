#include "import/mt-character-merge.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-points.h"
#include "campaign/values/mt-traits.h"

/* The source id by which a later import finds the merged character, even after a renaming. */
static char *
get_source (const MtCharacter *merge)
{
  const char *source = mt_texts_get (merge->details, MT_DETAIL_SOURCE);

  return *source != '\0' ? g_strdup (source) : g_strconcat ("mettle:", merge->folded_name, NULL);
}

static const MtCharacter *
find_earlier (const MtCampaign *campaign, const MtCharacter *merge, const char *source)
{
  const MtCharacter *namesake = mt_campaign_find_character (campaign, merge->name);

  MT_EACH (const MtCharacter, character, campaign->characters)
    if (namesake == NULL
        && g_str_equal (mt_texts_get (character->details, MT_DETAIL_SOURCE), source))
      return character;
  return namesake;
}

/* Gives @character those of @traits that the campaign does not. Their groups are another game's
 * structs, so they are made anew. */
static void
adopt_traits (const MtCampaign *campaign, MtCharacter *character, const GArray *traits,
              GPtrArray *warnings)
{
  MT_EACH_IN_ARRAY (const MtTrait, trait, traits)
    {
      const MtTrait adopted =
          mt_trait_make_extra (campaign->game, trait->id, trait->label, trait->home);
      const MtTrait *present = mt_traits_find (campaign, character, trait->id);

      if (present != NULL && !present->gives_way)
        continue;
      if (adopted.group == NULL)
        {
          g_ptr_array_add (
              warnings,
              g_strdup_printf (_ ("This campaign’s sheet has no place for “%s”."), trait->label));
          continue;
        }

      g_array_append_val (character->extra_traits, adopted);
    }
}

static MtCharacter *
naturalise (const MtCampaign *campaign, const MtCharacterMerge *merge, GPtrArray *warnings)
{
  MtCharacter *character = mt_character_copy (merge->character);

  g_array_set_size (character->extra_traits, 0);
  adopt_traits (campaign, character, merge->home->extra_traits, warnings);
  adopt_traits (campaign, character, merge->character->extra_traits, warnings);

  /* The other campaign's latest roll and fight are not imported. */
  character->receipt = (MtReceipt){ NULL };
  MT_EACH_IN_ARRAY (MtEntry, entry, character->entries)
    {
      entry->refundable = 0;
      entry->anchor = MT_NOBODY;
    }
  character->throwaway = FALSE;
  character->archived = FALSE;
  return character;
}

/* Moves the state of play, such as points and boosts, from @earlier to @character. */
static void
take_over (MtChange *change, MtCharacter *character, const MtCharacter *earlier,
           GPtrArray *warnings)
{
  const char *notes = mt_texts_get (earlier->details, MT_DETAIL_NOTES);
  const char *new_notes = mt_texts_get (character->details, MT_DETAIL_NOTES);

  if (*notes != '\0' && strstr (notes, new_notes) == NULL)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("“%s” keeps the notes written here; the file has others."),
                                      earlier->name));
  if (*notes != '\0')
    mt_texts_set (character->details, MT_DETAIL_NOTES, notes);

  character->id = earlier->id;
  character->receipt = earlier->receipt;
  character->spent_this_turn = earlier->spent_this_turn;
  mt_character_set_name (character, earlier->name);
  mt_stored_lists_replace (mt_character_lists, MT_PART_PLAY, character, earlier);

  mt_character_drop_temporary_entries (character);
  MT_EACH_IN_ARRAY (const MtEntry, entry, earlier->entries)
    {
      MtEntry kept = *entry;

      if (!mt_entry_kind_is_temporary (entry->kind))
        continue;
      /* The file's ids were given out by another campaign. */
      if (mt_items_find (character->entries, kept.id) != NULL)
        kept.id = mt_change_take_id (change);
      if (character->entries->len < MT_MAX_ENTRIES)
        mt_records_insert (&mt_entry_record_type, character->entries, character->entries->len,
                           &kept);
      else
        mt_change_fail (change, MT_ERROR_INPUT, _ ("A sheet holds at most %d of these."),
                        MT_MAX_ENTRIES);
    }
}

/* House rules may make a pool smaller here than in the character's own campaign. */
static void
fit_points (const MtCampaign *campaign, MtCharacter *character, GPtrArray *warnings)
{
  MT_EACH (const MtPointPool, pool, campaign->game->pools)
    {
      const MtPoints points = mt_points_get (campaign, character, pool);

      if (points.current <= points.max)
        continue;
      mt_points_set (campaign, character, pool, points.max);
      g_ptr_array_add (warnings,
                       g_strdup_printf (_ ("%s was lowered from %d to %d, its maximum here."),
                                        points.label, points.current, points.max));
    }
}

int
mt_command_merge_character (MtChange *change, const MtCharacterMerge *merge, GPtrArray *warnings)
{
  MtCampaign *campaign = change->campaign;
  g_autofree char *source = get_source (merge->character);
  const MtCharacter *earlier = find_earlier (campaign, merge->character, source);
  MtCharacter *character = NULL;

  if (!g_str_equal (campaign->game->id, merge->home->game->id))
    {
      mt_change_fail (change, MT_ERROR_INPUT,
                      _ ("“%s” is a character for %s, but this campaign plays %s."),
                      merge->character->name, merge->home->game->label, campaign->game->label);
      return MT_NOBODY;
    }

  /* The merged character's entries and items keep their ids, which must not be given out again. */
  campaign->last_id = MAX (campaign->last_id, merge->home->last_id);
  character = naturalise (campaign, merge, warnings);
  mt_texts_set (character->details, MT_DETAIL_SOURCE, source);
  if (earlier != NULL)
    take_over (change, character, earlier, warnings);
  else
    character->id = mt_change_take_id (change);

  mt_change_record (change, earlier != NULL ? MT_EVENT_REIMPORTED : MT_EVENT_IMPORTED, character,
                    MT_TEXT ("name", merge->file_name));
  if (earlier != NULL)
    mt_points_follow_edit (change, character, earlier);
  else
    fit_points (campaign, character, warnings);
  mt_health_fit (change, character);

  if (merge->portrait != NULL)
    change->portrait = g_bytes_ref (merge->portrait);
  mt_campaign_put_character (campaign, character);
  return character->id;
}
