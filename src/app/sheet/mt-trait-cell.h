/* A trait on the sheet. A click picks it for the roll; its small button, a secondary click or the
 * Menu key boosts it. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_TRAIT_CELL (mt_trait_cell_get_type ())
G_DECLARE_FINAL_TYPE (MtTraitCell, mt_trait_cell, MT, TRAIT_CELL, GtkWidget)

GtkWidget *mt_trait_cell_new (MtWindowState *window_state, const MtTrait *trait);

/* Shows the selected character's value. */
void mt_trait_cell_refresh (MtTraitCell *self);

/* @terms is the pool being put together, of MtPoolTerm. */
void mt_trait_cell_mark_picked (MtTraitCell *self, const GArray *terms);
