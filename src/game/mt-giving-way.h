/* A user's game file or house rules may be older than parts of the shipped game that they build on.
 * Those parts give way, so that what the user made goes on working. */

#pragma once

#include <json-glib/json-glib.h>

/* The interned ids of those traits that @tree has, unchanged, from a shipped game that did not have
 * them at first. The array is the caller's. */
GPtrArray *mt_game_tree_list_later_traits (JsonNode *tree);

/* Prepares @book for merging a user's @patch, which may be NULL; for the caller. A later part gives
 * way to the patch's own of its id or label, and is left out if the patch takes away what it needs.
 */
JsonNode *mt_game_tree_make_way (JsonNode *book, JsonNode *patch);
