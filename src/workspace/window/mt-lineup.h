/* MtLineup is the user's choice of who is in a fight, as made in the Combatants dialog. */

#pragma once

#include "commands/time/mt-fight.h"
#include "workspace/views/mt-visibility.h"

typedef struct
{
  const GArray *characters; /* ids, as int */
  MtThrowaway throwaway;
  int throwaway_count; /* 0 adds one throwaway if any of its fields is filled in */
} MtLineup;

/* The chosen characters and the throwaways join the fight, and the other combatants leave it.
 * Combatants whom @visibility hides could not be chosen, so they stay. Three throwaways named
 * "Thug" become "Thug 1" to "Thug 3". Fails if there is no fight and nobody joins. */
gboolean mt_command_set_lineup (MtChange *change, const MtLineup *lineup,
                                const MtVisibility *visibility);
