#include "json/mt-json-pieces.h"

/* The depth inside a list that is cut. */
#define LIST_DEPTH 3
#define PIECE_BYTES 16384

/* From a string's opening quote to its closing one, which the guard has seen. */
static const char *
skip_string (const char *at)
{
  for (at++; *at != '"'; at++)
    at += *at == '\\';
  return at;
}

/* Whether the comma at @at stands between two objects, so that no piece is empty and a stray comma
 * stays a mistake. */
static gboolean
is_between_objects (const char *at)
{
  const char *before = at - 1;
  const char *after = at + 1;

  while (g_ascii_isspace (*before))
    before--;
  while (g_ascii_isspace (*after))
    after++;
  return *before == '}' && *after == '{';
}

/* A list that is cut becomes the offsets of its opening bracket, of the commas between its pieces,
 * and of its closing bracket. */
static GString *
write_outline (const char *text, gsize length)
{
  GString *outline = g_string_new (NULL);
  const char *copied = text;
  const char *cut = NULL; /* the latest, while inside such a list */
  int depth = 0;

  for (const char *at = text; at < text + length; at++)
    {
      if (*at == '"')
        at = skip_string (at);
      else if ((*at == '{' || *at == '[') && ++depth == LIST_DEPTH && *at == '[')
        {
          g_string_append_len (outline, copied, at - copied);
          g_string_append_printf (outline, "[%td", at - text);
          cut = at;
        }
      else if (*at == ',' && depth == LIST_DEPTH && cut != NULL && at - cut > PIECE_BYTES
               && is_between_objects (at))
        {
          g_string_append_printf (outline, ",%td", at - text);
          cut = at;
        }
      else if ((*at == '}' || *at == ']') && depth-- == LIST_DEPTH && cut != NULL)
        {
          g_string_append_printf (outline, ",%td", at - text);
          copied = at;
          cut = NULL;
        }
    }
  return g_string_append_len (outline, copied, text + length - copied);
}

/* A mistake in @part is reported as in the whole @text, with the line that it has there. */
static JsonNode *
parse_part (const GString *part, const char *text, gsize length, GError **error)
{
  g_autoptr (GError) in_part = NULL;
  g_autoptr (GError) in_whole = NULL;
  g_autoptr (JsonNode) whole = NULL;
  JsonNode *tree = mt_json_parse_tree (part->str, part->len, &in_part);

  if (tree != NULL)
    return tree;
  whole = mt_json_parse_tree (text, length, &in_whole);
  g_propagate_error (error, g_error_copy (whole == NULL ? in_whole : in_part));
  return NULL;
}

JsonNode *
mt_json_parse_outline (const char *text, gsize length, GError **error)
{
  g_autoptr (GString) outline = NULL;

  if (!mt_json_check_shape (text, length, error))
    return NULL;
  outline = write_outline (text, length);
  return parse_part (outline, text, length, error);
}

guint
mt_json_count_pieces (JsonArray *list)
{
  return json_array_get_length (list) - 1;
}

JsonArray *
mt_json_parse_piece (const char *text, gsize length, JsonArray *list, guint piece, GError **error)
{
  const gint64 start = json_array_get_int_element (list, piece) + 1;
  const gint64 end = json_array_get_int_element (list, piece + 1);
  g_autoptr (GString) part = g_string_new ("{\"piece\":[");
  g_autoptr (JsonNode) tree = NULL;

  g_string_append (g_string_append_len (part, text + start, end - start), "]}");
  tree = parse_part (part, text, length, error);
  return tree != NULL
             ? json_array_ref (json_object_get_array_member (json_node_get_object (tree), "piece"))
             : NULL;
}
