/* Adds to, drains or sets a trait of the selected character. It opens with the length that was used
 * last, so that one more click is enough. */

#pragma once

#include "app/mt-desk.h"

#define MT_TYPE_BOOST_POPOVER (mt_boost_popover_get_type ())
G_DECLARE_FINAL_TYPE (MtBoostPopover, mt_boost_popover, MT, BOOST_POPOVER, GtkPopover)

/* @traits holds the ids of the traits to choose from. */
GtkWidget *mt_boost_popover_new (MtDesk *desk, const GPtrArray *traits);
