/* Entries that last only while a character, their holder, concentrates on them. */

#pragma once

#include "campaign/mt-change.h"

/* The label of what the character concentrates on, or NULL. It borrows from @campaign. */
const char *mt_concentration_get_label (const MtCampaign *campaign, int holder);

/* Has @holder concentrate on the character's entry. Whatever else they held ends. */
gboolean mt_command_hold_entry (MtChange *change, int id, int entry_id, int holder);
/* Ends what @holder concentrates on, on every sheet. */
void mt_concentration_end (MtChange *change, int holder);

void mt_concentration_follow_damage (MtChange *change, int holder, int amount);
/* Acts on @roll, which has settled, if it is the save that damage called for. */
void mt_concentration_follow_roll (MtChange *change, const MtRoll *roll);
