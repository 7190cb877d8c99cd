/* MtCharacterPicker is a list of check buttons for characters: player characters first, then
 * NPCs. It emits "changed" when the ticks may have. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_CHARACTER_PICKER (mt_character_picker_get_type ())
G_DECLARE_FINAL_TYPE (MtCharacterPicker, mt_character_picker, MT, CHARACTER_PICKER, GtkBox)

/* Omits hidden and archived characters, and the character with the id @except. The list follows
 * the roster. */
MtCharacterPicker *mt_character_picker_new (MtWindowState *window_state, int except,
                                            int max_height);
void mt_character_picker_tick (MtCharacterPicker *self, int id);
void mt_character_picker_untick (MtCharacterPicker *self, int id);
void mt_character_picker_tick_players (MtCharacterPicker *self);
/* The ticked ids, as int, in the order of the list. The caller owns the array. */
GArray *mt_character_picker_list (MtCharacterPicker *self);
/* Puts the focus where a few letters and Enter tick all who match. */
void mt_character_picker_start_search (MtCharacterPicker *self);
/* A search that finds combatants ticks only those, and so spares the pattern of a band of copies.
 * After this call it ticks the others too. */
void mt_character_picker_offer_newcomers (MtCharacterPicker *self);
