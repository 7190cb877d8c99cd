/* What a roll does to the sheet of its roller. */

#pragma once

#include "campaign/mt-change.h"

/* Gives each trait, pool or rolled trait of a group in @consequences its new value. All formulas
 * read the sheet as it was before. */
void mt_consequences_apply (MtChange *change, const MtRoll *roll,
                            const MtNamedFormula *consequences);

/* Applies those of the outcome of the settled @roll, and of the standard roll that it is. */
void mt_consequences_follow_roll (MtChange *change, const MtRoll *roll);
