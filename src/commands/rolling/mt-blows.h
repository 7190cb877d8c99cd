/* The steps from a hit to a wound. Each of their rolls becomes the latest roll and carries the blow
 * along, so the blow waits, also through a restart, for as long as that roll does. */

#pragma once

#include "commands/rolling/mt-attack.h"
#include "roll/mt-roll-plan.h"

typedef enum
{
  MT_STEP_DEFENCE,
  MT_STEP_DAMAGE_DICE,
  MT_STEP_SOAK,
  MT_STEP_WOUND,
} MtBlowStep;

/* What comes next for the pending attack, which must exist. @wound is an id, or NULL for its own.
 */
MtBlowStep mt_blow_get_step (const MtCampaign *campaign, const char *wound);
/* Whether its target may answer with a pool, though that is not the next step. */
gboolean mt_blow_allows_defence (const MtCampaign *campaign);
/* The pool of @step, or at the last step the damage; NULL if that is not known. */
char *mt_blow_format_amount (const MtCampaign *campaign, MtBlowStep step, const char *wound);

/* Makes the roll of @step. Of @request only the wound, the spends, the dice and the target count,
 * and the pool unless it is NULL. */
gboolean mt_command_roll_step (MtChange *change, MtBlowStep step, const MtRollRequest *request);

/* Each text is as typed, and may be NULL. */
typedef struct
{
  const char *amount; /* a pool in place of the attack's damage; no step is rolled for it */
  const char *wound;
  const char *faces; /* of the damage, or in a game that throws none, of a dodge */
  const char *soak_faces;
  gboolean ignores_armor;
} MtDealRequest;

/* Rolls the steps that are left, and deals the damage to the target, or to all who had to save. */
gboolean mt_command_deal_damage (MtChange *change, const MtDealRequest *request);

/* What the target's armor would do to @amount, such as "Armor leaves 3 Bashing"; or else empty. */
char *mt_blow_describe_armor (const MtCampaign *campaign, int amount, const char *wound);
