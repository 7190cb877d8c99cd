#include "game/mt-game-catalog.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"
#include "game/mt-game-files.h"
#include "game/mt-game-words.h"
#include "game/mt-shipped-ids.h"
#include "game/reader/mt-game-reader.h"
#include "json/mt-json-patch.h"

struct _MtGameCatalog
{
  GPtrArray *built; /* of MtGame */
};

MtGameCatalog *
mt_game_catalog_new (void)
{
  MtGameCatalog *catalog = g_new0 (MtGameCatalog, 1);

  catalog->built = g_ptr_array_new_with_free_func ((GDestroyNotify) mt_game_unref);
  return catalog;
}

void
mt_game_catalog_free (MtGameCatalog *catalog)
{
  g_ptr_array_unref (catalog->built);
  g_free (catalog);
}

static JsonNode *
parse_kept (const char *text, GError **error)
{
  if (strlen (text) <= MT_MAX_GAME_BYTES)
    return mt_json_parse_tree (text, strlen (text), error);
  g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("A game file holds at most %d bytes."),
               MT_MAX_GAME_BYTES);
  return NULL;
}

JsonNode *
mt_game_source_read (const MtGameSource *source, GError **error)
{
  return source->file != NULL ? parse_kept (source->file, error)
                              : mt_game_files_read_shipped (source->id, error);
}

static void
mark_later_traits (MtGame *game, JsonNode *tree)
{
  g_autoptr (GPtrArray) later = mt_game_tree_list_later_traits (tree);

  MT_EACH (MtTrait, trait, game->traits)
    trait->gives_way = g_ptr_array_find (later, trait->id, NULL);
}

static MtGame *
read_source (const MtGameSource *source, GError **error)
{
  g_autoptr (JsonNode) book = mt_game_source_read (source, error);
  g_autoptr (JsonNode) patch =
      book != NULL && source->house_rules != NULL ? parse_kept (source->house_rules, error) : NULL;
  g_autoptr (JsonNode) base = NULL;
  g_autoptr (JsonNode) tree = NULL;
  g_autoptr (MtGame) game = NULL;

  if (book == NULL || (source->house_rules != NULL && patch == NULL))
    return NULL;
  base = mt_game_tree_make_way (book, patch);
  tree = mt_json_merge (base, patch);
  game = mt_game_read_tree (tree, error);
  if (game != NULL)
    mark_later_traits (game, tree);
  if (game == NULL || game->id == source->id)
    return g_steal_pointer (&game);
  g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("id: This must stay “%s”."), source->id);
  return NULL;
}

MtGame *
mt_game_catalog_build (MtGameCatalog *catalog, const MtGameSource *source, GError **error)
{
  MtGame *book = NULL;
  MtGame *game = NULL;

  MT_EACH (MtGame, built, catalog->built)
    if (built->id == source->id && built->source.file == source->file
        && built->source.house_rules == source->house_rules)
      return built;

  if (source->house_rules != NULL)
    {
      book = mt_game_catalog_build (catalog, &(MtGameSource){ source->id, source->file }, error);
      if (book == NULL)
        return NULL;
    }
  game = read_source (source, error);
  if (game == NULL)
    return NULL;

  game->source = *source;
  if (book != NULL)
    {
      game->book = mt_game_ref (book);
      mt_game_reword (game);
    }
  g_ptr_array_add (catalog->built, game);
  return game;
}

static MtGameFolder *
open_own_folder (void)
{
  g_autofree char *path = mt_game_files_get_folder ();

  return mt_game_folder_new (path, NULL);
}

static MtGame *
load (MtGameCatalog *catalog, MtGameFolder *folder, const char *path, GError **error)
{
  g_autoptr (JsonNode) tree = mt_game_folder_read (folder, path, error);
  g_autofree char *file = tree != NULL ? mt_json_format (tree) : NULL;

  if (tree == NULL)
    return NULL;
  return mt_game_catalog_build (
      catalog,
      &(MtGameSource){ g_intern_string (mt_game_tree_get_id (tree)), g_intern_string (file) },
      error);
}

/* The same for a file that is, or is to be, among the user's own. */
static MtGame *
load_own (MtGameCatalog *catalog, MtGameFolder *folder, const char *path, GError **error)
{
  MtGame *game = load (catalog, folder, path, error);

  if (game == NULL || !mt_game_id_is_reserved (game->id))
    return game;
  g_set_error (error, MT_ERROR, MT_ERROR_INPUT,
               _ ("id: “%s” comes with Mettle. Give this game an id of its own."), game->id);
  return NULL;
}

/* Returns @game. If it is NULL, prefixes the error with the file's name. */
static MtGame *
blame_file (MtGame *game, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (game == NULL)
    g_prefix_error (error, "%s: ", name);
  return game;
}

MtGame *
mt_game_catalog_get (MtGameCatalog *catalog, const char *id, GError **error)
{
  g_autofree char *wanted = mt_text_to_id (id);
  g_autoptr (MtGameFolder) folder = open_own_folder ();
  g_autoptr (GPtrArray) games = NULL;
  const char *path = NULL;

  if (mt_game_is_shipped (wanted) && !mt_game_folder_replaces (folder, wanted))
    return mt_game_catalog_build (catalog, &(MtGameSource){ g_intern_string (wanted) }, error);
  path = mt_game_folder_find (folder, wanted);
  if (path != NULL)
    return blame_file (load_own (catalog, folder, path, error), path, error);

  games = mt_game_catalog_list (catalog);
  return (MtGame *) mt_named_look_up (
      games, id, _ ("There is no game “{typed}”. The games are: {known}."), error);
}

static void
fault_free (gpointer data)
{
  MtGameFault *fault = data;

  g_free (fault->file);
  g_free (fault->message);
  g_free (fault);
}

static void
survey (MtGameCatalog *catalog, GPtrArray *games, GPtrArray *faults)
{
  g_autoptr (MtGameFolder) folder = open_own_folder ();
  const GPtrArray *paths = mt_game_folder_list (folder);

  MT_EACH (const char, path, paths)
    {
      g_autoptr (GError) error = NULL;
      MtGame *game = load_own (catalog, folder, path, &error);
      MtGameFault fault;

      if (game != NULL && mt_game_folder_find (folder, game->id) == path)
        {
          g_ptr_array_add (games, game);
          continue;
        }
      fault.file = g_filename_display_basename (path);
      fault.message = game == NULL
                          ? g_utf8_make_valid (error->message, -1)
                          : g_strdup_printf (_ ("id: Another file already has “%s”."), game->id);
      g_ptr_array_add (faults, g_memdup2 (&fault, sizeof fault));
    }
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(const MtGame *const *) a)->label, (*(const MtGame *const *) b)->label);
}

GPtrArray *
mt_game_catalog_list (MtGameCatalog *catalog)
{
  g_auto (GStrv) shipped = mt_game_files_list_shipped ();
  g_autoptr (GPtrArray) faults = g_ptr_array_new_with_free_func (fault_free);
  GPtrArray *games = g_ptr_array_new ();

  for (char **id = shipped; *id != NULL; id++)
    {
      MtGame *game = mt_game_catalog_get (catalog, *id, NULL);

      /* A user's game of this id comes with the other files. */
      if (game != NULL && game->source.file == NULL)
        g_ptr_array_add (games, game);
    }
  survey (catalog, games, faults);
  g_ptr_array_sort (games, compare_labels);
  return games;
}

GPtrArray *
mt_game_catalog_list_faults (MtGameCatalog *catalog)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  GPtrArray *faults = g_ptr_array_new_with_free_func (fault_free);

  survey (catalog, games, faults);
  return faults;
}

MtGame *
mt_game_catalog_check (MtGameCatalog *catalog, const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (MtGameFolder) own = open_own_folder ();
  g_autoptr (MtGameFolder) neighbours = mt_game_folder_new (parent, own);

  return blame_file (load (catalog, neighbours, path, error), path, error);
}

static gboolean
copy_file (const char *from, const char *to, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (to);
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = NULL;
  gsize length = 0;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return mt_fail (error, MT_ERROR_STORAGE, _ ("The game cannot be installed: %s"),
                    g_strerror (errno));
  return (g_file_get_contents (from, &text, &length, &cause)
          && g_file_set_contents (to, text, (gssize) length, &cause))
         || mt_fail (error, MT_ERROR_STORAGE, _ ("The game cannot be installed: %s"),
                     cause->message);
}

/* A path in the user's folder that no other game's file has. */
static char *
make_free_path (const char *id)
{
  g_autofree char *folder = mt_game_files_get_folder ();
  char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, id, ".json", NULL);

  for (int number = 2; g_file_test (path, G_FILE_TEST_EXISTS); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s" G_DIR_SEPARATOR_S "%s-%d.json", folder, id, number);
    }
  return path;
}

MtGame *
mt_game_catalog_install (MtGameCatalog *catalog, const char *path, GError **error)
{
  g_autoptr (MtGameFolder) folder = open_own_folder ();
  MtGame *game = blame_file (load_own (catalog, folder, path, error), path, error);
  g_autofree char *target = game != NULL ? g_strdup (mt_game_folder_find (folder, game->id)) : NULL;

  if (game == NULL)
    return NULL;
  if (target == NULL)
    target = make_free_path (game->id);
  return copy_file (path, target, error) ? game : NULL;
}

MtGame *
mt_game_catalog_find_update (MtGameCatalog *catalog, const MtGame *game)
{
  MtGame *installed =
      game->source.file != NULL ? mt_game_catalog_get (catalog, game->id, NULL) : NULL;

  return installed != NULL && installed->id == game->id && installed->source.file != NULL
                 && installed->source.file != game->source.file
             ? installed
             : NULL;
}
