/* Adds, renames and removes a campaign's own groups of traits, such as Disciplines, and its own
 * details, such as Clan; see mt-additions.h. Each @typed is an id or a label. */

#pragma once

#include "campaign/mt-change.h"
#include "game/mt-game-catalog.h"

typedef enum
{
  MT_ADDITION_GROUP,
  MT_ADDITION_DETAIL,
} MtAdditionKind;

/* Whether the campaign added @named, which is one of @game's groups or details. */
gboolean mt_addition_is_own (MtAdditionKind kind, const MtGame *game, gconstpointer named);

/* Returns the interned id of the addition, or NULL. */
const char *mt_command_make_addition (MtChange *change, MtGameCatalog *catalog, MtAdditionKind kind,
                                      const char *label);
gboolean mt_command_rename_addition (MtChange *change, MtGameCatalog *catalog, MtAdditionKind kind,
                                     const char *typed, const char *label);

/* No value is lost. A group's traits stand in another group, and a detail's texts wait unseen,
 * until one of the same name is added again. */
gboolean mt_command_remove_addition (MtChange *change, MtGameCatalog *catalog, MtAdditionKind kind,
                                     const char *typed);
