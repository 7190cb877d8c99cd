/* The whole distribution of a roll, with and without each spend, as bars and as a table. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-roll-preview.h"

/* Copies what it needs of @preview, which must have odds. */
GtkWidget *mt_odds_popover_new (const MtRollPreview *preview, const MtGame *game);
