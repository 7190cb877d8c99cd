/* Making a roll: it is paid for, thrown and recorded in one step. */

#pragma once

#include "roll/mt-roll-plan.h"

gboolean mt_command_roll (MtChange *change, const MtRollRequest *request);

/* The plan that the roll would have now, or NULL on bad input. @error is set whenever the roll
 * would fail, so there may be both a plan and an error. */
MtRollPlan *mt_roll_plan_try (const MtCampaign *campaign, const MtRollRequest *request,
                              gboolean overrule, GError **error);
