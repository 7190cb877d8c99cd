#include "campaign/mt-campaign.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/stored/mt-stored-roll.h"

static const MtCampaignOptionInfo settings[MT_N_CAMPAIGN_OPTIONS] = {
  [MT_CAMPAIGN_OPTION_TURN_LIMITS] = {
    "turn-limits", N_("Limits for a turn clear"), N_("Few tables count turns outside a fight"),
    { "by-clock", "by-roll" }, { N_("With the clock"), N_("With each roll") },
  },
  [MT_CAMPAIGN_OPTION_CHANCE_REFUND] = {
    "chance-refund", N_("Refund for a chance die"), N_("When a point bought nothing better"),
    { "ask", "always", "never" }, { N_("Ask"), N_("Always"), N_("Never") },
  },
  [MT_CAMPAIGN_OPTION_REAL_DICE] = {
    "real-dice", N_("Real dice"), N_("The table rolls, and spends are paid at once"),
    { "off", "on" }, { N_("Off"), N_("On") },
  },
};

/* clang-format off */
MT_DEFINE_RECORD (mt_game_source_record_type, MtGameSource,
  MT_STORED_KEY ("game", MtGameSource, id),
  MT_STORED_INTERNED ("file", MtGameSource, file, 2, MT_MAX_GAME_BYTES),
  MT_STORED_INTERNED ("house_rules", MtGameSource, house_rules, 2, MT_MAX_GAME_BYTES))

MT_DEFINE_RECORD (mt_combatant_record_type, MtCombatant,
  MT_STORED_INT ("combatant", MtCombatant, character, MT_OPTIONAL_ID_BOUNDS),
  MT_STORED_FLAG ("has_initiative", MtCombatant, has_initiative),
  MT_STORED_INT ("initiative", MtCombatant, initiative, -MT_MAX_INITIATIVE, MT_MAX_INITIATIVE),
  MT_STORED_FLAG ("acting", MtCombatant, acting),
  MT_STORED_INT ("face", MtCombatant, face, 0, MT_MAX_SIDES),
  MT_STORED_INTERNED ("spends", MtCombatant, spends, MT_TEXT_BOUNDS))

MT_DEFINE_RECORD (mt_encounter_line_record_type, MtEncounterLine,
  MT_STORED_TEXT ("name", MtEncounterLine, name, MT_NAME_BOUNDS),
  MT_STORED_INT ("pattern", MtEncounterLine, pattern, MT_ID_BOUNDS),
  MT_STORED_INT ("copies", MtEncounterLine, count, 1, MT_MAX_COMBATANTS))

const MtStoredList mt_campaign_lists[] = {
  MT_LIST_OF_RECORDS ("campaign_games", MtCampaign, games, MT_PART_SHEET,
                      mt_game_source_record_type, MT_DEFAULT_MAX_ROWS),
  MT_LIST_OF_TEXTS ("settings", MtCampaign, settings, MT_PART_SHEET,
                    "setting", "value", MT_TEXT_BOUNDS),
  MT_LIST_OF_EXTRA_TRAITS ("campaign_traits", MtCampaign, extra_traits, MT_PART_SHEET,
                           MT_MAX_EXTRA_TRAITS),
  MT_LIST_OF_RECORDS ("library", MtCampaign, library, MT_PART_SHEET,
                      mt_entry_definition_record_type, MT_MAX_LIBRARY_ENTRIES),
  MT_LIST_OF_TEXTS ("campaign_texts", MtCampaign, texts, MT_PART_SHEET,
                    "subject", "text", MT_PROSE_BOUNDS),
  MT_LIST_OF_INTS ("clock", MtCampaign, clock, MT_PART_PLAY, "unit", "ended", 0, MT_MAX_STORED_ID),
  MT_LIST_OF_RECORDS ("combatants", MtCampaign, combatants, MT_PART_PLAY,
                      mt_combatant_record_type, MT_MAX_COMBATANTS),
  MT_LIST_OF_RECORDS ("encounters", MtCampaign, encounters, MT_PART_SHEET,
                      mt_encounter_line_record_type, MT_MAX_ENCOUNTER_LINES),
  MT_LIST_OF_RECORDS ("group_rolls", MtCampaign, group_rows, MT_PART_PLAY,
                      mt_group_row_record_type, MT_MAX_GROUP_SIZE),
  MT_LIST_OF_RECORDS ("group_dice", MtCampaign, group_dice, MT_PART_PLAY,
                      mt_die_record_type, MT_MAX_GROUP_SIZE * MT_MAX_THROWN_DICE),
  MT_LIST_OF_RECORDS ("group_spends", MtCampaign, group_uses, MT_PART_PLAY,
                      mt_roll_use_record_type, MT_DEFAULT_MAX_ROWS),
  { NULL },
};
/* clang-format on */

/* The caller sets the stored lists. */
static MtCampaign *
allocate_campaign (int id, const char *name, MtGame *game)
{
  MtCampaign *campaign = g_rc_box_new0 (MtCampaign);

  campaign->id = id;
  campaign->name = g_strdup (name);
  campaign->game = mt_game_ref (game);
  campaign->characters = g_ptr_array_new ();
  return campaign;
}

MtCampaign *
mt_campaign_new (int id, const char *name, MtGame *game)
{
  MtCampaign *campaign = allocate_campaign (id, name, game);

  mt_stored_lists_init (mt_campaign_lists, campaign);
  return campaign;
}

MtCampaign *
mt_campaign_ref (const MtCampaign *campaign)
{
  return g_rc_box_acquire ((MtCampaign *) campaign);
}

static void
campaign_clear (gpointer data)
{
  MtCampaign *campaign = data;

  g_free (campaign->name);
  mt_stored_lists_clear (mt_campaign_lists, campaign);
  g_ptr_array_unref (campaign->characters);
  for (gsize i = 0; i < MT_N_BUNDLES; i++)
    g_clear_pointer (&campaign->bundles[i], g_ptr_array_unref);
  g_clear_pointer (&campaign->roll, mt_roll_unref);
  mt_game_unref (campaign->game);
}

void
mt_campaign_unref (MtCampaign *campaign)
{
  g_rc_box_release_full (campaign, campaign_clear);
}

static MtCampaign *
copy_without_characters (const MtCampaign *campaign)
{
  MtCampaign *copy = allocate_campaign (campaign->id, campaign->name, campaign->game);

  mt_stored_lists_copy (mt_campaign_lists, copy, campaign);
  copy->roll = campaign->roll != NULL ? mt_roll_ref (campaign->roll) : NULL;
  copy->last_id = campaign->last_id;
  return copy;
}

MtCampaign *
mt_campaign_copy (const MtCampaign *campaign)
{
  MtCampaign *copy = copy_without_characters (campaign);

  g_ptr_array_extend (copy->characters, campaign->characters, NULL, NULL);
  for (gsize i = 0; i < MT_N_BUNDLES; i++)
    copy->bundles[i] = campaign->bundles[i] != NULL ? g_ptr_array_ref (campaign->bundles[i]) : NULL;
  return copy;
}

static void
share_character (MtCampaign *copy, const MtCampaign *campaign, int id)
{
  const MtCharacter *character = mt_campaign_get_character (campaign, id);

  if (character != NULL)
    mt_campaign_put_character (copy, mt_character_ref (character));
}

MtCampaign *
mt_campaign_narrow (const MtCampaign *campaign, const int *ids, gsize count)
{
  MtCampaign *copy = copy_without_characters (campaign);

  for (gsize i = 0; i < count; i++)
    share_character (copy, campaign, ids[i]);
  if (campaign->roll != NULL)
    {
      share_character (copy, campaign, campaign->roll->roller);
      share_character (copy, campaign, campaign->roll->opponent);
      share_character (copy, campaign, campaign->roll->leader);
    }
  MT_EACH_IN_ARRAY (const MtGroupRow, row, campaign->group_rows)
    share_character (copy, campaign, row->stored.roll.roller);
  return copy;
}

void
mt_campaign_compare (const MtCampaign *earlier, const MtCampaign *campaign, MtDifferenceFunc tell,
                     gpointer data)
{
  guint earlier_place = 0;
  guint place = 0;

  while (TRUE)
    {
      const MtCharacter *before = earlier_place < earlier->characters->len
                                      ? earlier->characters->pdata[earlier_place]
                                      : NULL;
      const MtCharacter *now =
          place < campaign->characters->len ? campaign->characters->pdata[place] : NULL;

      if (before == NULL && now == NULL)
        return;

      if (before != now && before != NULL && now != NULL && before->id != now->id)
        {
          if (before->id < now->id)
            now = NULL;
          else
            before = NULL;
        }
      if (before != now)
        tell (before, now, place, data);
      earlier_place += before != NULL;
      place += now != NULL;
    }
}

const MtGameSource *
mt_campaign_find_game (const MtCampaign *campaign, const char *id)
{
  MT_EACH_IN_ARRAY (const MtGameSource, source, campaign->games)
    if (g_str_equal (source->id, id))
      return source;
  return NULL;
}

void
mt_campaign_set_game (MtCampaign *campaign, MtGame *game)
{
  g_autoptr (MtGame) earlier = campaign->game;

  campaign->game = mt_game_ref (game);
  for (guint i = campaign->games->len; i-- > 0;)
    if (g_array_index (campaign->games, MtGameSource, i).id == game->id)
      g_array_remove_index (campaign->games, i);
  if (game->source.file != NULL || game->source.house_rules != NULL)
    g_array_append_val (campaign->games, game->source);
}

/* Whether @id is there; either way @place is where it belongs. */
static gboolean
locate (const MtCampaign *campaign, int id, guint *place)
{
  const MtCharacter *const *characters = (const MtCharacter *const *) campaign->characters->pdata;
  guint end = campaign->characters->len;

  for (*place = 0; *place < end;)
    {
      const guint middle = *place + (end - *place) / 2;

      if (characters[middle]->id < id)
        *place = middle + 1;
      else
        end = middle;
    }
  return *place < campaign->characters->len && characters[*place]->id == id;
}

const MtCharacter *
mt_campaign_get_character (const MtCampaign *campaign, int id)
{
  guint place = 0;

  return locate (campaign, id, &place) ? g_ptr_array_index (campaign->characters, place) : NULL;
}

const MtCharacter *
mt_campaign_find_character (const MtCampaign *campaign, const char *name)
{
  g_autofree char *clean = mt_text_clean_name (name, NULL);
  g_autofree char *folded = mt_text_fold (clean != NULL ? clean : "");

  MT_EACH (const MtCharacter, character, campaign->characters)
    if (g_str_equal (character->folded_name, folded))
      return character;
  return NULL;
}

/* The bundle for the character with @id, safe to write to. */
static GPtrArray *
edit_bundle (MtCampaign *campaign, int id)
{
  const guint index = (guint) id % MT_N_BUNDLES;
  g_autoptr (GPtrArray) shared = NULL;

  if (campaign->owns_bundle[index])
    return campaign->bundles[index];

  shared = campaign->bundles[index];
  campaign->bundles[index] = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_character_unref);
  campaign->owns_bundle[index] = TRUE;
  if (shared != NULL)
    MT_EACH (const MtCharacter, character, shared)
      g_ptr_array_add (campaign->bundles[index], mt_character_ref (character));
  return campaign->bundles[index];
}

void
mt_campaign_put_character (MtCampaign *campaign, MtCharacter *character)
{
  GPtrArray *bundle = edit_bundle (campaign, character->id);
  guint place = 0;

  if (locate (campaign, character->id, &place))
    {
      g_ptr_array_remove_fast (bundle, campaign->characters->pdata[place]);
      campaign->characters->pdata[place] = character;
    }
  else
    g_ptr_array_insert (campaign->characters, (int) place, character);
  g_ptr_array_add (bundle, character);
}

void
mt_campaign_remove_character (MtCampaign *campaign, int id)
{
  guint place = 0;

  if (locate (campaign, id, &place))
    g_ptr_array_remove_fast (edit_bundle (campaign, id),
                             g_ptr_array_steal_index (campaign->characters, place));
}

gboolean
mt_campaign_is_fighting (const MtCampaign *campaign)
{
  return campaign->combatants->len > 0;
}

gboolean
mt_campaign_find_combatant (const MtCampaign *campaign, int id, guint *place)
{
  for (guint i = 0; i < campaign->combatants->len; i++)
    if (g_array_index (campaign->combatants, MtCombatant, i).character == id)
      {
        if (place != NULL)
          *place = i;
        return TRUE;
      }
  return FALSE;
}

guint
mt_campaign_get_acting_place (const MtCampaign *campaign)
{
  for (guint i = 0; i < campaign->combatants->len; i++)
    if (g_array_index (campaign->combatants, MtCombatant, i).acting)
      return i;
  return 0;
}

const MtCharacter *
mt_campaign_get_acting (const MtCampaign *campaign)
{
  if (!mt_campaign_is_fighting (campaign))
    return NULL;
  return mt_campaign_get_character (
      campaign,
      g_array_index (campaign->combatants, MtCombatant, mt_campaign_get_acting_place (campaign))
          .character);
}

const MtRoll *
mt_campaign_get_open_roll (const MtCampaign *campaign)
{
  return campaign->roll != NULL && campaign->roll->open ? campaign->roll : NULL;
}

int
mt_campaign_get_clock (const MtCampaign *campaign, const MtUnit *unit)
{
  return mt_int_map_get (campaign->clock, unit->id, 0) + 1;
}

const MtCampaignOptionInfo *
mt_campaign_option_get_info (MtCampaignOption setting)
{
  return &settings[setting];
}

gboolean
mt_campaign_option_applies (MtCampaignOption setting, const MtGame *game)
{
  if (setting == MT_CAMPAIGN_OPTION_CHANCE_REFUND)
    return game->dice.has_chance_die;
  if (setting != MT_CAMPAIGN_OPTION_TURN_LIMITS)
    return TRUE;

  MT_EACH (const MtLimit, limit, game->limits)
    if (limit->per == mt_game_get_turn (game))
      return TRUE;
  return FALSE;
}

int
mt_campaign_get_option (const MtCampaign *campaign, MtCampaignOption setting)
{
  const MtCampaignOptionInfo *info = &settings[setting];
  const char *value = mt_texts_get (campaign->settings, info->id);

  for (int i = 0; info->values[i] != NULL; i++)
    if (g_str_equal (value, info->values[i]))
      return i;
  return setting == MT_CAMPAIGN_OPTION_TURN_LIMITS && campaign->game->limits_by_roll
             ? MT_LIMITS_BY_ROLL
             : 0;
}
