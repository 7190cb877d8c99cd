/* Dice that no rule judges, such as notation or damage. */

#pragma once

#include "campaign/mt-change.h"

/* Rolls dice notation, which no rule judges, for the character with @id or for MT_NOBODY. */
gboolean mt_command_throw (MtChange *change, int id, const char *notation, const char *faces);

/* Throws dice that no rule judges. They become the latest roll, unless that one is still open. */
gboolean mt_roll_free_form (MtChange *change, int id, const MtDiceGroup *group, const char *faces);
