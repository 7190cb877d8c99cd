/* Brings a character of one campaign into another. */

#pragma once

#include "campaign/mt-change.h"

typedef struct
{
  const MtCampaign *home;
  const MtCharacter *character;
  GBytes *portrait; /* or NULL */
  const char *file_name;
} MtCharacterMerge;

/* Adds the other campaign's character whole. If that character was merged before, only the sheet is
 * updated, and the points, boosts and notes stay. Sentences for the user are added to @warnings.
 * Returns the character's id, or MT_NOBODY. */
int mt_command_merge_character (MtChange *change, const MtCharacterMerge *merge,
                                GPtrArray *warnings);
