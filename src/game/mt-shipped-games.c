#include "game/mt-shipped-games.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/mt-error.h"
#include "game/mt-game-translation.h"
#include "json/mt-json-patch.h"
#include "json/mt-json.h"

#define SHIPPED "/org/mettle/Mettle/games/"
#define ENDING ".json"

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

/* A shipped game knows all of its parent, so nothing gives way. */
static JsonNode *
inherit (JsonNode *tree, GError **error)
{
  const char *id = mt_json_peek_text (tree, "extends");
  g_autoptr (JsonNode) parent = id != NULL ? mt_game_files_read_shipped (id, error) : NULL;
  g_autoptr (JsonNode) patch = mt_json_put (tree, (const char *[]){ "extends", NULL }, NULL);

  if (id == NULL)
    return json_node_ref (tree);
  return parent != NULL ? mt_json_merge (parent, patch) : NULL;
}

JsonNode *
mt_game_files_read_shipped (const char *id, GError **error)
{
  g_autofree char *path = g_strconcat (SHIPPED, id, ENDING, NULL);
  g_autoptr (GBytes) bytes =
      mt_game_is_shipped (id) ? g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL)
                              : NULL;
  g_autoptr (JsonNode) tree = NULL;
  g_autoptr (JsonNode) whole = NULL;

  if (bytes == NULL)
    {
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("There is no game “%s”."), id);
      return NULL;
    }
  tree = mt_json_parse_tree (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
  whole = tree != NULL ? inherit (tree, error) : NULL;
  return whole != NULL ? claim_words (whole, id) : NULL;
}

const char *
mt_game_tree_get_origin (JsonNode *tree)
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
