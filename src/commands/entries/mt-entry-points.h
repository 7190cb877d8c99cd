/* How points and wounds follow the maximums that entries move.
 *
 * A boost or a condition lends free points for what it adds to a maximum, and takes back those that
 * are left. A merit or gear moves the held points with the maximum, as editing a trait does. Where
 * there are too few to take, the rest is a debt that the next rise pays first. So no order of
 * giving and removing makes points from nothing.
 *
 * @earlier is the character before the entries changed. */

#pragma once

#include "campaign/mt-change.h"

/* Moves the entry's unspent points into its pool, or with a negative @sign out of it. */
void mt_entry_move_free_points (MtCharacter *character, const MtEntry *entry, int sign);

/* An entry that was there before keeps the points that it had left, and lends more only if it has
 * become stronger. */
void mt_entry_lend_points (MtChange *change, MtCharacter *character, const MtCharacter *earlier,
                           MtEntry *entry);

void mt_entries_follow_maximums (MtChange *change, MtCharacter *character,
                                 const MtCharacter *earlier);
