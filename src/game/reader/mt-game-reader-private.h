/* The parts of the game reader, one for each section of a file. */

#pragma once

#include "game/reader/mt-game-reader.h"
#include "game/reader/mt-read.h"

/* Once all traits are read: faults a @formula, which may be NULL, that divides by zero for a new
 * character. In a @group's, `value` is that of its traits. */
void mt_read_check_divisions (const MtGame *game, MtJsonObject *object, const char *key,
                              const MtFormula *formula, const MtTraitGroup *group);

/* Faults derived values that cannot be worked out. @objects leads from an MtTrait to the object
 * that defines it, a trait's or a pool's. */
void mt_read_check_derived (const MtGame *game, GHashTable *objects);

/* In the order in which they depend on each other. */
void mt_read_traits (MtGame *game, MtJsonObject *root);
void mt_read_dice (MtGame *game, MtJsonObject *root);
void mt_read_standard_rolls (MtGame *game, MtJsonObject *root);
void mt_read_combat (MtGame *game, MtJsonObject *root);
void mt_read_blows (MtGame *game, MtJsonObject *root);
void mt_read_actions (MtGame *game, MtJsonObject *root);
void mt_read_library (MtGame *game, MtJsonObject *root);

/* The parts of mt_read_dice(), which take the object `dice`. */
void mt_read_die_kinds (MtGame *game, MtJsonObject *object, MtReading reading);
void mt_read_outcomes (MtGame *game, MtJsonObject *object);

/* The faces on which a die of @sides adds another, from the key `again-from`. */
int mt_read_again (MtJsonObject *object, int sides);
