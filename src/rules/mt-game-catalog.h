/* The games that Mettle ships. Each is read when it is first asked for. */

#pragma once

#include "rules/mt-game.h"

typedef struct _MtGameCatalog MtGameCatalog;

MtGameCatalog *mt_game_catalog_new (void);
void mt_game_catalog_free (MtGameCatalog *catalog);

/* The game belongs to the catalog. */
MtGame *mt_game_catalog_get (MtGameCatalog *catalog, const char *id, GError **error);

/* Every game, by label. The array is the caller's. */
GPtrArray *mt_game_catalog_list (MtGameCatalog *catalog);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtGameCatalog, mt_game_catalog_free)
