#include "commands/sheet/mt-roster-commands.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-free-name.h"
#include "base/mt-text.h"
#include "campaign/mt-roll-group.h"
#include "campaign/values/mt-points.h"
#include "commands/entries/mt-concentration.h"
#include "commands/rolling/mt-open-roll.h"
#include "commands/time/mt-fight-order.h"

/* A larger number at the end of a name is a part of it, as counting on might not fit. */
#define MAX_NAME_NUMBER 99999

/* Returns the cleaned name. If a character other than @id has it, fails the change and returns
 * NULL. */
static char *
claim_name (MtChange *change, const char *typed, int id)
{
  g_autofree char *name = mt_change_clean_name (change, typed);
  const MtCharacter *holder =
      name != NULL ? mt_campaign_find_character (change->campaign, name) : NULL;

  if (g_strcmp0 (name, MT_NAMELESS) == 0)
    mt_change_fail (change, MT_ERROR_INPUT,
                    _ ("“%s” stands for a nameless opponent; choose another name."), name);
  else if (holder != NULL && holder->id != id && holder->archived)
    mt_change_fail (change, MT_ERROR_INPUT,
                    _ ("There is already a character called “%s”, in the archive."), holder->name);
  else if (holder != NULL && holder->id != id)
    mt_change_fail (change, MT_ERROR_INPUT, _ ("There is already a character called “%s”."),
                    holder->name);
  else
    return g_steal_pointer (&name);
  return NULL;
}

static int
add_to_roster (MtChange *change, MtCharacter *character)
{
  mt_points_start (change->campaign, character);
  mt_campaign_put_character (change->campaign, character);
  return character->id;
}

int
mt_command_add_character (MtChange *change, const char *name, gboolean npc)
{
  g_autofree char *clean = claim_name (change, name, MT_NOBODY);
  MtCharacter *character = NULL;

  if (clean == NULL)
    return MT_NOBODY;

  character = mt_character_new (mt_change_take_id (change), clean);
  character->npc = npc;
  mt_change_record_args (change, MT_EVENT_ADDED, character, NULL);
  return add_to_roster (change, character);
}

static char *
number_name (const MtCampaign *campaign, const char *name)
{
  const char *space = strrchr (name, ' ');
  int number = 0;
  const gboolean numbered = space != NULL && g_ascii_isdigit (space[1])
                            && mt_text_parse_int (space + 1, 0, MAX_NAME_NUMBER, &number, NULL);
  g_autofree char *unnumbered = numbered ? g_strndup (name, space - name) : g_strdup (name);
  g_autofree char *stem = mt_text_make_stem (unnumbered);
  g_autoptr (GPtrArray) taken = g_ptr_array_sized_new (campaign->characters->len);

  MT_EACH (const MtCharacter, character, campaign->characters)
    g_ptr_array_add (taken, character->folded_name);
  return mt_make_free_name (stem, number + 1, taken);
}

char *
mt_roster_make_free_name (const MtCampaign *campaign, const char *name)
{
  return mt_campaign_find_character (campaign, name) != NULL ? number_name (campaign, name)
                                                             : g_strdup (name);
}

static MtCharacter *
make_numbered_copy (MtChange *change, const MtCharacter *model)
{
  g_autofree char *name = number_name (change->campaign, model->name);
  MtCharacter *copy = mt_character_copy_sheet (model, mt_change_take_id (change), name);

  mt_texts_set (copy->details, MT_DETAIL_SOURCE, NULL);
  return copy;
}

int
mt_roster_add_throwaway_copy (MtChange *change, const MtCharacter *pattern)
{
  MtCharacter *copy = make_numbered_copy (change, pattern);

  copy->npc = TRUE;
  copy->throwaway = TRUE;
  return add_to_roster (change, copy);
}

int
mt_command_duplicate (MtChange *change, int id)
{
  const MtCharacter *model = mt_change_edit (change, id);
  MtCharacter *copy = NULL;

  if (model == NULL)
    return MT_NOBODY;

  copy = make_numbered_copy (change, model);
  mt_change_record (change, MT_EVENT_DUPLICATED, copy, MT_TEXT ("name", model->name));
  mt_fight_add_copy (change, model, copy);
  return add_to_roster (change, copy);
}

gboolean
mt_command_rename (MtChange *change, int id, const char *name)
{
  MtCharacter *character = mt_change_edit (change, id);
  g_autofree char *clean = claim_name (change, name, id);
  g_autofree char *before = NULL;

  if (character == NULL || clean == NULL)
    return FALSE;
  if (g_str_equal (character->name, clean))
    return TRUE;

  before = g_strdup (character->name);
  mt_character_set_name (character, clean);
  mt_change_record (change, MT_EVENT_RENAMED, character, MT_TEXT ("before", before));
  return TRUE;
}

gboolean
mt_command_set_npc (MtChange *change, int id, gboolean npc)
{
  MtCharacter *character = mt_change_edit (change, id);

  if (character != NULL && character->npc != npc)
    {
      character->npc = npc;
      mt_change_record_args (change, npc ? MT_EVENT_MADE_NPC : MT_EVENT_MADE_PLAYER, character,
                             NULL);
    }
  return character != NULL;
}

gboolean
mt_command_set_archived (MtChange *change, int id, gboolean archived)
{
  MtCharacter *character = mt_change_edit (change, id);

  if (character != NULL && character->archived != archived)
    {
      if (archived)
        mt_fight_drop (change, id);
      character->throwaway = FALSE;
      character->archived = archived;
      mt_change_record_args (change, archived ? MT_EVENT_ARCHIVED : MT_EVENT_UNARCHIVED, character,
                             NULL);
    }
  return character != NULL;
}

gboolean
mt_command_set_concealed (MtChange *change, int id, gboolean concealed)
{
  MtCharacter *character = mt_change_edit (change, id);

  if (character != NULL && character->concealed != concealed)
    {
      character->concealed = concealed;
      mt_change_record_args (change, concealed ? MT_EVENT_CONCEALED : MT_EVENT_REVEALED, character,
                             NULL);
    }
  return character != NULL;
}

gboolean
mt_command_delete (MtChange *change, int id)
{
  MtCampaign *campaign = change->campaign;
  const MtCharacter *character = mt_change_edit (change, id);

  if (character == NULL)
    return FALSE;

  mt_fight_drop (change, id);
  mt_concentration_end (change, id);
  for (guint i = campaign->encounters->len; i-- > 0;)
    if (g_array_index (campaign->encounters, MtEncounterLine, i).pattern == id)
      g_array_remove_index (campaign->encounters, i);
  if (mt_campaign_rolls_concern (campaign, id))
    {
      mt_settle_roll (change);
      mt_campaign_drop_rolls (campaign);
    }
  mt_change_record_args (change, MT_EVENT_DELETED, character, NULL);
  mt_campaign_remove_character (campaign, id);
  return TRUE;
}
