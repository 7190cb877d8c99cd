/* What Foundry VTT's actors and items have in common, whatever their game. */

#pragma once

#include "import/mt-node.h"

/* Whether @root is a document of Foundry's. */
gboolean mt_foundry_recognise (JsonNode *root);

/* The actor, which some tools wrap. */
JsonNode *mt_foundry_unwrap (JsonNode *root);

/* The `system` or `data` of an actor or an item. */
JsonNode *mt_foundry_get_body (JsonNode *document);

/* The game that the actor names, and its id. Either may be empty. */
const char *mt_foundry_get_system (JsonNode *actor);
const char *mt_foundry_get_id (JsonNode *actor);

/* A world's database is only ever added to. Of its @lines, which are JsonNode, leaves the latest
 * of each document that is not deleted. */
void mt_foundry_settle_database (GPtrArray *lines);
