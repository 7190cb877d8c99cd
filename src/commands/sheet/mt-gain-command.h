/* A gain that the game master gives by hand. */

#pragma once

#include "campaign/mt-change.h"

gboolean mt_command_gain (MtChange *change, int id, const char *gain_id);
