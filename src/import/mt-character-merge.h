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

/* Adds the guest whole. If they came before, it updates the sheet instead, and leaves the points,
 * boosts and notes as they are. Sentences for the user are added to @warnings. Returns the
 * character's id, or MT_NOBODY. */
int mt_command_merge_character (MtChange *change, const MtCharacterMerge *merge,
                                GPtrArray *warnings);
