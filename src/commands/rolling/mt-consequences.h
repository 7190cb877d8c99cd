/* What a roll does to the sheet of its roller. */

#pragma once

#include "campaign/mt-change.h"

/* Gives each trait, pool or rolled trait of a group in @consequences its new value. All formulas
 * read the sheet as it was before. */
void mt_consequences_apply (MtChange *change, const MtRoll *roll,
                            const MtNamedFormula *consequences);

/* Applies the consequences of the settled @roll: its outcome's, and its standard roll's if it is
 * one. */
void mt_consequences_follow_roll (MtChange *change, const MtRoll *roll);
