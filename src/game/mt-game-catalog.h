/* The games that can be played: those that Mettle ships, the user's own, and what house rules make
 * of them. One source always gives the same MtGame, which belongs to the catalog and lasts as long
 * as it does. */

#pragma once

#include <json-glib/json-glib.h>

#include "game/mt-game.h"

typedef struct _MtGameCatalog MtGameCatalog;

MtGameCatalog *mt_game_catalog_new (void);
void mt_game_catalog_free (MtGameCatalog *catalog);

/* Reads no file. */
MtGame *mt_game_catalog_build (MtGameCatalog *catalog, const MtGameSource *source, GError **error);

/* The source's file as a tree, without its house rules; for the caller. */
JsonNode *mt_game_source_read (const MtGameSource *source, GError **error);

/* An installed game as its file is now, or else a shipped one. @id is as typed. */
MtGame *mt_game_catalog_get (MtGameCatalog *catalog, const char *id, GError **error);

/* All of those, by label. The array is the caller's. */
GPtrArray *mt_game_catalog_list (MtGameCatalog *catalog);

typedef struct
{
  char *file; /* its name, for display */
  char *message;
} MtGameFault;

/* The installed files that give no game, as MtGameFault. The array is the caller's. */
GPtrArray *mt_game_catalog_list_faults (MtGameCatalog *catalog);

/* The game in the file at @path, which may also extend a file beside it. */
MtGame *mt_game_catalog_check (MtGameCatalog *catalog, const char *path, GError **error);

/* Copies a sound file to the user's folder, in place of any with the same id. */
MtGame *mt_game_catalog_install (MtGameCatalog *catalog, const char *path, GError **error);

/* The installed version of a user's @game, if that is sound and differs from it; else NULL. */
MtGame *mt_game_catalog_find_update (MtGameCatalog *catalog, const MtGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtGameCatalog, mt_game_catalog_free)
