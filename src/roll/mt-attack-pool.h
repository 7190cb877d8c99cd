/* Tells a blow from other rolls against someone, such as an argument. */

#pragma once

#include "roll/mt-roll-plan.h"

/* Whether it has a weapon, an option of attacks, or a pool of traits that attack. In a game that
 * marks no such traits, every roll is one. */
gboolean mt_roll_request_is_attack (const MtRollRequest *request, const MtCampaign *campaign);
