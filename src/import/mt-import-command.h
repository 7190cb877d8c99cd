/* The command that brings drafts into a campaign. */

#pragma once

#include <gio/gio.h>

#include "campaign/mt-change.h"
#include "import/mt-imported-characters.h"

/* Adds each draft, or updates the character that has its source or else its name. An update keeps
 * points, boosts and notes. Each character gets one event, which names @file_name, and what could
 * not be done as the file says is added to the drafts' warnings. @cancellable may be NULL. */
gboolean mt_command_import (MtChange *change, MtImportedCharacters *all_imported,
                            const char *file_name, GCancellable *cancellable);
