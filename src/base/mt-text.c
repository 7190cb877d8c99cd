#include "config.h"

#include "base/mt-text.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "base/mt-error.h"
#include "base/mt-folders.h"

void
mt_text_init_locale (void)
{
  g_autofree char *folder = mt_find_locale_folder ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

gboolean
mt_text_is_empty (const char *text)
{
  return text == NULL || *text == '\0';
}

char *
mt_text_fold (const char *text)
{
  g_autofree char *valid = NULL;
  g_autofree char *folded = NULL;

  /* The same result, without Unicode's tables. */
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  valid = g_utf8_make_valid (text, -1);
  folded = g_utf8_casefold (valid, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL_COMPOSE);
}

char *
mt_text_to_id (const char *text)
{
  g_autofree char *folded = mt_text_fold (text);
  GString *id = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar letter = g_utf8_get_char (at);

      if (g_unichar_isalnum (letter) || g_unichar_ismark (letter))
        {
          if (gap && id->len > 0)
            g_string_append_c (id, '-');
          g_string_append_unichar (id, letter);
          gap = FALSE;
        }
      else if (letter != '\'' && letter != 0x2019)
        gap = TRUE;
    }
  return g_string_free (id, FALSE);
}

char *
mt_text_to_key (const char *text)
{
  g_autofree char *id = mt_text_to_id (text);

  return *id != '\0' ? g_steal_pointer (&id) : g_strstrip (mt_text_fold (text));
}

static gboolean
check_text (const char *text, int max_length, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL))
    return mt_fail (error, MT_ERROR_INPUT, _ ("The text is not valid UTF-8."));
  if (g_utf8_strlen (text, -1) > max_length)
    {
      g_autofree char *start = g_utf8_substring (text, 0, 20);

      return mt_fail (error, MT_ERROR_INPUT, _ ("“%s…” is too long: the limit is %d characters."),
                      start, max_length);
    }
  return TRUE;
}

char *
mt_text_clean_line (const char *text, int max_length, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean gap = FALSE;

  if (!check_text (text, G_MAXINT, error))
    return NULL;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar letter = g_utf8_get_char (at);

      if (g_unichar_isspace (letter) || g_unichar_iscntrl (letter))
        {
          gap = line->len > 0;
          continue;
        }
      if (gap)
        g_string_append_c (line, ' ');
      g_string_append_unichar (line, letter);
      gap = FALSE;
    }
  return check_text (line->str, max_length, error) ? g_strdup (line->str) : NULL;
}

char *
mt_text_clean_name (const char *text, GError **error)
{
  g_autofree char *name = mt_text_clean_line (text, MT_MAX_NAME_LENGTH, error);

  if (name != NULL && *name == '\0')
    {
      g_set_error (error, MT_ERROR, MT_ERROR_INPUT, _ ("A name cannot be empty."));
      return NULL;
    }
  return g_steal_pointer (&name);
}

char *
mt_text_make_stem (const char *name)
{
  const glong room = MT_MAX_NAME_LENGTH - (glong) strlen (" 999999");

  return g_strchomp (g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), room)));
}

gboolean
mt_text_check_prose (const char *text, GError **error)
{
  return check_text (text, MT_MAX_PROSE_LENGTH, error);
}

gboolean
mt_text_parse_int (const char *text, int min, int max, int *number, GError **error)
{
  g_autofree char *shown = g_strstrip (g_utf8_make_valid (text, -1));
  g_autoptr (GString) digits = g_string_new (shown);
  gint64 value = 0;

  g_string_replace (digits, "−", "-", 1);
  if (!g_ascii_string_to_signed (digits->str, 10, min, max, &value, NULL))
    return mt_fail (error, MT_ERROR_INPUT, _ ("“%s” is not a whole number from %d to %d."), shown,
                    min, max);
  *number = (int) value;
  return TRUE;
}

char *
mt_text_signed (int number)
{
  return g_strdup_printf ("%s%d", number < 0 ? "−" : "+", ABS (number));
}

char *
mt_text_expand (const char *pattern, MtPlaceholderFunc fill, gconstpointer data)
{
  GString *text = g_string_new (NULL);

  for (const char *at = pattern; *at != '\0'; at++)
    {
      const char *end = *at == '{' ? strchr (at, '}') : NULL;
      g_autofree char *name = end != NULL ? g_strndup (at + 1, end - at - 1) : NULL;
      g_autofree char *filling = name != NULL ? fill (name, data) : NULL;

      if (filling == NULL)
        {
          g_string_append_c (text, *at);
          continue;
        }
      g_string_append (text, filling);
      at = end;
    }
  return g_string_free (text, FALSE);
}

static char *
fill_from_table (const char *name, gconstpointer table)
{
  const char *filling = g_hash_table_lookup ((GHashTable *) table, name);

  return filling != NULL ? g_utf8_make_valid (filling, -1) : NULL;
}

char *
mt_text_fill (const char *pattern, ...)
{
  g_autoptr (GHashTable) table = g_hash_table_new (g_str_hash, g_str_equal);
  va_list pairs;

  va_start (pairs, pattern);
  for (char *name = va_arg (pairs, char *); name != NULL; name = va_arg (pairs, char *))
    g_hash_table_insert (table, name, va_arg (pairs, char *));
  va_end (pairs);
  return mt_text_expand (pattern, fill_from_table, table);
}

void
mt_text_append_item (GString *list, const char *separator, const char *item)
{
  if (list->len > 0)
    g_string_append (list, separator);
  g_string_append (list, item);
}

gboolean
mt_text_list_has (const char *const *list, const char *item)
{
  return list != NULL && item != NULL && g_strv_contains (list, item);
}

char *
mt_text_split_rating (const char *text, int *rating)
{
  g_auto (GStrv) parts = g_regex_split_simple ("(?<=\\S):?\\s+([0-9]{1,6})\\s*$", text, 0, 0);

  if (parts[0] != NULL && parts[1] != NULL)
    *rating = (int) g_ascii_strtoll (parts[1], NULL, 10);
  return g_strstrip (g_strdup (parts[0] != NULL ? parts[0] : ""));
}
