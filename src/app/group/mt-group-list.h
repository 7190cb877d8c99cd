/* MtGroupList shows the results of a group roll or of forced saves, each with the spends that can
 * still change it. It is hidden while the latest roll is no part of a group. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_GROUP_LIST (mt_group_list_get_type ())
G_DECLARE_FINAL_TYPE (MtGroupList, mt_group_list, MT, GROUP_LIST, GtkBox)

GtkWidget *mt_group_list_new (MtWindowState *window_state);
