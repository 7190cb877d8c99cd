/* MtStepBar offers the roll that is called for next: a step between a hit and its wound, a save to
 * keep concentrating, or a death save. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_STEP_BAR (mt_step_bar_get_type ())
G_DECLARE_FINAL_TYPE (MtStepBar, mt_step_bar, MT, STEP_BAR, GtkBox)

MtStepBar *mt_step_bar_new (MtWindowState *window_state);
/* Whether it shows a step of a blow, and not a save. */
gboolean mt_step_bar_shows_blow (MtStepBar *self);
/* Makes the roll, or with real dice asks for its result. It does nothing while it is hidden. */
void mt_step_bar_roll (MtStepBar *self);
