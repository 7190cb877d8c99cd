/* The rolls that a character's state calls for: a save to keep concentrating, or a death save. */

#pragma once

#include "roll/mt-roll-plan.h"

typedef enum
{
  MT_DUE_NOTHING,
  MT_DUE_CONCENTRATION,
  MT_DUE_DEATH_SAVE,
} MtDueRoll;

MtDueRoll mt_due_roll_get (const MtCampaign *campaign, const MtCharacter *character);

/* Of @request only the roller, the options, the spends and the dice count. */
gboolean mt_command_roll_due (MtChange *change, MtDueRoll due, const MtRollRequest *request);
