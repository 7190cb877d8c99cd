/* After a hit: its damage, ready to be dealt with one click. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_DAMAGE_BAR (mt_damage_bar_get_type ())
G_DECLARE_FINAL_TYPE (MtDamageBar, mt_damage_bar, MT, DAMAGE_BAR, GtkBox)

MtDamageBar *mt_damage_bar_new (MtWindowState *window_state);
/* Deals it as the bar suggests; if the amount is not known, moves to the field for it. */
void mt_damage_bar_deal (MtDamageBar *self);
