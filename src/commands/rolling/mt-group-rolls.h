/* Commands by which several characters roll at once; see campaign/mt-roll-group.h. */

#pragma once

#include "roll/mt-roll-plan.h"

/* Makes each of the @requests, of MtRollRequest, in turn. @faces are those of all rolls that have
 * no result, or NULL. */
gboolean mt_command_roll_group (MtChange *change, const GArray *requests, const char *faces);

/* The options of the saves that @saved forces, for the caller. */
GStrv mt_forced_save_list_options (const MtGame *game, const MtSavedRoll *saved);
/* Fills in @request, which names its roller, as such a save. It borrows from @saved. */
void mt_forced_save_prepare (MtRollRequest *request, int caster, const MtSavedRoll *saved);
/* As mt_command_roll_group(), for prepared saves. The @caster pays what the saved roll costs. */
gboolean mt_command_force_saves (MtChange *change, int caster, const MtSavedRoll *saved,
                                 const GArray *requests, const char *faces);
