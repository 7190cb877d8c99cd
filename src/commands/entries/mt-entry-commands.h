/* Commands for the conditions, merits and gear on a sheet. */

#pragma once

#include "commands/entries/mt-entry-lengths.h"

/* Gives the character a copy of @definition, switched on, and returns its id or 0. A @rating of 0
 * is the usual one. An entry of that name that the character already holds is not doubled: it is
 * switched on, and takes the length and any rating. */
int mt_command_give_entry (MtChange *change, int id, const MtEntryDefinition *definition,
                           int rating, MtEntryLength length);

/* Changes the character's own copy. @definition is as for mt_entry_definition_clean(). A @length of
 * NULL stays as it is. */
gboolean mt_command_edit_entry (MtChange *change, int id, int entry_id,
                                const MtEntryDefinition *definition, const MtEntryLength *length);

gboolean mt_command_rate_entry (MtChange *change, int id, int entry_id, int rating);
gboolean mt_command_switch_entry (MtChange *change, int id, int entry_id, gboolean on);

/* Also for a boost. */
gboolean mt_command_remove_entry (MtChange *change, int id, int entry_id);

/* Removes a condition, which earns a Beat in a game that has them. */
gboolean mt_command_resolve_entry (MtChange *change, int id, int entry_id);
