/* MtCharacterChoice is a label and a menu that choose one character at the table, or nobody: one of
 * the combatants, the player characters and those who are selected. It emits "changed". */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_CHARACTER_CHOICE (mt_character_choice_get_type ())
G_DECLARE_FINAL_TYPE (MtCharacterChoice, mt_character_choice, MT, CHARACTER_CHOICE, GtkBox)

MtCharacterChoice *mt_character_choice_new (MtWindowState *window_state, const char *label);
/* The chosen id, or MT_NOBODY. */
int mt_character_choice_get (MtCharacterChoice *self);
