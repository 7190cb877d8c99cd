/* Puts entries on a sheet and takes them off, with their events and all that follows. */

#pragma once

#include "campaign/mt-change.h"

/* How the history words what happens to an entry. */
typedef enum
{
  MT_ENTRY_GIVEN,
  MT_ENTRY_EDITED,
  MT_ENTRY_SWITCHED,
  MT_ENTRY_REMOVED,
  MT_ENTRY_RESOLVED,
  MT_ENTRY_EXPIRED,
} MtEntryHappening;

/* Puts a copy of @entry in place of the one with its id, or else at the end. Fails the change if
 * the sheet is full, or the effects would form a circle. */
gboolean mt_entry_put (MtChange *change, MtCharacter *character, const MtEntry *entry,
                       MtEntryHappening happening);

typedef gboolean (*MtEntryFilterFunc) (const MtEntry *entry, const MtCharacter *character,
                                       gconstpointer data);

/* Removes the entries that @filter picks, all together, with their rolls. Returns whether there
 * were any. */
gboolean mt_entries_remove (MtChange *change, MtCharacter *character, MtEntryHappening happening,
                            MtEntryFilterFunc filter, gconstpointer data);
