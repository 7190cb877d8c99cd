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
 * known. @wound is an id, or NULL for the attack's own. */
char *mt_attack_format_damage (const MtCampaign *campaign, const char *wound);

/* Deals the pending attack's damage to its target, if it has one. @amount is a pool that takes the
 * place of the attack's own, @wound is as typed, and @faces are real dice; each may be NULL. */
gboolean mt_command_deal_damage (MtChange *change, const char *amount, const char *wound,
                                 const char *faces);
/* What @amount comes to: a number, or where dice are summed a pool such as "2d6 + 3", which is
 * thrown for the table. -1 fails the change. */
int mt_damage_throw (MtChange *change, int roller, const char *amount, const char *faces);

/* Whether @amount has dice that the table rolls itself, as it plays with real dice. */
gboolean mt_damage_needs_real_dice (const MtCampaign *campaign, int roller, const char *amount);
/* Fails the change if so, asking for their total. */
void mt_damage_refuse_real_dice (MtChange *change, int roller, const char *amount);
