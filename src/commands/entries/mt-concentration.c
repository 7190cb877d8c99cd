#include "commands/entries/mt-concentration.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "commands/entries/mt-entry-changes.h"

static const MtEntry *
find_held (const MtCharacter *character, int holder)
{
  MT_EACH_IN_ARRAY (const MtEntry, entry, character->entries)
    if (entry->holder == holder)
      return entry;
  return NULL;
}

const char *
mt_concentration_get_label (const MtCampaign *campaign, int holder)
{
  if (campaign->game->combat.concentration.save != NULL)
    MT_EACH (const MtCharacter, character, campaign->characters)
      if (find_held (character, holder) != NULL)
        return mt_entry_get_label (find_held (character, holder), campaign->game);
  return NULL;
}

static gboolean
is_held_by (const MtEntry *entry, const MtCharacter *character, gconstpointer holder)
{
  return entry->holder == GPOINTER_TO_INT (holder);
}

void
mt_concentration_end (MtChange *change, int holder)
{
  MtCharacter *caster = NULL;

  if (mt_concentration_get_label (change->campaign, holder) == NULL)
    return;
  caster = mt_change_edit (change, holder);
  caster->concentration_target = 0;
  mt_change_record_args (change, MT_EVENT_CONCENTRATION_LOST, caster, NULL);
  MT_EACH (const MtCharacter, character, change->campaign->characters)
    if (find_held (character, holder) != NULL)
      mt_entries_remove (change, mt_change_edit (change, character->id), MT_ENTRY_EXPIRED,
                         is_held_by, GINT_TO_POINTER (holder));
}

gboolean
mt_command_hold_entry (MtChange *change, int id, int entry_id, int holder)
{
  const MtGame *game = change->campaign->game;
  const char *held = NULL;
  MtCharacter *character = NULL;
  const MtEntry *entry = NULL;

  if (game->combat.concentration.save == NULL)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("This game has no concentration."));
  if (mt_change_edit (change, holder) == NULL || (character = mt_change_edit (change, id)) == NULL
      || (entry = mt_items_find (character->entries, entry_id)) == NULL)
    return FALSE;

  held = mt_concentration_get_label (change->campaign, holder);
  if (held == NULL)
    mt_change_edit (change, holder)->concentration_target = 0;
  else if (!g_str_equal (held, mt_entry_get_label (entry, game)))
    mt_concentration_end (change, holder);
  ((MtEntry *) mt_items_find (mt_change_edit (change, id)->entries, entry_id))->holder = holder;
  return TRUE;
}

void
mt_concentration_follow_damage (MtChange *change, int holder, int amount)
{
  MtCharacter *caster = mt_change_edit (change, holder);
  const int target = MAX (amount / 2, change->campaign->game->combat.concentration.least);

  if (mt_concentration_get_label (change->campaign, holder) == NULL)
    return;
  if (mt_health_get (change->campaign, caster).out)
    {
      mt_concentration_end (change, holder);
      return;
    }
  caster->concentration_target = MAX (caster->concentration_target, target);
  mt_change_record (change, MT_EVENT_CONCENTRATION_AT_RISK, caster,
                    MT_NUMBER ("n", caster->concentration_target));
}

void
mt_concentration_follow_roll (MtChange *change, const MtRoll *roll)
{
  if (roll->role == MT_ROLE_CONCENTRATION && roll->roller != MT_NOBODY
      && mt_roll_get_verdict (roll) != MT_VERDICT_SUCCEEDED)
    mt_concentration_end (change, roll->roller);
}
