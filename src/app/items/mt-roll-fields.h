/* The fields of a form that describe a roll, be it a saved roll or a weapon's. Each function
 * returns its field, or NULL if the game has no use for it. The stored texts may be NULL. */

#pragma once

#include "app/widgets/mt-form.h"
#include "workspace/window/mt-window-state.h"

GtkEditable *mt_form_add_pool (MtForm *form, MtWindowState *window_state, const char *pool);
GtkEditable *mt_form_add_damage (MtForm *form, MtWindowState *window_state, const char *damage);
GtkDropDown *mt_form_add_wound (MtForm *form, const MtGame *game, const char *wound);

/* Options are ids with commas between them. Those that are read are interned. */
GtkWidget *mt_form_add_options (MtForm *form, const MtGame *game, const char *options);
const char *mt_options_field_read (GtkWidget *field);
