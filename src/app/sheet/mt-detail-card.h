/* MtDetailCard shows the selected character's details that the header has no room for, each with
 * its label. It is hidden while there are none. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_DETAIL_CARD (mt_detail_card_get_type ())
G_DECLARE_FINAL_TYPE (MtDetailCard, mt_detail_card, MT, DETAIL_CARD, GtkBox)

GtkWidget *mt_detail_card_new (MtWindowState *window_state);

/* Whether @detail is one of the few that stand under the character's name instead. */
gboolean mt_detail_is_in_header (const MtDetail *detail, const MtGame *game);
