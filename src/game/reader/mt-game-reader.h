/* Turns a game file into a game. */

#pragma once

#include "game/mt-game.h"
#include "json/mt-json.h"

/* The error gives the path to the fault and its cause. */
MtGame *mt_game_read (MtJson *json, GError **error);
MtGame *mt_game_read_tree (JsonNode *tree, GError **error);

/* The id at the @root of a game file, interned. */
const char *mt_read_game_id (MtJsonObject *root);
