/* A campaign's additions: the open groups of traits and the details that its house rules add to the
 * game. They shape the sheet and bend no rule, so they outlast a reset of the house rules and
 * follow the campaign into another game. To make one, put its keys under "groups.ID" or
 * "details.ID" of an MtRulePatch. */

#pragma once

#include <json-glib/json-glib.h>

#include "game/mt-game.h"

/* The additions among @rules, a game's tree, as a patch for the caller. Those whose id one of the
 * trees @book and @other_book has are left out. */
JsonNode *mt_additions_extract (JsonNode *rules, JsonNode *book, JsonNode *other_book);
