#include "json/mt-json.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-spelling.h"
#include "json/mt-json-pieces.h"

/* The nearest match is looked for among at most this many keys. */
#define MAX_UNKNOWN_KEYS 20

struct _MtJson
{
  JsonNode *tree;
  GPtrArray *objects; /* of MtJsonObject, the root first */
  GPtrArray *lists;   /* of GPtrArray, handed out by getters */
  GError *fault;
  const char *text; /* if the tree is only its outline */
  gsize length;
  GError *syntax_error; /* in a piece */
  int kept;             /* how many objects have is_kept */
};

struct _MtJsonObject
{
  MtJson *json;
  JsonObject *members; /* NULL if the object is missing */
  gboolean has_lists_in_pieces;
  gboolean is_kept; /* after its visit, for its unknown keys */
  char *name;
  char *path;
  GHashTable *asked; /* the keys that getters looked for, whether or not they are there */
};

static void
object_free (gpointer data)
{
  MtJsonObject *object = data;

  g_clear_pointer (&object->members, json_object_unref);
  g_hash_table_unref (object->asked);
  g_free (object->name);
  g_free (object->path);
  g_free (object);
}

char *
mt_json_make_path (const MtJsonObject *object, const char *key)
{
  return *object->path == '\0' ? g_strdup (key) : g_strconcat (object->path, ".", key, NULL);
}

static MtJsonObject *
object_new (MtJson *json, const MtJsonObject *parent, const char *name, JsonObject *members)
{
  MtJsonObject *object = g_new0 (MtJsonObject, 1);

  object->json = json;
  object->members = members != NULL ? json_object_ref (members) : NULL;
  object->name = g_strdup (name);
  object->path = parent != NULL ? mt_json_make_path (parent, name) : g_strdup ("");
  object->asked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_ptr_array_add (json->objects, object);
  return object;
}

static GPtrArray *
list_new (MtJson *json)
{
  GPtrArray *list = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  g_ptr_array_add (json->lists, list);
  return list;
}

MtJson *
mt_json_new (JsonNode *tree)
{
  MtJson *json = g_new0 (MtJson, 1);

  json->tree = json_node_ref (tree);
  json->objects = g_ptr_array_new_with_free_func (object_free);
  json->lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  object_new (json, NULL, "", json_node_get_object (tree));
  return json;
}

MtJson *
mt_json_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonNode) tree = mt_json_parse_tree (text, length, error);

  return tree != NULL ? mt_json_new (tree) : NULL;
}

MtJson *
mt_json_parse_lazily (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonNode) outline = mt_json_parse_outline (text, length, error);
  MtJson *json = NULL;

  if (outline == NULL)
    return NULL;
  json = mt_json_new (outline);
  json->text = text;
  json->length = length;
  return json;
}

MtJson *
mt_json_parse_resource (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);

  if (bytes == NULL)
    return NULL;
  return mt_json_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

void
mt_json_free (MtJson *json)
{
  g_ptr_array_unref (json->lists);
  g_ptr_array_unref (json->objects);
  json_node_unref (json->tree);
  g_clear_error (&json->fault);
  g_clear_error (&json->syntax_error);
  g_free (json);
}

MtJsonObject *
mt_json_get_root (MtJson *json)
{
  return g_ptr_array_index (json->objects, 0);
}

MtJsonObject *
mt_json_get_top (const MtJsonObject *object)
{
  return mt_json_get_root (object->json);
}

JsonNode *
mt_json_get_root_node (MtJson *json)
{
  return json->tree;
}

static JsonNode *
peek_member (const MtJsonObject *object, const char *key)
{
  return object->members != NULL ? json_object_get_member (object->members, key) : NULL;
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
report_unknown (MtJsonObject *object, const char *key)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *listed = NULL;
  const char *nearest = NULL;
  GHashTableIter each;
  gpointer asked = NULL;

  g_hash_table_iter_init (&each, object->asked);
  while (g_hash_table_iter_next (&each, &asked, NULL))
    g_ptr_array_add (known, asked);
  g_ptr_array_sort (known, compare_keys);
  listed = g_strjoinv (", ", (char **) known->pdata);
  nearest = mt_spelling_find_nearest (key, known);

  if (nearest != NULL && peek_member (object, nearest) == NULL)
    g_clear_error (&object->json->fault);
  if (nearest != NULL)
    mt_json_fault (object, key, _ ("There is no such key. Did you mean “%s”?"), nearest);
  else if (known->len > 0)
    mt_json_fault (object, key, _ ("There is no such key. The keys here are: %s."), listed);
  else
    mt_json_fault (object, key, _ ("There is no such key."));
}

gboolean
mt_json_finish (MtJson *json, GError **error)
{
  int unknown = 0;

  if (json->syntax_error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&json->syntax_error));
      return FALSE;
    }

  MT_EACH (MtJsonObject, object, json->objects)
    for (const char *const *key = mt_json_get_keys (object); *key != NULL; key++)
      if (!g_hash_table_contains (object->asked, *key) && unknown++ < MAX_UNKNOWN_KEYS)
        report_unknown (object, *key);

  if (json->fault == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&json->fault));
  return FALSE;
}

void
mt_json_fault (MtJsonObject *object, const char *key, const char *format, ...)
{
  g_autofree char *cause = NULL;
  g_autofree char *path = NULL;
  g_autofree char *shown = NULL;
  va_list arguments;

  if (object->json->fault != NULL)
    return;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  path = key != NULL ? mt_json_make_path (object, key) : g_strdup (object->path);
  shown = g_utf8_make_valid (path, -1);
  g_set_error (&object->json->fault, MT_ERROR, MT_ERROR_INPUT, "%s: %s", shown, cause);
}

gboolean
mt_json_is_valid (const MtJsonObject *object)
{
  return object->json->fault == NULL;
}

const char *
mt_json_get_name (const MtJsonObject *object)
{
  return object->name;
}

const char *const *
mt_json_get_keys (MtJsonObject *object)
{
  g_autoptr (GList) keys =
      object->members != NULL ? json_object_get_members (object->members) : NULL;
  GPtrArray *list = list_new (object->json);

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      if (g_utf8_validate (key->data, -1, NULL))
        g_ptr_array_add (list, key->data);
      else
        mt_json_fault (object, key->data, _ ("The text is not valid UTF-8."));
    }
  return (const char *const *) list->pdata;
}

/* The value at @key if it has the @type, or else NULL. A value of another type records @complaint
 * as a fault. */
static JsonNode *
get_typed_member (MtJsonObject *object, const char *key, GType type, const char *complaint)
{
  JsonNode *node = peek_member (object, key);

  g_hash_table_add (object->asked, g_strdup (key));
  if (node == NULL)
    return NULL;
  if (json_node_get_value_type (node) == type)
    return node;
  mt_json_fault (object, key, "%s", complaint);
  return NULL;
}

gboolean
mt_json_has (const MtJsonObject *object, const char *key)
{
  if (peek_member (object, key) != NULL)
    return TRUE;
  g_hash_table_add (object->asked, g_strdup (key));
  return FALSE;
}

static gboolean
is_text (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
         && g_utf8_validate (json_node_get_string (node), -1, NULL);
}

gboolean
mt_json_is_text (const MtJsonObject *object, const char *key)
{
  return is_text (peek_member (object, key));
}

static void
require_key (MtJsonObject *object, const char *key)
{
  if (!mt_json_has (object, key))
    mt_json_fault (object, key, _ ("This key is missing."));
}

const char *
mt_json_get_text (MtJsonObject *object, const char *key, const char *fallback)
{
  JsonNode *node = get_typed_member (object, key, G_TYPE_STRING, _ ("This must be text."));

  if (is_text (node))
    return json_node_get_string (node);
  if (node != NULL)
    mt_json_fault (object, key, _ ("The text is not valid UTF-8."));
  return fallback;
}

const char *
mt_json_require_text (MtJsonObject *object, const char *key)
{
  require_key (object, key);
  return mt_json_get_text (object, key, "");
}

static gint64
get_number (MtJsonObject *object, const char *key, gint64 min, gint64 max, gint64 fallback)
{
  JsonNode *node = get_typed_member (object, key, G_TYPE_INT64, _ ("This must be a whole number."));

  if (node == NULL)
    return fallback;
  if (json_node_get_int (node) >= min && json_node_get_int (node) <= max)
    return json_node_get_int (node);

  mt_json_fault (object, key, _ ("This must be from %lld to %lld."), (long long) min,
                 (long long) max);
  return fallback;
}

int
mt_json_get_int (MtJsonObject *object, const char *key, int min, int max, int fallback)
{
  return (int) get_number (object, key, min, max, fallback);
}

gint64
mt_json_require_int64 (MtJsonObject *object, const char *key, gint64 min, gint64 max)
{
  require_key (object, key);
  return get_number (object, key, min, max, min);
}

int
mt_json_require_int (MtJsonObject *object, const char *key, int min, int max)
{
  return (int) mt_json_require_int64 (object, key, min, max);
}

const char *
mt_json_get_text_or_int (MtJsonObject *object, const char *key, int max)
{
  JsonNode *node = peek_member (object, key);
  g_autofree char *digits = NULL;

  if (node == NULL || json_node_get_value_type (node) != G_TYPE_INT64)
    return mt_json_get_text (object, key, NULL);
  digits = g_strdup_printf ("%d", mt_json_get_int (object, key, -max, max, 0));
  return g_intern_string (digits);
}

gboolean
mt_json_get_flag (MtJsonObject *object, const char *key)
{
  JsonNode *node =
      get_typed_member (object, key, G_TYPE_BOOLEAN, _ ("This must be true or false."));

  return node != NULL && json_node_get_boolean (node);
}

void
mt_json_skip (MtJsonObject *object, const char *key)
{
  g_hash_table_add (object->asked, g_strdup (key));
}

int
mt_json_get_choice (MtJsonObject *object, const char *key, const char *const *choices)
{
  const char *value = mt_json_get_text (object, key, choices[0]);
  g_autofree char *listed = NULL;

  for (int i = 0; choices[i] != NULL; i++)
    if (g_str_equal (value, choices[i]))
      return i;

  listed = g_strjoinv (", ", (char **) choices);
  mt_json_fault (object, key, _ ("“%s” is not one of: %s."), value, listed);
  return 0;
}

const char *const *
mt_json_get_texts (MtJsonObject *object, const char *key)
{
  const char *complaint = _ ("This must be a list of texts.");
  JsonNode *node = get_typed_member (object, key, JSON_TYPE_ARRAY, complaint);
  GPtrArray *list = NULL;

  if (node == NULL)
    return NULL;

  list = list_new (object->json);
  for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
    {
      JsonNode *element = json_array_get_element (json_node_get_array (node), i);

      if (is_text (element))
        g_ptr_array_add (list, (gpointer) json_node_get_string (element));
      else
        mt_json_fault (object, key, "%s", complaint);
    }
  return (const char *const *) list->pdata;
}

MtJsonObject *
mt_json_get_object (MtJsonObject *object, const char *key)
{
  JsonNode *node = get_typed_member (object, key, JSON_TYPE_OBJECT, _ ("This must be an object."));
  MtJsonObject *child =
      object_new (object->json, object, key, node != NULL ? json_node_get_object (node) : NULL);

  child->has_lists_in_pieces = object->json->text != NULL && object == mt_json_get_top (object);
  return child;
}

GPtrArray *
mt_json_get_children (MtJsonObject *object, const char *key)
{
  MtJsonObject *parent = mt_json_get_object (object, key);
  GPtrArray *children = list_new (object->json);

  for (const char *const *name = mt_json_get_keys (parent); *name != NULL; name++)
    g_ptr_array_add (children, mt_json_get_object (parent, *name));
  return children;
}

static JsonArray *
get_array (MtJsonObject *object, const char *key)
{
  JsonNode *node =
      get_typed_member (object, key, JSON_TYPE_ARRAY, _ ("This must be a list of objects."));

  return node != NULL ? json_node_get_array (node) : NULL;
}

/* NULL, with a fault, if @element of the list at @key is no object. */
static MtJsonObject *
open_element (MtJsonObject *object, const char *key, guint position, JsonNode *element)
{
  g_autofree char *name = g_strdup_printf ("%s[%u]", key, position);

  if (JSON_NODE_HOLDS_OBJECT (element))
    return object_new (object->json, object, name, json_node_get_object (element));
  mt_json_fault (object, key, _ ("This must be a list of objects."));
  return NULL;
}

GPtrArray *
mt_json_get_list (MtJsonObject *object, const char *key)
{
  JsonArray *array = get_array (object, key);
  GPtrArray *list = list_new (object->json);

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    {
      MtJsonObject *element = open_element (object, key, i, json_array_get_element (array, i));

      if (element != NULL)
        g_ptr_array_add (list, element);
    }
  return list;
}

static gboolean
has_unknown_key (const MtJsonObject *object)
{
  JsonObjectIter each;
  const char *key = NULL;

  if (object->members == NULL)
    return FALSE;
  json_object_iter_init (&each, object->members);
  while (json_object_iter_next (&each, &key, NULL))
    if (!g_hash_table_contains (object->asked, key))
      return TRUE;
  return FALSE;
}

/* Frees the objects from @first on, but for the first few that mt_json_finish() has to report. */
static void
release_objects (MtJson *json, guint first)
{
  for (guint i = json->objects->len; i-- > first;)
    {
      MtJsonObject *object = json->objects->pdata[i];

      if (!object->is_kept && json->kept < MAX_UNKNOWN_KEYS && has_unknown_key (object))
        {
          object->is_kept = TRUE;
          json->kept++;
        }
      if (!object->is_kept)
        g_ptr_array_remove_index (json->objects, i);
    }
}

/* @position counts on from one piece of a list to the next. Returns whether to go on. */
static gboolean
visit_elements (MtJsonObject *object, const char *key, JsonArray *elements, guint *position,
                MtJsonVisitFunc visit, gpointer data)
{
  MtJson *json = object->json;
  gboolean goes_on = TRUE;

  for (guint i = 0; goes_on && i < json_array_get_length (elements); i++, ++*position)
    {
      const guint objects = json->objects->len;
      const guint lists = json->lists->len;
      MtJsonObject *element =
          open_element (object, key, *position, json_array_get_element (elements, i));

      goes_on = element == NULL || visit (element, *position, data);
      g_ptr_array_set_size (json->lists, (int) lists);
      release_objects (json, objects);
    }
  return goes_on;
}

void
mt_json_visit_list (MtJsonObject *object, const char *key, MtJsonVisitFunc visit, gpointer data)
{
  MtJson *json = object->json;
  JsonArray *array = get_array (object, key);
  guint position = 0;

  if (array == NULL)
    return;
  if (!object->has_lists_in_pieces)
    {
      visit_elements (object, key, array, &position, visit, data);
      return;
    }

  for (guint i = 0; json->syntax_error == NULL && i < mt_json_count_pieces (array); i++)
    {
      g_autoptr (JsonArray) piece =
          mt_json_parse_piece (json->text, json->length, array, i, &json->syntax_error);

      if (piece == NULL || !visit_elements (object, key, piece, &position, visit, data))
        return;
    }
}

void
mt_json_append_text (GString *json, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  g_string_append_c (json, '"');
  for (const char *at = valid; *at != '\0'; at++)
    {
      if (*at == '"' || *at == '\\')
        g_string_append_c (json, '\\');
      if ((guchar) *at < ' ')
        g_string_append_printf (json, "\\u%04x", (guint) *at);
      else
        g_string_append_c (json, *at);
    }
  g_string_append_c (json, '"');
}
