/* What the commands on a sheet's items share. */

#pragma once

#include "campaign/mt-change.h"

/* Checks that @item can go into @items, and gives it an id if it has none. Returns its cleaned
 * name, or fails the change and returns NULL. */
char *mt_item_claim (MtChange *change, const GArray *items, MtItem *item);
/* If there is no such item, fails the change and returns NULL. */
gpointer mt_item_look_up (MtChange *change, const GArray *items, int id);
/* Removes the counter, saved roll or extended action with @item_id. */
gboolean mt_command_remove_item (MtChange *change, int id, int item_id);
