/* MtExperienceCard sums up the selected character's experience. Outside Edit it is hidden while
 * the ledger is empty. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_EXPERIENCE_CARD (mt_experience_card_get_type ())
G_DECLARE_FINAL_TYPE (MtExperienceCard, mt_experience_card, MT, EXPERIENCE_CARD, GtkBox)

GtkWidget *mt_experience_card_new (MtWindowState *window_state);
