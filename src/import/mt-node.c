#include "import/mt-node.h"

#include "base/mt-text.h"

#define ESCAPE_LENGTH 6

/* The UTF-16 unit that an escape at @at stands for, or -1. */
static int
read_escape (const char *at)
{
  int unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return -1;
  for (int i = 2; i < ESCAPE_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }
  return unit;
}

void
mt_node_mend_escapes (char *json)
{
  static const char replacement[ESCAPE_LENGTH] = { '\\', 'u', 'f', 'f', 'f', 'd' };

  for (char *at = strchr (json, '\\'); at != NULL && at[1] != '\0'; at = strchr (at + 2, '\\'))
    {
      const int unit = read_escape (at);
      const int half = unit & 0xfc00;

      if (half == 0xd800 && (read_escape (at + ESCAPE_LENGTH) & 0xfc00) == 0xdc00)
        at += ESCAPE_LENGTH;
      else if (unit == 0 || half == 0xd800 || half == 0xdc00)
        memcpy (at, replacement, sizeof replacement);
    }
}

JsonNode *
mt_node_get (JsonNode *node, const char *path)
{
  while (node != NULL && *path != '\0')
    {
      const gsize length = strcspn (path, ".");
      g_autofree char *key = g_strndup (path, length);

      node = JSON_NODE_HOLDS_OBJECT (node)
                 ? json_object_get_member (json_node_get_object (node), key)
                 : NULL;
      path += length + (path[length] == '.');
    }
  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

const char *
mt_node_get_text (JsonNode *node, const char *path)
{
  JsonNode *found = mt_node_get (node, path);

  return found != NULL && json_node_get_value_type (found) == G_TYPE_STRING
                 && g_utf8_validate (json_node_get_string (found), -1, NULL)
             ? json_node_get_string (found)
             : "";
}

const char *
mt_node_get_keyword (JsonNode *node, const char *path)
{
  g_autofree char *keyword = mt_text_to_key (mt_node_get_text (node, path));

  return g_intern_string (keyword);
}

gboolean
mt_node_is (JsonNode *node, const char *path, const char *text)
{
  g_autofree char *found = mt_text_to_key (mt_node_get_text (node, path));
  g_autofree char *wanted = mt_text_to_key (text);

  return g_str_equal (found, wanted);
}

double
mt_node_get_number (JsonNode *node, const char *path, double fallback)
{
  JsonNode *found = mt_node_get (node, path);
  const char *text = mt_node_get_text (found, "");
  char *end = NULL;
  double number = NAN;

  if (found == NULL || !JSON_NODE_HOLDS_VALUE (found))
    return fallback;

  if (json_node_get_value_type (found) != G_TYPE_STRING)
    number = json_node_get_double (found);
  else
    number = g_ascii_strtod (text, &end);
  return isfinite (number) && (end == NULL || (end != text && end[strspn (end, " ")] == '\0'))
             ? number
             : fallback;
}

gboolean
mt_node_get_flag (JsonNode *node, const char *path)
{
  return mt_node_get_number (node, path, 0) != 0;
}

GPtrArray *
mt_node_list (JsonNode *node, const char *path)
{
  JsonNode *found = mt_node_get (node, path);
  GPtrArray *list = g_ptr_array_new ();
  g_autoptr (GList) members = NULL;

  if (found != NULL && JSON_NODE_HOLDS_ARRAY (found))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (found)); i++)
      g_ptr_array_add (list, json_array_get_element (json_node_get_array (found), i));

  if (found != NULL && JSON_NODE_HOLDS_OBJECT (found))
    members = json_object_get_values (json_node_get_object (found));
  for (const GList *member = members; member != NULL; member = member->next)
    g_ptr_array_add (list, member->data);
  return list;
}

GList *
mt_node_list_keys (JsonNode *node, const char *path)
{
  JsonNode *found = mt_node_get (node, path);

  return found != NULL && JSON_NODE_HOLDS_OBJECT (found)
             ? json_object_get_members (json_node_get_object (found))
             : NULL;
}

gboolean
mt_node_has (JsonNode *node, const char *path, const char *text)
{
  g_autoptr (GPtrArray) members = mt_node_list (node, path);

  for (guint i = 0; i < members->len; i++)
    if (mt_node_is (members->pdata[i], "", text))
      return TRUE;
  return mt_node_get_flag (mt_node_get (node, path), text);
}
