/* How a campaign's latest roll is stored: as one row, with lists of its dice and its spends.
 * mt_roll_copy() and mt_throw_copy() copy those lists bytewise, so their records own no texts. */

#pragma once

#include "campaign/mt-roll.h"
#include "campaign/stored/mt-stored-list.h"

/* A roll and its throw side by side, so that every stored member has an offset. */
typedef struct
{
  MtRoll roll;
  MtThrow throw;
  const char *options; /* ids joined by commas; interned */
} MtStoredRoll;

/* Both describe an MtStoredRoll. */
extern const MtStoredList mt_roll_row;
extern const MtStoredList mt_roll_lists[];

/* The result borrows the texts and lists of @roll. */
MtStoredRoll mt_stored_roll_from_roll (const MtRoll *roll);

/* A new roll with empty lists, which takes over the texts of @stored. */
MtRoll *mt_stored_roll_to_roll (const MtStoredRoll *stored);
