/* MtPartyView lists all visible characters outside the archive: player characters first, then
 * NPCs. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_PARTY_VIEW (mt_party_view_get_type ())
G_DECLARE_FINAL_TYPE (MtPartyView, mt_party_view, MT, PARTY_VIEW, GtkBox)

GtkWidget *mt_party_view_new (MtWindowState *window_state);
