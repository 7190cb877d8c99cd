/* The command that brings imported characters into a campaign. */

#pragma once

#include <gio/gio.h>

#include "campaign/mt-change.h"
#include "import/mt-imported-characters.h"

/* Adds each imported character, or updates the character that has the same source or else the same
 * name. An update keeps points, boosts and notes. Each character gets one event, which names
 * its file. Whatever could not be done as the file says is added to the import's warnings.
 * @cancellable may be NULL. */
gboolean mt_command_import (MtChange *change, MtImportedCharacters *all_imported,
                            GCancellable *cancellable);
