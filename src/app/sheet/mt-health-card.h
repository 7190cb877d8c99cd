/* The selected character's health, with damage, healing and the game's stances. */

#pragma once

#include <adwaita.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_HEALTH_CARD (mt_health_card_get_type ())
G_DECLARE_FINAL_TYPE (MtHealthCard, mt_health_card, MT, HEALTH_CARD, AdwBin)

/* For the open campaign's game, which must have health or stances. */
GtkWidget *mt_health_card_new (MtWindowState *window_state);
