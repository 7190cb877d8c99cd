/* The menu that switches between campaigns. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

GMenuModel *mt_campaign_menu_new (MtWindowState *window_state);
