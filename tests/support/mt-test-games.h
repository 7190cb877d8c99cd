/* A folder of the test program's own for the user's game files. */

#pragma once

#include <glib.h>

/* Around the whole program, and before anything asks GLib for the data folder. */
void mt_test_games_begin (void);
void mt_test_games_end (void);

/* Writes a file into the games folder, which is emptied when the test ends. @json has ' for ". */
void mt_test_drop_game (const char *name, const char *json);

/* The path of such a file; for the caller. */
char *mt_test_get_game_path (const char *name);
