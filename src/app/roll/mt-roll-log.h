/* The latest rolls, a line each, as many as there is room for. It needs no room at all. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ROLL_LOG (mt_roll_log_get_type ())
G_DECLARE_FINAL_TYPE (MtRollLog, mt_roll_log, MT, ROLL_LOG, GtkWidget)

MtRollLog *mt_roll_log_new (MtWindowState *window_state);
gboolean mt_roll_log_has_room (MtRollLog *self);
