/* A widget that lists what an import will add and update, and what it did not understand. */

#pragma once

#include <adwaita.h>

#include "workspace/mt-workspace-import.h"

/* @left_out is as for mt_import_names_new(). */
GtkWidget *mt_import_preview_new (const MtImportReport *report, GHashTable *left_out);
