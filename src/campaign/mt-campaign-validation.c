#include "campaign/mt-campaign-validation.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"
#include "campaign/mt-roll-group.h"

static gboolean
check_name (const char *name, GError **error)
{
  g_autofree char *clean = mt_text_clean_name (name, error);

  return clean != NULL
         && (g_str_equal (clean, name)
             || mt_fail (error, MT_ERROR_INPUT,
                         _ ("The name “%s” has line breaks or stray spaces."), clean));
}

static gboolean
check_extra_traits (const GArray *traits, GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);

  MT_EACH_IN_ARRAY (const MtTrait, trait, traits)
    {
      if (!check_name (trait->label, error))
        return FALSE;
      if (!g_hash_table_add (ids, (gpointer) trait->id))
        return mt_fail (error, MT_ERROR_INPUT, _ ("The trait “%s” is there twice."), trait->label);
    }
  return TRUE;
}

/* Whether the campaign has issued @id, and nothing else in @ids uses it. */
static gboolean
claim_id (const MtCampaign *campaign, GHashTable *ids, int id)
{
  return id <= campaign->last_id && g_hash_table_add (ids, GINT_TO_POINTER (id));
}

static gboolean
claim_item_ids (const MtCampaign *campaign, GHashTable *ids, const GArray *items)
{
  for (guint i = 0; i < items->len; i++)
    if (!claim_id (campaign, ids, ((const MtItem *) mt_items_get (items, i))->id))
      return FALSE;
  return TRUE;
}

static gboolean
has_valid_ids (const MtCampaign *campaign, const MtCharacter *character)
{
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) features = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) items = g_hash_table_new (NULL, NULL);
  gboolean sound = character->id <= campaign->last_id
                   && claim_item_ids (campaign, entries, character->entries)
                   && claim_item_ids (campaign, items, character->counters)
                   && claim_item_ids (campaign, items, character->saved_rolls)
                   && claim_item_ids (campaign, items, character->extended_actions);

  MT_EACH_IN_ARRAY (const MtFeature, feature, character->features)
    sound &= claim_id (campaign, features, feature->id);
  return sound;
}

static gboolean
check_entries (const MtCharacter *character, GError **error)
{
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    {
      if (!mt_entry_effects_are_valid (entry->effects))
        return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” has an effect that cannot be read."),
                        character->name);
      if (entry->kind != MT_ENTRY_BOOST && !check_name (entry->label, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_library (const GArray *library, GError **error)
{
  MT_EACH_IN_ARRAY (const MtEntryDefinition, entry, library)
    {
      if (!check_name (entry->label, error))
        return FALSE;
      if (entry->kind == MT_ENTRY_BOOST)
        return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” must be a condition, a merit or gear."),
                        entry->label);
      if (!mt_entry_effects_are_valid (entry->effects))
        return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” has an effect that cannot be read."),
                        entry->label);
    }
  return TRUE;
}

static gboolean
check_characters (const MtCampaign *campaign, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  MT_EACH (const MtCharacter, character, campaign->characters)
    {
      if (!check_name (character->name, error)
          || !check_extra_traits (character->extra_traits, error))
        return FALSE;
      if (g_str_equal (character->name, MT_NAMELESS))
        return mt_fail (error, MT_ERROR_INPUT,
                        _ ("“%s” stands for a nameless opponent; choose another name."),
                        character->name);
      if (!g_hash_table_add (names, character->folded_name))
        return mt_fail (error, MT_ERROR_INPUT, _ ("Two characters are called “%s”."),
                        character->name);
      if (!check_entries (character, error))
        return FALSE;
      if (!has_valid_ids (campaign, character))
        return mt_fail (error, MT_ERROR_INPUT,
                        _ ("“%s” has an id that is used twice or is higher than “last_id”."),
                        character->name);
    }
  return TRUE;
}

static gboolean
check_fight (const MtCampaign *campaign, GError **error)
{
  g_autoptr (GHashTable) fighting = g_hash_table_new (NULL, NULL);
  int acting = 0;

  MT_EACH_IN_ARRAY (const MtCombatant, combatant, campaign->combatants)
    {
      if (mt_campaign_get_character (campaign, combatant->character) == NULL
          || !claim_id (campaign, fighting, combatant->character))
        return mt_fail (error, MT_ERROR_INPUT,
                        _ ("Someone is in the fight twice, or is not in the campaign."));
      acting += combatant->acting;
    }
  return acting <= 1 || mt_fail (error, MT_ERROR_INPUT, _ ("Two combatants are up at once."));
}

static gboolean
is_nobody_or_known (const MtCampaign *campaign, int id)
{
  return id == MT_NOBODY || mt_campaign_get_character (campaign, id) != NULL;
}

static gboolean
is_valid_die (const MtDie *die, int place)
{
  const gboolean needs_parent = die->cause == MT_CAUSE_AGAIN || die->cause == MT_CAUSE_REROLL;

  if (die->reading == MT_READING_SYMBOLS && (die->kind == NULL || die->sides > MT_MAX_SYMBOL_SIDES))
    return FALSE;
  return die->face <= die->sides
         && (needs_parent ? die->parent >= 0 && die->parent < place : die->parent == -1);
}

static gboolean
check_roll (const MtCampaign *campaign, const MtRoll *roll, GError **error)
{
  if (!is_nobody_or_known (campaign, roll->roller) || !is_nobody_or_known (campaign, roll->opponent)
      || !is_nobody_or_known (campaign, roll->leader))
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("The latest roll names a character who is not in the campaign."));

  for (int i = 0; i < (int) roll->throw->dice->len; i++)
    if (!is_valid_die (&g_array_index (roll->throw->dice, MtDie, i), i))
      return mt_fail (error, MT_ERROR_INPUT, _ ("Die %d of the latest roll cannot have fallen so."),
                      i + 1);
  return TRUE;
}

static gboolean
check_group (const MtCampaign *campaign, GError **error)
{
  g_autoptr (GPtrArray) rolls = mt_roll_group_list (campaign);

  MT_EACH (const MtRoll, roll, rolls)
    if (!check_roll (campaign, roll, error))
      return FALSE;
  return TRUE;
}

gboolean
mt_campaign_validate (const MtCampaign *campaign, GError **error)
{
  return check_name (campaign->name, error) && check_extra_traits (campaign->extra_traits, error)
         && check_library (campaign->library, error) && check_characters (campaign, error)
         && check_fight (campaign, error) && check_group (campaign, error)
         && (campaign->roll == NULL || check_roll (campaign, campaign->roll, error));
}

gboolean
mt_portrait_is_valid (GBytes *png)
{
  /* The signature, and the length and name of the chunk that opens with the width and height. */
  static const char opening[16] = { '\x89', 'P', 'N', 'G', '\r', '\n', '\x1a', '\n',
                                    0,      0,   0,   13,  'I',  'H',  'D',    'R' };
  const guint8 *bytes = g_bytes_get_data (png, NULL);
  guint32 sides[2];

  if (g_bytes_get_size (png) < sizeof opening + sizeof sides
      || memcmp (bytes, opening, sizeof opening) != 0)
    return FALSE;
  memcpy (sides, bytes + sizeof opening, sizeof sides);
  return GUINT32_FROM_BE (sides[0]) <= MT_MAX_PORTRAIT_SIDE
         && GUINT32_FROM_BE (sides[1]) <= MT_MAX_PORTRAIT_SIDE;
}
