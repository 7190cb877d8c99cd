/* MtGivePopover finds a condition, merit or piece of gear by a few letters, and gives it to the
 * selected character and to others. In Edit it stays open for the next one. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_GIVE_POPOVER (mt_give_popover_get_type ())
G_DECLARE_FINAL_TYPE (MtGivePopover, mt_give_popover, MT, GIVE_POPOVER, GtkPopover)

GtkWidget *mt_give_popover_new (MtWindowState *window_state);
