/* Commands for the campaign's own library of conditions, merits and gear. */

#pragma once

#include "campaign/mt-change.h"

/* Checks a @definition as it is typed, for the sheet of @character or with NULL for any, and leaves
 * it as it is stored. Its effects must already be resolved; its texts may be NULL. */
gboolean mt_entry_definition_clean (MtChange *change, const MtCharacter *character,
                                    MtEntryDefinition *definition);

/* Adds @definition, which is as above. It takes the place of the campaign's entry with its label,
 * and of the one with its id unless that is NULL. */
gboolean mt_command_define_entry (MtChange *change, const MtEntryDefinition *definition);

/* Removes one of the campaign's own entries. Sheets keep their copies. */
gboolean mt_command_undefine_entry (MtChange *change, const char *label);
