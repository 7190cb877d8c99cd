#include "game/mt-game-files.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"
#include "game/mt-game-translation.h"
#include "game/mt-shipped-ids.h"
#include "game/reader/mt-game-reader.h"
#include "json/mt-json-patch.h"

#define SHIPPED "/org/mettle/Mettle/games/"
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

GStrv
mt_game_files_list_shipped (void)
{
  GStrv ids = g_resources_enumerate_children (SHIPPED, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (char **file = ids; *file != NULL; file++)
    (*file)[strlen (*file) - strlen (ENDING)] = '\0';
  return ids;
}

gboolean
mt_game_is_shipped (const char *id)
{
  g_auto (GStrv) ids = mt_game_files_list_shipped ();

  return g_strv_contains ((const char *const *) ids, id);
}

/* @tree with @id before those games whose words it has inherited. */
static JsonNode *
claim_words (JsonNode *tree, const char *id)
{
  static const char *const path[] = { MT_WORDS_FROM, NULL };
  JsonNode *inherited = mt_json_descend (tree, path);
  g_autoptr (JsonArray) games = json_array_new ();
  g_autoptr (JsonNode) list = json_node_init_array (json_node_alloc (), games);

  json_array_add_string_element (games, id);
  for (guint i = 0;
       inherited != NULL && i < json_array_get_length (json_node_get_array (inherited)); i++)
    json_array_add_element (games, json_array_dup_element (json_node_get_array (inherited), i));
  return mt_json_put (tree, path, list);
}

JsonNode *
mt_game_files_read_shipped (const char *id, GError **error)
{
  g_autofree char *path = g_strconcat (SHIPPED, id, ENDING, NULL);
  g_autoptr (GBytes) bytes =
      mt_game_is_shipped (id) ? g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL)
                              : NULL;
  g_autoptr (GPtrArray) heirs = g_ptr_array_new ();
  g_autoptr (JsonNode) tree = NULL;
  g_autoptr (JsonNode) whole = NULL;

  if (bytes == NULL)
    {
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("There is no game “%s”."), id);
      return NULL;
    }
  tree = mt_json_parse_tree (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
  whole = tree != NULL ? flatten (NULL, tree, heirs, error) : NULL;
  return whole != NULL ? claim_words (whole, id) : NULL;
}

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

static const char *
peek_text (JsonNode *tree, const char *key)
{
  JsonNode *node = mt_json_descend (tree, (const char *[]){ key, NULL });

  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : NULL;
}

const char *
mt_game_tree_get_id (JsonNode *tree)
{
  return peek_text (tree, "id");
}

/* The shipped game that @tree is, or most directly builds on; or NULL. */
static const char *
get_origin (JsonNode *tree)
{
  JsonNode *games = mt_json_descend (tree, (const char *[]){ MT_WORDS_FROM, NULL });
  JsonNode *first = games != NULL && JSON_NODE_HOLDS_ARRAY (games)
                            && json_array_get_length (json_node_get_array (games)) > 0
                        ? json_array_get_element (json_node_get_array (games), 0)
                        : NULL;

  return first != NULL && json_node_get_value_type (first) == G_TYPE_STRING
             ? json_node_get_string (first)
             : NULL;
}

static GList *
list_ids (JsonNode *tree, const char *section)
{
  JsonNode *node = mt_json_descend (tree, (const char *[]){ section, NULL });

  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
             ? json_object_get_members (json_node_get_object (node))
             : NULL;
}

static JsonNode *
get_trait (JsonNode *tree, const char *id)
{
  return mt_json_descend (tree, (const char *[]){ "traits", id, NULL });
}

GPtrArray *
mt_game_tree_list_later_traits (JsonNode *tree)
{
  const char *origin = get_origin (tree);
  g_autoptr (GList) ids = list_ids (tree, "traits");
  g_autoptr (JsonNode) shipped = NULL;
  GPtrArray *later = g_ptr_array_new ();

  for (const GList *id = ids; id != NULL; id = id->next)
    {
      if (!mt_game_first_lacked_trait (origin, id->data))
        continue;
      if (shipped == NULL)
        shipped = mt_game_files_read_shipped (origin, NULL);
      if (get_trait (shipped, id->data) != NULL
          && json_node_equal (get_trait (shipped, id->data), get_trait (tree, id->data)))
        g_ptr_array_add (later, (gpointer) g_intern_string (id->data));
    }
  return later;
}

/* The label that @tree gives a trait, as an id; for the caller. */
static char *
get_label_id (JsonNode *tree, const char *id)
{
  const char *label = peek_text (get_trait (tree, id), "label");

  return mt_text_to_id (label != NULL ? label : id);
}

/* Whether @patch has a trait other than @id with @name as its id or label. */
static gboolean
takes_name (JsonNode *patch, const char *id, const char *name)
{
  g_autoptr (GList) others = list_ids (patch, "traits");

  for (const GList *other = others; other != NULL; other = other->next)
    {
      g_autofree char *label = get_label_id (patch, other->data);

      if (!g_str_equal (other->data, id)
          && (g_str_equal (other->data, name) || g_str_equal (label, name)))
        return TRUE;
    }
  return FALSE;
}

/* Leaves the trait @id in *@book only the @keys, or with NULL takes it out. */
static void
strip_trait (JsonNode **book, const char *id, const char *const *keys)
{
  g_autoptr (JsonNode) earlier = *book;
  g_autoptr (JsonNode) trait = NULL;

  for (const char *const *key = keys; key != NULL && *key != NULL; key++)
    {
      const char *path[] = { *key, NULL };
      g_autoptr (JsonNode) so_far = trait;

      trait = mt_json_put (so_far, path, mt_json_descend (get_trait (earlier, id), path));
    }
  *book = mt_json_put (earlier, (const char *[]){ "traits", id, NULL }, trait);
}

static gboolean
fit_together (JsonNode *book, JsonNode *patch)
{
  g_autoptr (JsonNode) tree = mt_json_merge (book, patch);
  g_autoptr (MtGame) game = mt_game_read_tree (tree, NULL);

  return game != NULL;
}

/* Removes from *@book those of the @later traits that @patch clearly replaces with traits of its
 * own. */
static void
strip_namesakes (JsonNode **book, const GPtrArray *later, JsonNode *patch)
{
  MT_EACH (const char, id, later)
    {
      g_autofree char *label = get_label_id (*book, id);

      if (takes_name (patch, id, id)
          || mt_json_descend (patch, (const char *[]){ "pools", id, NULL }) != NULL)
        strip_trait (book, id, NULL);
      else if (takes_name (patch, id, label))
        /* The trait leaves the sheet but stays defined, since the game's formulas may name it. */
        strip_trait (book, id, (const char *[]){ "default", "ceiling", "formula", NULL });
      else if (peek_text (get_trait (patch, id), "group") != NULL)
        strip_trait (book, id, (const char *[]){ "label", NULL });
    }
}

static JsonNode *
make_way_for_traits (JsonNode *book, JsonNode *patch)
{
  g_autoptr (GPtrArray) later = mt_game_tree_list_later_traits (patch != NULL ? book : NULL);
  g_autoptr (JsonNode) rest = json_node_ref (book);
  g_autoptr (JsonNode) bare = NULL;

  strip_namesakes (&rest, later, patch);
  if (later->len == 0 || fit_together (rest, patch))
    return g_steal_pointer (&rest);

  /* What looked like a change to a later trait may be a whole one without a group. */
  bare = json_node_ref (rest);
  MT_EACH (const char, id, later)
    if (get_trait (patch, id) != NULL)
      strip_trait (&bare, id, (const char *[]){ "label", "group", NULL });
  if (fit_together (bare, patch))
    return g_steal_pointer (&bare);

  /* Or the patch takes away something that they need, such as their group. */
  MT_EACH (const char, id, later)
    strip_trait (&bare, id, NULL);
  return fit_together (bare, patch) ? g_steal_pointer (&bare) : g_steal_pointer (&rest);
}

/* Takes the later parts out of *@tree. Adds each to @parts, unless that is NULL, as a patch that
 * would put it back. */
static void
take_later_parts (JsonNode **tree, GPtrArray *parts)
{
  for (const MtLaterPart *later = mt_later_parts; later->section != NULL; later++)
    {
      g_autoptr (JsonNode) whole = json_node_ref (*tree);
      g_autoptr (GList) ids = list_ids (whole, later->section);

      for (const GList *id = ids; id != NULL; id = id->next)
        {
          const char *path[] = { later->section, id->data, NULL };
          g_autoptr (JsonNode) earlier = NULL;

          if (later->id != NULL && !g_str_equal (later->id, id->data))
            continue;
          if (parts != NULL)
            g_ptr_array_add (parts, mt_json_put (NULL, path, mt_json_descend (whole, path)));
          earlier = *tree;
          *tree = mt_json_put (earlier, path, NULL);
        }
    }
}

/* Puts into *@book each of the @parts that still fits with @patch. One may need a part that comes
 * after it, so they are tried until none is taken. */
static void
put_back_parts (JsonNode **book, JsonNode *patch, GPtrArray *parts)
{
  const guint count = parts->len;

  for (guint i = 0; i < parts->len;)
    {
      g_autoptr (JsonNode) tried = mt_json_merge (*book, parts->pdata[i]);

      if (!fit_together (tried, patch))
        i++;
      else
        {
          json_node_unref (*book);
          *book = g_steal_pointer (&tried);
          g_ptr_array_remove_index (parts, i);
        }
    }
  if (parts->len < count)
    put_back_parts (book, patch, parts);
}

JsonNode *
mt_game_tree_make_way (JsonNode *book, JsonNode *patch)
{
  g_autoptr (JsonNode) whole = make_way_for_traits (book, patch);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
  g_autoptr (JsonNode) core = json_node_ref (book);
  g_autoptr (JsonNode) older_patch = NULL;
  g_autoptr (JsonNode) rest = NULL;

  if (patch == NULL || get_origin (book) == NULL || fit_together (whole, patch))
    return g_steal_pointer (&whole);

  /* The patch may take away something that a later part needs, such as a weapon's skill. */
  older_patch = json_node_ref (patch);
  take_later_parts (&older_patch, NULL);
  take_later_parts (&core, parts);
  rest = make_way_for_traits (core, older_patch);
  if (!fit_together (rest, older_patch))
    return g_steal_pointer (&whole);
  put_back_parts (&rest, older_patch, parts);
  return fit_together (rest, patch) ? g_steal_pointer (&rest) : g_steal_pointer (&whole);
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
  parent = read_parent (folder, peek_text (tree, "extends"), heirs, error);
  if (parent == NULL)
    {
      g_prefix_error (error, "extends: ");
      return NULL;
    }
  /* Two games of one label could not be told apart. */
  renamed = mt_json_put (parent, label, mt_json_descend (tree, (const char *[]){ "id", NULL }));
  patch = mt_json_put (tree, extends, NULL);
  /* Shipped games are read without a folder, and always know all their parents' traits. */
  base = folder != NULL ? mt_game_tree_make_way (renamed, patch) : json_node_ref (renamed);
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
