/* Every command, with arguments drawn by chance. Many of them are refused, as they should be. */

#pragma once

#include "commands/rolling/mt-spends.h"

typedef struct
{
  const char *name;
  void (*run) (MtChange *change, GRand *rand);
  int weight;
  gboolean edits_base; /* may alter the base values of a character that stays */
} MtTestCommand;

const MtTestCommand *mt_test_pick_command (GRand *rand);

/* A spend of the game with every choice made, whether or not it is allowed. */
MtSpendRequest mt_test_pick_spend (const MtCampaign *campaign, GRand *rand);

/* An entry of the library, or a new one whose effects mostly move a maximum. */
MtEntryDefinition mt_test_pick_entry (const MtCampaign *campaign, GRand *rand);
