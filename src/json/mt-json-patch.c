#include "json/mt-json-patch.h"

#include "json/mt-json.h"

static gboolean
is_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node);
}

static JsonNode *
get_member (JsonNode *node, const char *key)
{
  return is_object (node) ? json_object_get_member (json_node_get_object (node), key) : NULL;
}

static GList *
list_keys (JsonNode *node)
{
  return is_object (node) ? json_object_get_members (json_node_get_object (node)) : NULL;
}

static JsonNode *
object_new (void)
{
  g_autoptr (JsonObject) object = json_object_new ();

  return json_node_init_object (json_node_alloc (), object);
}

/* Takes @value. With NULL it adds nothing. */
static void
add_member (JsonNode *node, const char *key, JsonNode *value)
{
  if (value != NULL)
    json_object_set_member (json_node_get_object (node), key, value);
}

static JsonNode *
ref_node_or_null (JsonNode *node)
{
  return node != NULL ? json_node_ref (node) : NULL;
}

JsonNode *
mt_json_merge (JsonNode *tree, JsonNode *patch)
{
  g_autoptr (GList) old_keys = list_keys (tree);
  g_autoptr (GList) new_keys = list_keys (patch);
  JsonNode *merged = NULL;

  if (patch == NULL)
    return ref_node_or_null (tree);
  if (!is_object (patch))
    return JSON_NODE_HOLDS_NULL (patch) ? NULL : ref_node_or_null (patch);

  merged = object_new ();
  for (const GList *key = old_keys; key != NULL; key = key->next)
    add_member (merged, key->data,
                mt_json_merge (get_member (tree, key->data), get_member (patch, key->data)));
  for (const GList *key = new_keys; key != NULL; key = key->next)
    if (get_member (tree, key->data) == NULL)
      add_member (merged, key->data, mt_json_merge (NULL, get_member (patch, key->data)));
  return merged;
}

/* NULL if nothing differs. */
static JsonNode *
diff_member (JsonNode *from, JsonNode *to)
{
  g_autoptr (JsonNode) patch = NULL;

  if (!is_object (to))
    return from != NULL && json_node_equal (from, to) ? NULL : ref_node_or_null (to);

  patch = mt_json_diff (from, to);
  return json_object_get_size (json_node_get_object (patch)) > 0
                 || (from != NULL && !is_object (from))
             ? g_steal_pointer (&patch)
             : NULL;
}

JsonNode *
mt_json_diff (JsonNode *from, JsonNode *to)
{
  g_autoptr (GList) old_keys = list_keys (from);
  g_autoptr (GList) new_keys = list_keys (to);
  JsonNode *patch = object_new ();

  for (const GList *key = new_keys; key != NULL; key = key->next)
    add_member (patch, key->data,
                diff_member (get_member (from, key->data), get_member (to, key->data)));
  for (const GList *key = old_keys; key != NULL; key = key->next)
    if (get_member (to, key->data) == NULL)
      add_member (patch, key->data, json_node_new (JSON_NODE_NULL));
  return patch;
}

JsonNode *
mt_json_descend (JsonNode *tree, const char *const *path)
{
  return *path != NULL ? mt_json_descend (get_member (tree, *path), path + 1) : tree;
}

JsonNode *
mt_json_put (JsonNode *tree, const char *const *path, JsonNode *value)
{
  g_autoptr (GList) keys = list_keys (tree);
  JsonNode *changed = NULL;

  if (*path == NULL)
    return ref_node_or_null (value);
  if (value == NULL && get_member (tree, *path) == NULL)
    return ref_node_or_null (tree);

  if (get_member (tree, *path) == NULL)
    keys = g_list_append (keys, (gpointer) *path);
  changed = object_new ();
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      JsonNode *member = get_member (tree, key->data);

      add_member (changed, key->data,
                  g_str_equal (key->data, *path) ? mt_json_put (member, path + 1, value)
                                                 : ref_node_or_null (member));
    }
  return changed;
}

static void append_node (GString *text, JsonNode *node);

static void
append_object (GString *text, JsonNode *node)
{
  g_autoptr (GList) keys = list_keys (node);

  g_string_append_c (text, '{');
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      g_string_append (text, key != keys ? "," : "");
      mt_json_append_text (text, key->data);
      g_string_append_c (text, ':');
      append_node (text, get_member (node, key->data));
    }
  g_string_append_c (text, '}');
}

static void
append_list (GString *text, JsonArray *list)
{
  g_string_append_c (text, '[');
  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      g_string_append (text, i > 0 ? "," : "");
      append_node (text, json_array_get_element (list, i));
    }
  g_string_append_c (text, ']');
}

static void
append_node (GString *text, JsonNode *node)
{
  if (is_object (node))
    append_object (text, node);
  else if (JSON_NODE_HOLDS_ARRAY (node))
    append_list (text, json_node_get_array (node));
  else if (json_node_get_value_type (node) == G_TYPE_STRING)
    mt_json_append_text (text, json_node_get_string (node));
  else
    {
      g_autofree char *plain = json_to_string (node, FALSE);

      g_string_append (text, plain);
    }
}

char *
mt_json_format (JsonNode *tree)
{
  GString *text = g_string_new (NULL);

  append_node (text, tree);
  return g_string_free (text, FALSE);
}

const char *
mt_json_peek_text (JsonNode *tree, const char *key)
{
  JsonNode *node = get_member (tree, key);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : NULL;
}
