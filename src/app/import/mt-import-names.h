/* MtImportNames lists the characters that an import will add or update, each with a tick. */

#pragma once

#include <adwaita.h>

#include "workspace/mt-workspace-import.h"

#define MT_TYPE_IMPORT_NAMES (mt_import_names_get_type ())
G_DECLARE_FINAL_TYPE (MtImportNames, mt_import_names, MT, IMPORT_NAMES, GtkBox)

/* @names are of @report. The places of those without a tick are kept in the set @left_out, and
 * each change to it activates "import.follow-ticks". */
GtkWidget *mt_import_names_new (const char *heading, const GPtrArray *names,
                                const MtImportReport *report, GHashTable *left_out);
