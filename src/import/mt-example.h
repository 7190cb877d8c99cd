/* The example campaigns in data/examples, one for each game. */

#pragma once

#include "campaign/mt-change.h"
#include "game/mt-game-catalog.h"

/* The example's name, or NULL if the game has none. */
char *mt_example_get_name (const MtGame *game, gboolean translates);

/* Fills a new campaign with the example for its game, by the commands that a user would give. With
 * @translates, the texts are stored in the user's language, as if the user had typed them. */
gboolean mt_command_load_example (MtChange *change, MtGameCatalog *catalog, gboolean translates);
