/* Asks for new traits in a group, with any ratings, and stays open for more. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ADD_TRAIT_POPOVER (mt_add_trait_popover_get_type ())
G_DECLARE_FINAL_TYPE (MtAddTraitPopover, mt_add_trait_popover, MT, ADD_TRAIT_POPOVER, GtkPopover)

GtkPopover *mt_add_trait_popover_new (MtWindowState *window_state, const MtTraitGroup *group);
