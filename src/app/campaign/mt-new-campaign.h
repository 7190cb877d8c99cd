/* The form that starts a campaign, either empty or from a game's example. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_NEW_CAMPAIGN (mt_new_campaign_get_type ())
G_DECLARE_FINAL_TYPE (MtNewCampaign, mt_new_campaign, MT, NEW_CAMPAIGN, GtkBox)

/* Shows the form in a dialog over @parent. */
void mt_new_campaign_present (gpointer parent, MtWindowState *window_state);

/* The form as the welcome page of a window without a campaign. */
GtkWidget *mt_welcome_page_new (MtWindowState *window_state);
