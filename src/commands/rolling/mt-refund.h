/* Giving back the points that bought only a chance die. */

#pragma once

#include "campaign/mt-change.h"

/* Adds to the character's receipt what @spend has taken since @earlier. */
void mt_refund_note_payment (const MtCampaign *campaign, MtCharacter *character,
                             const MtCharacter *earlier, const MtSpend *spend);

/* The roll turned out to be a chance die: refunds or offers to, as the campaign is set. */
void mt_refund_consider (MtChange *change, MtCharacter *character);

void mt_refund_forget (MtChange *change, int id);

gboolean mt_command_refund (MtChange *change, int id);
gboolean mt_command_decline_refund (MtChange *change, int id);
