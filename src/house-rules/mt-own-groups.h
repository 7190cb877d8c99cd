/* A campaign's own groups of traits, such as Disciplines; see mt-additions.h. Each @group is an id
 * or a label, as typed. */

#pragma once

#include "campaign/mt-change.h"
#include "game/mt-game-catalog.h"

gboolean mt_command_add_group (MtChange *change, MtGameCatalog *catalog, const char *label);
gboolean mt_command_rename_group (MtChange *change, MtGameCatalog *catalog, const char *group,
                                  const char *label);

/* Its traits keep their values, and stand in another group until one of its id is added again. */
gboolean mt_command_remove_group (MtChange *change, MtGameCatalog *catalog, const char *group);
