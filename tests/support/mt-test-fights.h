/* Random commands for groups, blows and encounters; see mt-test-commands.h. */

#pragma once

#include "campaign/mt-change.h"

void mt_test_roll_group (MtChange *change, GRand *rand);
void mt_test_strike (MtChange *change, GRand *rand);
void mt_test_fall (MtChange *change, GRand *rand);
void mt_test_change_encounters (MtChange *change, GRand *rand);
