/* Boosts: the quick form of a condition, with at most one effect and no need of a name. */

#pragma once

#include "commands/entries/mt-entry-lengths.h"

typedef struct
{
  const MtEntryEffect *effect; /* its texts are as typed; NULL for a mere label */
  MtEntryLength length;
  const char *label; /* may be NULL */
} MtBoostRequest;

gboolean mt_command_boost (MtChange *change, int id, const MtBoostRequest *request);

/* Removes every boost with this label. A boost without a label is named by its effect:
 * "resolve+2". */
gboolean mt_command_remove_boosts_named (MtChange *change, int id, const char *label);

/* Its effect, or NULL if it is a mere label. */
const MtEntryEffect *mt_boost_get_effect (const MtEntry *boost);
