/* MtBoostPopover adds a boost to the selected character, and optionally to others. The boost
 * changes one trait or all rolls, or is only a label. The duration defaults to the one used
 * last. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_BOOST_POPOVER (mt_boost_popover_get_type ())
G_DECLARE_FINAL_TYPE (MtBoostPopover, mt_boost_popover, MT, BOOST_POPOVER, GtkPopover)

/* @traits holds the ids of the traits to choose from. */
GtkWidget *mt_boost_popover_new (MtWindowState *window_state, const GPtrArray *traits);
/* Offers the pool's maximum and the traits that it comes from. */
GtkWidget *mt_boost_popover_new_for_pool (MtWindowState *window_state, const MtPointPool *pool);
/* Makes the popover open with the focus in the field where any trait can be typed. */
void mt_boost_popover_ask_for_trait (MtBoostPopover *self);
