/* What the commands on a sheet's items share. */

#pragma once

#include "campaign/mt-change.h"

/* Checks that @item can go into @items, and gives it an id if it has none. Returns its name,
 * cleaned; NULL fails the change. */
char *mt_item_claim (MtChange *change, const GArray *items, MtItem *item);
/* NULL fails the change. */
gpointer mt_item_look_up (MtChange *change, const GArray *items, int id);
/* Removes the counter, saved roll or extended action with @item_id. */
gboolean mt_command_remove_item (MtChange *change, int id, int item_id);
