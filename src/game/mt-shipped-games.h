/* The files of the games that Mettle ships. */

#pragma once

#include <json-glib/json-glib.h>

/* Their ids; for the caller. */
GStrv mt_game_files_list_shipped (void);
gboolean mt_game_is_shipped (const char *id);

/* With all that it extends merged into it; for the caller. */
JsonNode *mt_game_files_read_shipped (const char *id, GError **error);

/* The id of the shipped game that @tree is, or most directly builds on; or NULL. */
const char *mt_game_tree_get_origin (JsonNode *tree);
