/* MtToast shows the window state's latest notice at the bottom of the window. A new notice replaces
 * the previous one. This is not AdwToastOverlay, which in libadwaita 1.2 crashes when a toast is
 * dismissed while it is still sliding in. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_TOAST (mt_toast_get_type ())
G_DECLARE_FINAL_TYPE (MtToast, mt_toast, MT, TOAST, AdwBin)

MtToast *mt_toast_new (MtWindowState *window_state);
void mt_toast_dismiss (MtToast *self);
