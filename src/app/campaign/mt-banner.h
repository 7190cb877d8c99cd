/* MtBanner is a bar under the header. It says that the players' view is on, or that a game session
 * has been left open for days. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_BANNER (mt_banner_get_type ())
G_DECLARE_FINAL_TYPE (MtBanner, mt_banner, MT, BANNER, AdwBin)

GtkWidget *mt_banner_new (MtWindowState *window_state);
