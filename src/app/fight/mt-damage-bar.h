/* MtDamageBar appears after a hit, and deals its damage with one click. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_DAMAGE_BAR (mt_damage_bar_get_type ())
G_DECLARE_FINAL_TYPE (MtDamageBar, mt_damage_bar, MT, DAMAGE_BAR, GtkBox)

MtDamageBar *mt_damage_bar_new (MtWindowState *window_state);
/* Deals the suggested damage. If the amount is unknown, focuses the amount field instead. */
void mt_damage_bar_deal (MtDamageBar *self);
