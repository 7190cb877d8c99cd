/* Asks what to take out, and then where to. */

#pragma once

#include "app/mt-window-state.h"

void mt_export_dialog_present (gpointer parent, MtWindowState *window_state);
