/* Where users' game files lie, and what each comes to once all that it extends is merged into it.
 * The trees are the caller's. */

#pragma once

#include "game/mt-giving-way.h"
#include "game/mt-shipped-games.h"

/* The folder for the user's own; for the caller. */
char *mt_game_files_get_folder (void);

/* The game files in one folder, as they were when it was first asked about. */
typedef struct _MtGameFolder MtGameFolder;

/* What is not found in it is looked for in @fallback, which it borrows and may be NULL. */
MtGameFolder *mt_game_folder_new (const char *path, MtGameFolder *fallback);
void mt_game_folder_free (MtGameFolder *folder);

/* The paths of its own files, in order; borrowed. */
const GPtrArray *mt_game_folder_list (MtGameFolder *folder);

/* The path of the file with the game @id, or NULL. A file that cannot be parsed goes by its name.
 */
const char *mt_game_folder_find (MtGameFolder *folder, const char *id);

/* Whether one of its files would take the place of a shipped game with this @id. */
gboolean mt_game_folder_replaces (MtGameFolder *folder, const char *id);

/* The file at @path, which may lie elsewhere and extend a shipped game or one of the folder's. It
 * is a sound game; else the error gives the JSON path and the cause. */
JsonNode *mt_game_folder_read (MtGameFolder *folder, const char *path, GError **error);

/* The id of a tree from one of these functions. */
const char *mt_game_tree_get_id (JsonNode *tree);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MtGameFolder, mt_game_folder_free)
