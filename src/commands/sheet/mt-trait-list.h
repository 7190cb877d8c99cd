/* Adds several traits at once, as they are written on a paper sheet: "Status 2, Resources 3". */

#pragma once

#include "campaign/mt-change.h"

/* The ratings go to the character with @id, even if the traits are @for_all. A trait that the group
 * already has only takes its rating, and a merit of the library is given with its effects. */
gboolean mt_command_add_trait_list (MtChange *change, int id, const char *typed,
                                    const char *group_id, gboolean for_all);
