#include "json/mt-json-guard.h"

#include <glib/gi18n.h>

#include "base/mt-error.h"

/* Longer numbers would wrap around inside json-glib. */
#define MAX_DIGITS 18

/* For a repeated key json-glib searches its object from the start, which takes too long with more
 * keys than this. */
#define MAX_UNCHECKED_KEYS 100

/* Moves @at from a string's opening quote to its closing one. */
static gboolean
skip_string (const char *text, gsize length, gsize *at, GError **error)
{
  for (++*at; *at < length && text[*at] != '"'; ++*at)
    {
      if (text[*at] != '\\')
        continue;
      if (length - *at >= 6 && memcmp (text + *at, "\\u0000", 6) == 0)
        return mt_fail (error, MT_ERROR_INPUT, _ ("The JSON holds a null character."));
      /* Versions of json-glib read other escapes differently, and all cut a text at "\0". */
      if (*at + 1 < length && strchr ("\"\\/bfnrtu", text[*at + 1]) == NULL)
        return mt_fail (error, MT_ERROR_INPUT,
                        _ ("The JSON holds a backslash that starts no escape."));
      ++*at;
    }
  return TRUE;
}

/* @key runs from its opening quote to its colon, in the object that opens at @object. */
static gboolean
check_key (GHashTable *seen, gsize object, const char *key, gsize length, GError **error)
{
  g_autofree char *text = g_strchomp (g_strndup (key, length));

  return g_hash_table_add (seen, g_strdup_printf ("%" G_GSIZE_FORMAT "%s", object, text))
         || mt_fail (error, MT_ERROR_INPUT, _ ("The JSON repeats a key in one object."));
}

gboolean
mt_json_check_shape (const char *text, gsize length, GError **error)
{
  gboolean closed = FALSE;
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gsize starts[MT_JSON_MAX_DEPTH + 1] = { 0 };
  gsize keys[MT_JSON_MAX_DEPTH + 1] = { 0 };
  gsize word = 0; /* where the last string or other mark began */
  int depth = 0;
  int digits = 0;
  int values = 0;

  if (!g_utf8_validate_len (text, length, NULL))
    return mt_fail (error, MT_ERROR_INPUT, _ ("The text is not valid UTF-8."));

  for (gsize at = 0; at < length; at++)
    {
      const char letter = text[at];

      if (g_ascii_isspace (letter))
        continue;
      if (closed || (depth == 0 && letter != '{'))
        return mt_fail (error, MT_ERROR_INPUT, _ ("The JSON must be one object and nothing else."));
      /* json-glib takes single quotes and comments, in which brackets would escape this count. */
      if (letter == '\'' || letter == '/')
        return mt_fail (error, MT_ERROR_INPUT, _ ("JSON has no comments or single quotes."));

      if (letter == ':' && ++keys[depth] > MAX_UNCHECKED_KEYS
          && !check_key (seen, starts[depth], text + word, at - word, error))
        return FALSE;
      word = at;
      if (letter == '"' && !skip_string (text, length, &at, error))
        return FALSE;
      if ((letter == '{' || letter == '[') && ++depth > MT_JSON_MAX_DEPTH)
        return mt_fail (error, MT_ERROR_INPUT, _ ("The JSON is nested more than %d deep."),
                        MT_JSON_MAX_DEPTH);
      if (letter == '{' || letter == '[')
        {
          starts[depth] = at;
          keys[depth] = 0;
        }
      if ((letter == ',' || letter == '{' || letter == '[') && ++values > MT_JSON_MAX_VALUES)
        return mt_fail (error, MT_ERROR_INPUT, _ ("The JSON holds more than %d values."),
                        MT_JSON_MAX_VALUES);
      if (letter == '}' || letter == ']')
        closed = --depth == 0;

      if (letter == '.')
        digits = G_MININT;
      else
        digits = g_ascii_isdigit (letter) ? digits + 1 : 0;
      if (digits > MAX_DIGITS)
        return mt_fail (error, MT_ERROR_INPUT, _ ("The JSON holds a number that is too large."));
    }
  return closed || mt_fail (error, MT_ERROR_INPUT, _ ("The JSON is empty or ends too early."));
}

JsonNode *
mt_json_parse_tree (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new_immutable ();
  g_autoptr (GError) cause = NULL;

  if (!mt_json_check_shape (text, length, error))
    return NULL;
  if (!json_parser_load_from_data (parser, text, (gssize) length, &cause))
    {
      /* json-glib's message may quote half of a UTF-8 character. */
      g_autofree char *message = g_utf8_make_valid (cause->message, -1);

      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("The JSON is not valid: %s"), message);
      return NULL;
    }

  return json_node_ref (json_parser_get_root (parser));
}
