/* The life of a roll: it starts, may stay open to be changed, and settles. */

#pragma once

#include "campaign/mt-change.h"
#include "roll/mt-roll-amendment.h"
#include "roll/mt-turning.h"

/* Prepares a roll by the character with @id, which may be MT_NOBODY: the previous roll settles,
 * pending refunds lapse, and limits that go by the roll clear. With @keeps_paid, the spends that
 * the character has paid for this roll stay. */
void mt_start_roll (MtChange *change, int id, gboolean keeps_paid);

/* Takes away what the character with @id has paid for their next roll. */
void mt_drop_paid_dice (MtChange *change, int id);

/* Makes the roll at @row of the group the latest. */
void mt_turn_to_row (MtChange *change, int row);

/* Settles the open roll, if there is one, and all of its group. */
void mt_settle_roll (MtChange *change);

/* Settles it only if its outcome is known and nobody is allowed to change it. */
void mt_settle_roll_if_final (MtChange *change);

/* Whether @spend is one by which @character could change @roll, cost and limits aside. */
gboolean mt_roll_fits_spend (const MtRoll *roll, const MtGame *game, const MtCharacter *character,
                             const MtSpend *spend);

/* Finds the first spend with which @character could reroll chosen dice of the open roll, ignoring
 * cost and limits. Returns its amendment, or NULL. Sets *@spend unless @spend is NULL. */
MtRollAmendment *mt_open_roll_find_choice (const MtCampaign *campaign, const MtCharacter *character,
                                           const MtSpend **spend);

/* Does to the open roll what @spend does, with dice from @source. The dice for a reroll of some
 * must have been picked up. Notes in @turns what that did for the character with the id @spender.
 */
void mt_amend_roll (MtChange *change, const MtSpend *spend, int spender, MtDiceSource *source,
                    MtTurns *turns);

/* Sets @roll to a result that the table told: a number, or the name of an outcome. */
gboolean mt_roll_read_result (MtChange *change, MtRoll *roll, const char *text);

/* Records what @roll has come to, with the faces of the dice from @first_die on. */
MtEvent *mt_roll_record (MtChange *change, MtEventKind kind, const MtRoll *roll, guint first_die);

/* Accepts the open roll. @outcome, as typed, says how it went if that is not known; or NULL. */
gboolean mt_command_settle (MtChange *change, const char *outcome);

/* Types in the real dice of the spends that the open roll waits for: @faces, or else @result. */
gboolean mt_command_complete_roll (MtChange *change, const char *faces, const char *result);

void mt_roll_throw_dice (MtRoll *roll, const MtGame *game, const MtDicePlan *dice,
                         MtDiceSource *source);

/* Records that @roll was made. */
MtEvent *mt_roll_record_start (MtChange *change, const MtRoll *roll);

void mt_roll_make_latest (MtChange *change, MtRoll *roll);
