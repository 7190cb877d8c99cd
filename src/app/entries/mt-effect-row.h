/* MtEffectRow builds one effect of an entry from menus. Its button removes it from its box. */

#pragma once

#include <gtk/gtk.h>

#include "game/mt-entry-effect.h"
#include "workspace/window/mt-window-state.h"

#define MT_TYPE_EFFECT_ROW (mt_effect_row_get_type ())
G_DECLARE_FINAL_TYPE (MtEffectRow, mt_effect_row, MT, EFFECT_ROW, GtkBox)

/* With @on_sheet it also offers the selected character's own traits. @effect may be NULL. */
GtkWidget *mt_effect_row_new (MtWindowState *window_state, gboolean on_sheet,
                              const MtEntryEffect *effect);

/* Fills @effect, or says in the row what is wrong. */
gboolean mt_effect_row_read (MtEffectRow *self, MtEntryEffect *effect);
