#include "commands/rolling/mt-stances.h"

#include <glib/gi18n.h>

gboolean
mt_command_set_stance (MtChange *change, int id, const char *stance_id, gboolean taken)
{
  const MtStance *stance =
      mt_change_look_up (change, change->campaign->game->dice.stances, stance_id,
                         _ ("This game has no stance “{typed}”. It has: {known}."));
  MtCharacter *character = mt_change_edit (change, id);

  if (stance == NULL || character == NULL)
    return FALSE;
  if (taken == mt_int_map_has (character->stances, stance->id))
    return TRUE;

  mt_int_map_add (character->stances, stance->id, taken ? 1 : -MT_MAX_TRAIT_VALUE);
  mt_change_record (change, taken ? MT_EVENT_STANCE_TAKEN : MT_EVENT_STANCE_DROPPED, character,
                    MT_TEXT ("stance", stance->id));
  return TRUE;
}
