/* Traits that users add to those of the game. */

#pragma once

#include "campaign/mt-change.h"

/* An extra trait for one character, or with MT_NOBODY for all. */
gboolean mt_command_add_trait (MtChange *change, int id, const char *label, const char *group_id);

/* The same for scripts, which may be older than a trait of the game's: one that gives way is
 * replaced rather than a reason to refuse. */
gboolean mt_command_claim_trait (MtChange *change, int id, const char *label, const char *group_id);

/* Removes an extra trait from the character, or from all if it is the campaign's. */
gboolean mt_command_remove_trait (MtChange *change, int id, const char *trait_id);

/* The trait keeps its id, and with that its values and all that names it. */
gboolean mt_command_rename_trait (MtChange *change, int id, const char *trait_id,
                                  const char *label);

/* Swaps the trait with the next of its group that has the same owner. */
gboolean mt_command_move_trait (MtChange *change, int id, const char *trait_id, gboolean up);
