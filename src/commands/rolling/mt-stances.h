/* Stances, such as Dodge, which last for the turn. */

#pragma once

#include "campaign/mt-change.h"

/* Takes a stance for the rest of the turn, or gives it up. @stance_id is as typed. */
gboolean mt_command_set_stance (MtChange *change, int id, const char *stance_id, gboolean taken);
