/* How long entries last, and their running out. */

#pragma once

#include "campaign/mt-change.h"

typedef struct
{
  const char *unit; /* as typed; NULL until removed */
  int count;        /* of that unit */
} MtEntryLength;

/* Has @entry last for @length from now. Bad input fails the change. */
gboolean mt_entry_set_length (MtChange *change, MtEntry *entry, MtEntryLength length);

/* Counts down the character's entries as the units in @ended, of MtUnit, end and the order of a
 * fight reaches the combatant with the id @reached. */
void mt_entries_tick (MtChange *change, int id, GPtrArray *ended, int reached);

/* Ends the character's entries that last for turns or rounds, as hours pass. */
void mt_entries_end_brief (MtChange *change, int id);

/* Entries that count down on one combatant's turns switch to another combatant's, or to
 * MT_NOBODY's. */
void mt_entries_move_anchor (MtChange *change, int from, int to);
