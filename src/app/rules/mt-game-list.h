/* MtGameList lets the user choose a game or install one, and lists the user's faulty game files. */

#pragma once

#include <gtk/gtk.h>

#include "workspace/window/mt-window-state.h"

#define MT_TYPE_GAME_LIST (mt_game_list_get_type ())

G_DECLARE_FINAL_TYPE (MtGameList, mt_game_list, MT, GAME_LIST, GtkBox)

/* For a new campaign. A game's example has a button, for @example_action with the game's id. */
MtGameList *mt_game_list_new (MtWindowState *window_state, const char *example_action);

/* For the open campaign: preselects its game, and includes games that are stored only in the
 * campaign. */
MtGameList *mt_game_list_new_for_campaign (MtWindowState *window_state);

/* Makes a long list scroll, for use in a parent that does not scroll. */
void mt_game_list_limit_height (MtGameList *self);

/* The chosen game's id. */
const char *mt_game_list_get_chosen (MtGameList *self);

/* Installs a game file and chooses its game, or shows why not. */
void mt_game_list_install (MtGameList *self, GFile *file);
