/* How a campaign's latest roll is stored: as one row, with lists of its dice and its spends.
 * mt_roll_copy() and mt_throw_copy() copy those lists bytewise, so their records own no texts. */

#pragma once

#include "campaign/mt-roll.h"
#include "campaign/stored/mt-stored-list.h"

#define MT_MAX_GROUP_SIZE 100
/* Typed faces can explode for as long as a command line is. */
#define MT_MAX_THROWN_DICE 100000

/* A roll and its throw side by side, so that every stored member has an offset. */
typedef struct
{
  MtRoll roll;
  MtThrow throw;
  const char *options; /* ids joined by commas; interned */
} MtStoredRoll;

/* One roll of a group. The dice and the spends of all rows are in one list each. */
typedef struct
{
  MtStoredRoll stored; /* whose lists are NULL */
  int dice;            /* how many are this row's */
  int uses;
} MtGroupRow;

extern const MtRecordType mt_group_row_record_type;
extern const MtRecordType mt_die_record_type;
extern const MtRecordType mt_roll_use_record_type;

/* Both describe an MtStoredRoll. */
extern const MtStoredList mt_roll_row;
extern const MtStoredList mt_roll_lists[];

/* The result borrows the texts and lists of @roll. */
MtStoredRoll mt_stored_roll_from_roll (const MtRoll *roll);

/* A new roll with empty lists, which takes over the texts of @stored. */
MtRoll *mt_stored_roll_to_roll (const MtStoredRoll *stored);
