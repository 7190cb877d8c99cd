/* MtEntryCard shows the selected character's merits and gear, each as a button with its menu.
 * Outside Edit it is hidden while there are none. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_ENTRY_CARD (mt_entry_card_get_type ())
G_DECLARE_FINAL_TYPE (MtEntryCard, mt_entry_card, MT, ENTRY_CARD, GtkBox)

GtkWidget *mt_entry_card_new (MtWindowState *window_state);
