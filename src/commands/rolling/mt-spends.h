/* Spending points. The gates that refuse a spend here are the ones that grey its button. */

#pragma once

#include "roll/mt-roll-plan.h"

/* Whether a spend after a roll is for the spender's initiative. */
typedef enum
{
  MT_INITIATIVE_NEVER,
  MT_INITIATIVE_IF_NO_ROLL, /* is open that it could change */
  MT_INITIATIVE_ALWAYS,
} MtInitiativeUse;

typedef struct
{
  int character;
  MtSpendChoice choice;
  const char *trait;          /* as typed: the one to raise */
  const char *const *options; /* as typed: of the roll that it is raised against */
  int feature;                /* its id; 0 if the character has only one */
  const char *faces;          /* typed in place of the spend's own dice */
  const GArray *dice;         /* guint places of the dice to reroll; NULL for the advised ones */
  const char *note;
  int row_of; /* in a group, the character whose roll it is for; or MT_NOBODY */
  MtInitiativeUse initiative;
  gboolean real_dice;  /* it is for a roll made at the table, whatever the campaign's switch */
  gboolean joins_paid; /* it is for the same roll as any spends that are paid and waiting */
  const MtRollRequest *roll; /* that roll, if its pool is known */
} MtSpendRequest;

gboolean mt_command_spend (MtChange *change, const MtSpendRequest *request);

/* Whether the spend's button is live. Choices that @request leaves open (the trait, the feature)
 * count as the most favourable; a spend before a roll is judged as for one about to be made. */
gboolean mt_spend_check (const MtCampaign *campaign, const MtSpendRequest *request,
                         gboolean overrule, GError **error);

/* Pays for @choice as part of @roll, which is about to be planned from @request. */
void mt_spend_on_new_roll (MtChange *change, const MtRollRequest *request,
                           const MtSpendChoice *choice, MtRoll *roll);

/* Lets go of a spend that is paid and waiting, with no refund. */
gboolean mt_command_drop_paid_spend (MtChange *change, int id, guint place);

/* Says that the roll which the character's paid spends were waiting for has been made at the table.
 */
gboolean mt_command_start_new_roll (MtChange *change, int id);
