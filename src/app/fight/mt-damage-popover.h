/* Damages or heals the selected character. Enter deals the kind of wound that was dealt last. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_DAMAGE_POPOVER (mt_damage_popover_get_type ())
G_DECLARE_FINAL_TYPE (MtDamagePopover, mt_damage_popover, MT, DAMAGE_POPOVER, GtkPopover)

GtkWidget *mt_damage_popover_new (MtWindowState *window_state);
