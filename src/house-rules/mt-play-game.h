/* Fits a campaign's characters and latest roll to other rules. */

#pragma once

#include "campaign/mt-change.h"

/* Has the campaign play @game from here on. Every stored trait stays, whether the game uses it or
 * not, and the points of a game that is left wait for its return. The caller records why. */
void mt_command_play_game (MtChange *change, MtGame *game);
