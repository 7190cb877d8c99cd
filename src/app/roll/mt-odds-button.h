/* The odds of the roll being put together. A click shows their whole distribution. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-roll-preview.h"
#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ODDS_BUTTON (mt_odds_button_get_type ())
G_DECLARE_FINAL_TYPE (MtOddsButton, mt_odds_button, MT, ODDS_BUTTON, AdwBin)

MtOddsButton *mt_odds_button_new (MtWindowState *window_state);

void mt_odds_button_take_preview (MtOddsButton *self, MtRollPreview *preview);
