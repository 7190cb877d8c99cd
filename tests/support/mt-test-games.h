/* A folder of the test program's own for the user's game files. */

#pragma once

#include "workspace/mt-workspace.h"

/* Around the whole program, and before anything asks GLib for the data folder. */
void mt_test_games_begin (void);
void mt_test_games_end (void);

/* g_test_run() between those two. */
int mt_test_run_with_games (void);

/* The folder of the manual's example games; for the caller. */
char *mt_test_get_examples_folder (void);

/* The ids of all shipped games and of the manual's examples; static. */
const char *const *mt_test_list_games (void);

/* The text of the file of one of those, without what it extends; for the caller. */
GString *mt_test_read_game_file (const char *id);

/* Adds @test at @prefix/ID for each of those games, with the id as its data. */
void mt_test_add_for_each_game (const char *prefix, GTestDataFunc test);

/* Opens a new campaign of one of those games: its example, or else a few characters. One of the
 * manual's games is installed until the test ends. */
void mt_test_create_example (MtWorkspace *workspace, const char *id);

/* Writes a file into the games folder, which is emptied when the test ends. @json has ' for ". */
void mt_test_drop_game (const char *name, const char *json);

/* The path of such a file; for the caller. */
char *mt_test_get_game_path (const char *name);
