#include "commands/entries/mt-entry-lengths.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "commands/entries/mt-entry-changes.h"

gboolean
mt_entry_set_length (MtChange *change, MtEntry *entry, MtEntryLength length)
{
  const MtGame *game = change->campaign->game;
  const MtCharacter *acting = mt_campaign_get_acting (change->campaign);
  const MtUnit *unit = length.unit != NULL ? mt_change_look_up_unit (change, length.unit) : NULL;

  entry->unit = NULL;
  entry->left = 0;
  entry->anchor = MT_NOBODY;
  if (unit == NULL)
    return length.unit == NULL;
  if (length.count < 1 || length.count > MT_MAX_ENTRY_LENGTH)
    return mt_change_fail (change, MT_ERROR_INPUT, _ ("A length must be from 1 to %d, not “%d”."),
                           MT_MAX_ENTRY_LENGTH, length.count);
  if (unit->left == NULL && length.count != 1)
    return mt_change_fail (change, MT_ERROR_INPUT,
                           _ ("Lengths are not counted in “%s”: they end with the current one."),
                           unit->id);

  entry->unit = unit->id;
  entry->left = length.count;
  if (unit == game->fight.pass && unit != mt_game_get_turn (game) && acting != NULL)
    entry->anchor = acting->id;
  return TRUE;
}

/* By how much the entry's remaining length drops when the units in @ended end. */
static int
count_lost (const MtGame *game, const MtEntry *entry, GPtrArray *ended, int reached)
{
  const MtUnit *unit = mt_named_find (game->units, entry->unit);

  if (unit == NULL)
    return 0;
  if (unit->left != NULL && mt_named_find (ended, unit->within) != NULL)
    return entry->left;
  if (entry->anchor != MT_NOBODY && reached != MT_NOBODY)
    return entry->anchor == reached ? 1 : 0;
  return g_ptr_array_find (ended, unit, NULL) ? 1 : 0;
}

static gboolean
has_run_out (const MtEntry *entry, const MtCharacter *character, gconstpointer data)
{
  return entry->unit != NULL && entry->left <= 0;
}

void
mt_entries_tick (MtChange *change, int id, GPtrArray *ended, int reached)
{
  const MtGame *game = change->campaign->game;
  const MtCharacter *seen = mt_campaign_get_character (change->campaign, id);
  MtCharacter *character = NULL;
  int lost = 0;

  MT_EACH_IN_ARRAY (const MtEntry, entry, seen->entries)
    lost += count_lost (game, entry, ended, reached);
  if (lost == 0)
    return;

  character = mt_change_edit (change, id);
  MT_EACH_IN_ARRAY (MtEntry, entry, character->entries)
    entry->left -= count_lost (game, entry, ended, reached);
  mt_entries_remove (change, character, MT_ENTRY_EXPIRED, has_run_out, NULL);
}

static gboolean
is_brief (const MtEntry *entry, const MtCharacter *character, gconstpointer data)
{
  const MtGame *game = data;
  const MtUnit *unit = mt_named_find (game->units, entry->unit);

  return unit != NULL && unit->rank <= game->fight.pass->rank;
}

void
mt_entries_end_brief (MtChange *change, int id)
{
  const MtGame *game = change->campaign->game;
  const MtCharacter *seen = mt_campaign_get_character (change->campaign, id);
  gboolean has_any = FALSE;

  MT_EACH_IN_ARRAY (const MtEntry, entry, seen->entries)
    has_any |= is_brief (entry, seen, game);
  if (has_any)
    mt_entries_remove (change, mt_change_edit (change, id), MT_ENTRY_EXPIRED, is_brief, game);
}

void
mt_entries_move_anchor (MtChange *change, int from, int to)
{
  MT_EACH (const MtCharacter, character, change->campaign->characters)
    for (guint i = 0; i < character->entries->len; i++)
      if (g_array_index (character->entries, MtEntry, i).anchor == from)
        g_array_index (mt_change_edit (change, character->id)->entries, MtEntry, i).anchor = to;
}
