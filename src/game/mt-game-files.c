#include "game/mt-game-files.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"
#include "game/mt-shipped-ids.h"
#include "game/reader/mt-game-reader.h"
#include "json/mt-json-patch.h"

#define ENDING ".json"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_FILES 500
#define MAX_ANCESTORS 10

struct _MtGameFolder
{
  char *path;
  MtGameFolder *fallback;
  GPtrArray *files;  /* NULL until needed */
  GHashTable *index; /* id → one of those */
};

static JsonNode *flatten (MtGameFolder *folder, JsonNode *tree, GPtrArray *heirs, GError **error);

char *
mt_game_files_get_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "mettle", "games", NULL);
}

static gboolean
check_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::type,standard::size",
                                                  G_FILE_QUERY_INFO_NONE, NULL, &cause);

  if (info == NULL)
    return mt_fail (error, MT_ERROR_INPUT, "%s", cause->message);
  /* A pipe or a device could keep the reader waiting for ever. */
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return mt_fail (error, MT_ERROR_INPUT, _ ("This is not a file."));
  return g_file_info_get_size (info) <= MT_MAX_GAME_BYTES
         || mt_fail (error, MT_ERROR_INPUT, _ ("A game file holds at most %d bytes."),
                     MT_MAX_GAME_BYTES);
}

static JsonNode *
parse_file (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = NULL;
  gsize length = 0;
  gsize start = 0;

  if (!check_file (path, error))
    return NULL;
  if (!g_file_get_contents (path, &text, &length, &cause))
    {
      g_set_error_literal (error, MT_ERROR, MT_ERROR_INPUT, cause->message);
      return NULL;
    }
  start = g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  return mt_json_parse_tree (text + start, length - start, error);
}

const char *
mt_game_tree_get_id (JsonNode *tree)
{
  return mt_json_peek_text (tree, "id");
}

MtGameFolder *
mt_game_folder_new (const char *path, MtGameFolder *fallback)
{
  MtGameFolder *folder = g_new0 (MtGameFolder, 1);

  folder->path = g_strdup (path);
  folder->fallback = fallback;
  return folder;
}

void
mt_game_folder_free (MtGameFolder *folder)
{
  g_free (folder->path);
  g_clear_pointer (&folder->files, g_ptr_array_unref);
  g_clear_pointer (&folder->index, g_hash_table_unref);
  g_free (folder);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Of several files with one id, the one that is named for it counts, or else the first. */
static void
index_file (MtGameFolder *folder, const char *path)
{
  g_autoptr (JsonNode) tree = parse_file (path, NULL);
  g_autofree char *stem = g_path_get_basename (path);
  const char *id = mt_game_tree_get_id (tree);

  stem[strlen (stem) - strlen (ENDING)] = '\0';
  if (id == NULL)
    id = stem;
  if (g_str_equal (id, stem) || !g_hash_table_contains (folder->index, id))
    g_hash_table_insert (folder->index, g_strdup (id), (gpointer) path);
}

const GPtrArray *
mt_game_folder_list (MtGameFolder *folder)
{
  g_autoptr (GDir) dir = NULL;
  const char *name = NULL;

  if (folder->files != NULL)
    return folder->files;

  folder->files = g_ptr_array_new_with_free_func (g_free);
  folder->index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  dir = g_dir_open (folder->path, 0, NULL);
  while (dir != NULL && folder->files->len < MAX_FILES && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *lower = g_ascii_strdown (name, -1);

      if (*name != '.' && g_str_has_suffix (lower, ENDING))
        g_ptr_array_add (folder->files, g_build_filename (folder->path, name, NULL));
    }
  g_ptr_array_sort (folder->files, compare_paths);
  MT_EACH (const char, path, folder->files)
    index_file (folder, path);
  return folder->files;
}

const char *
mt_game_folder_find (MtGameFolder *folder, const char *id)
{
  const char *path = NULL;

  if (folder == NULL)
    return NULL;
  mt_game_folder_list (folder);
  path = g_hash_table_lookup (folder->index, id);
  return path != NULL ? path : mt_game_folder_find (folder->fallback, id);
}

gboolean
mt_game_folder_replaces (MtGameFolder *folder, const char *id)
{
  return !mt_game_id_is_reserved (id) && mt_game_folder_find (folder, id) != NULL;
}

static gboolean
check_lineage (const GPtrArray *heirs, const char *parent, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);

  MT_EACH (const char, heir, heirs)
    if (line->len > 0 || g_str_equal (heir, parent))
      mt_text_append_item (line, " → ", heir);
  if (line->len > 0)
    return mt_fail (error, MT_ERROR_INPUT, _ ("The files extend each other in a cycle: %s → %s."),
                    line->str, parent);
  return heirs->len <= MAX_ANCESTORS
         || mt_fail (error, MT_ERROR_INPUT, _ ("A file can build on at most %d others."),
                     MAX_ANCESTORS);
}

static JsonNode *
read_file (MtGameFolder *folder, const char *path, GPtrArray *heirs, GError **error)
{
  g_autoptr (JsonNode) tree = parse_file (path, error);

  return tree != NULL ? flatten (folder, tree, heirs, error) : NULL;
}

static JsonNode *
read_parent (MtGameFolder *folder, const char *id, GPtrArray *heirs, GError **error)
{
  g_autoptr (JsonNode) tree = NULL;
  g_autoptr (MtGame) game = NULL;
  g_autofree char *name = NULL;
  const char *path = NULL;

  /* A file that extends its own id can only mean the shipped game. */
  if (mt_game_is_shipped (id)
      && (!mt_game_folder_replaces (folder, id) || g_str_equal (heirs->pdata[heirs->len - 1], id)))
    return mt_game_files_read_shipped (id, error);
  if (!check_lineage (heirs, id, error))
    return NULL;
  path = mt_game_folder_find (folder, id);
  if (path == NULL)
    {
      g_autofree char *shown = g_utf8_make_valid (id, -1);

      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("No game “%s” is installed."), shown);
      return NULL;
    }

  tree = read_file (folder, path, heirs, error);
  game = tree != NULL ? mt_game_read_tree (tree, error) : NULL;
  name = g_filename_display_basename (path);
  if (game != NULL)
    return g_steal_pointer (&tree);
  g_prefix_error (error, "%s: ", name);
  return NULL;
}

/* Checks the keys that a file which extends another cannot inherit. Its other keys are checked
 * after the merge. */
static gboolean
check_heir (JsonNode *tree, GError **error)
{
  g_autoptr (JsonNode) head = mt_json_diff (tree, tree);
  g_autoptr (MtJson) json = NULL;

  for (const char *const *key = (const char *[]){ "id", "extends", NULL }; *key != NULL; key++)
    {
      const char *path[] = { *key, NULL };
      g_autoptr (JsonNode) earlier = head;

      head = mt_json_put (earlier, path, mt_json_descend (tree, path));
    }
  json = mt_json_new (head);
  mt_read_game_id (mt_json_get_root (json));
  mt_json_require_text (mt_json_get_root (json), "extends");
  return mt_json_finish (json, error);
}

/* @heirs are the ids of the files that are waiting for this one. */
static JsonNode *
flatten (MtGameFolder *folder, JsonNode *tree, GPtrArray *heirs, GError **error)
{
  static const char *const extends[] = { "extends", NULL };
  static const char *const label[] = { "label", NULL };
  g_autoptr (JsonNode) parent = NULL;
  g_autoptr (JsonNode) renamed = NULL;
  g_autoptr (JsonNode) patch = NULL;
  g_autoptr (JsonNode) base = NULL;

  if (mt_json_descend (tree, extends) == NULL)
    return json_node_ref (tree);
  if (!check_heir (tree, error))
    return NULL;

  g_ptr_array_add (heirs, (gpointer) g_intern_string (mt_game_tree_get_id (tree)));
  parent = read_parent (folder, mt_json_peek_text (tree, "extends"), heirs, error);
  if (parent == NULL)
    {
      g_prefix_error (error, "extends: ");
      return NULL;
    }
  /* Two games of one label could not be told apart. */
  renamed = mt_json_put (parent, label, mt_json_descend (tree, (const char *[]){ "id", NULL }));
  patch = mt_json_put (tree, extends, NULL);
  base = mt_game_tree_make_way (renamed, patch);
  return mt_json_merge (base, patch);
}

JsonNode *
mt_game_folder_read (MtGameFolder *folder, const char *path, GError **error)
{
  g_autoptr (GPtrArray) heirs = g_ptr_array_new ();
  g_autoptr (JsonNode) tree = read_file (folder, path, heirs, error);
  g_autoptr (MtGame) game = tree != NULL ? mt_game_read_tree (tree, error) : NULL;

  return game != NULL ? g_steal_pointer (&tree) : NULL;
}
