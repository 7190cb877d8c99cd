/* The roll that the table is to make next, and how a blow stands. The texts are the caller's. */

#pragma once

#include "commands/rolling/mt-blows.h"
#include "commands/rolling/mt-due-rolls.h"
#include "workspace/views/mt-visibility.h"

typedef struct
{
  MtDueRoll due;
  MtBlowStep step; /* counts if nothing is due */
  int roller;
} MtNextRoll;

/* A step of the pending blow, or else anyone's save to keep concentrating, or else the death save
 * of the @selected character in their turn. Returns whether there is any. */
gboolean mt_next_roll_find (const MtCampaign *campaign, const MtVisibility *visibility,
                            int selected, MtNextRoll *next);
/* Such as "Bob soaks 3 damage". */
char *mt_next_roll_describe (const MtCampaign *campaign, const MtNextRoll *next);
const char *mt_next_roll_get_label (const MtCampaign *campaign, const MtNextRoll *next);

/* What @roll did to its blow, such as "Ann’s Axe hits Bob: 3 successes"; NULL if it is part of
 * none. */
char *mt_blow_describe_roll (const MtCampaign *campaign, const MtRoll *roll);
