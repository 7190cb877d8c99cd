/* MtClockBar shows the campaign's clock and the button that advances it. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_CLOCK_BAR (mt_clock_bar_get_type ())
G_DECLARE_FINAL_TYPE (MtClockBar, mt_clock_bar, MT, CLOCK_BAR, GtkBox)

GtkWidget *mt_clock_bar_new (MtWindowState *window_state);
/* A narrow bar shortens the label of its button. */
void mt_clock_bar_set_narrow (MtClockBar *self, gboolean narrow);
