/* The damage that follows a hit. */

#pragma once

#include "campaign/mt-change.h"

/* Who hit whom, and with what. It borrows from its roll. */
typedef struct
{
  int attacker;
  int target;         /* or MT_NOBODY */
  const char *damage; /* the weapon's, as a pool; or NULL */
  const char *wound;  /* or NULL */
} MtBlow;

/* The latest roll, if it is an attack that may have hit and whose damage is still to be dealt. */
const MtRoll *mt_attack_get_pending (const MtCampaign *campaign);
/* In a contest it is the winner's. */
MtBlow mt_attack_get_blow (const MtRoll *attack);
/* What the pending attack deals as @wound, as a pool such as "3" or "1d8 + 3"; NULL if that is not
 * known. @wound is an id, or NULL for the attack's own. Where damage is rolled, it is the
 * number of dice until then. */
char *mt_attack_format_damage (const MtCampaign *campaign, const char *wound);

/* The successes that are left of the blow after @roll. */
int mt_attack_get_net (const MtRoll *roll);
gboolean mt_attack_is_critical (const MtGame *game, const MtRoll *roll);

/* What @amount comes to: a number, or where dice are summed a pool such as "2d6 + 3", which is
 * thrown for the table. -1 fails the change. */
int mt_damage_throw (MtChange *change, int roller, const char *amount, const char *faces);

/* Whether @amount has dice that the table rolls itself, as it plays with real dice. */
gboolean mt_damage_needs_real_dice (const MtCampaign *campaign, int roller, const char *amount);
/* Fails the change if so, asking for their total. */
void mt_damage_refuse_real_dice (MtChange *change, int roller, const char *amount);
