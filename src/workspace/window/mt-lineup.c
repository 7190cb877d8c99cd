#include "workspace/window/mt-lineup.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

static gboolean
is_chosen (const MtLineup *lineup, int character)
{
  MT_EACH_IN_ARRAY (const int, id, lineup->characters)
    if (*id == character)
      return TRUE;
  return FALSE;
}

static void
add_throwaways (MtChange *change, const MtLineup *lineup)
{
  MtThrowaway throwaway = lineup->throwaway;
  const gboolean has_name = *throwaway.name != '\0';
  const gboolean is_filled_in = has_name || throwaway.has_initiative || throwaway.health != 0
                                || throwaway.has_guard || !mt_text_is_empty (throwaway.attack);
  const int count = MAX (lineup->throwaway_count, is_filled_in ? 1 : 0);
  g_autofree char *first_name = g_strdup_printf ("%s 1", throwaway.name);

  if (count > 1 && has_name)
    throwaway.name = first_name;
  for (int i = 0; i < count; i++)
    mt_command_add_throwaway (change, &throwaway);
}

gboolean
mt_command_set_lineup (MtChange *change, const MtLineup *lineup, const MtVisibility *visibility)
{
  mt_command_join_fight (change, (const int *) (void *) lineup->characters->data,
                         lineup->characters->len);
  add_throwaways (change, lineup);

  MT_EACH_IN_ARRAY (const MtCombatant, combatant, change->before->combatants)
    if (!is_chosen (lineup, combatant->character)
        && mt_visibility_shows_character_id (visibility, change->before, combatant->character))
      mt_command_leave_fight (change, combatant->character);
  if (change->events->len == 0 && !mt_campaign_is_fighting (change->campaign))
    mt_change_fail (change, MT_ERROR_INPUT, _ ("Tick someone, or name a throwaway."));
  return change->error == NULL;
}
