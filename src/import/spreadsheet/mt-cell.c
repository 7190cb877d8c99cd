#include "import/spreadsheet/mt-cell.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"

#define MAX_DIGITS 6

/* Takes off white space, and makes full-width digits plain. */
static char *
simplify (const char *text)
{
  return g_strstrip (g_str_is_ascii (text) ? g_ascii_strdown (text, -1) : mt_text_fold (text));
}

const char *
mt_cell_unguard (const char *text)
{
  return text[0] == '\'' && text[1] != '\0' && strchr ("=+-@\t\r\n'", text[1]) != NULL ? text + 1
                                                                                       : text;
}

gboolean
mt_cell_is_void (const char *text)
{
  static const char *const words[] = { "", "-", "--", "–", "—", "n/a", "na", "null", NULL };
  g_autofree char *plain = simplify (text);

  return g_strv_contains (words, plain);
}

static gboolean
read_dots (const char *text, int *count)
{
  *count = 0;
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar dot = g_utf8_get_char (at);

      if (g_utf8_strchr ("●•⬤⚫◉■◆★*", -1, dot) != NULL)
        ++*count;
      /* The last is the selector that makes an emoji of a circle. */
      else if (g_utf8_strchr ("○◦◯⚪□◇☆ \uFE0F", -1, dot) == NULL && (dot != 'o' || *count == 0))
        return FALSE;
    }
  return *text != '\0';
}

/* Returns what follows the number and any spaces, or NULL. */
static const char *
read_whole (const char *text, int *value)
{
  const gsize digits = strspn (text, "0123456789");
  const char *rest = text + digits;
  const gsize zeros = *rest == '.' || *rest == ',' ? strspn (rest + 1, "0") : 0;

  /* 1.000 may be one or a thousand. */
  if (digits == 0 || digits > MAX_DIGITS || zeros == 3)
    return NULL;
  *value = (int) g_ascii_strtoll (text, NULL, 10);
  rest += zeros > 0 ? zeros + 1 : 0;
  return rest + strspn (rest, " ");
}

gboolean
mt_cell_read_number (const char *text, MtCellNumber *number)
{
  g_autofree char *plain = simplify (text);
  const char *rest = NULL;

  *number = (MtCellNumber){ .out_of = -1, .is_signed = *plain == '+' };
  rest = read_whole (plain + number->is_signed, &number->value);
  if (rest == NULL && g_str_has_suffix (plain, ")"))
    plain[strcspn (plain, "(")] = '\0';
  if (rest == NULL)
    return read_dots (plain, &number->value);
  if (*rest == '/')
    rest = read_whole (rest + 1 + strspn (rest + 1, " "), &number->out_of);
  return rest != NULL
         && (*rest == '\0' || (*rest == '(' && strchr (rest, ')') == rest + strlen (rest) - 1));
}

char *
mt_cell_get_aside (const char *text)
{
  const char *start = strchr (text, '(');
  const char *end = strrchr (text, ')');

  return start != NULL && end != NULL && end > start
             ? g_strstrip (g_strndup (start + 1, end - start - 1))
             : NULL;
}

gboolean
mt_cell_read_leading_number (const char *text, int *value)
{
  g_autofree char *plain = simplify (text);
  const char *rest = read_whole (plain, value);

  return rest != NULL
         && (*rest == '(' || (rest[-1] == ' ' && g_unichar_isalpha (g_utf8_get_char (rest))));
}

gboolean
mt_cell_read_flag (const char *text, int *flag)
{
  static const char *const yes[] = { "yes", "y",  "true", "x",    "✓",         "✔",
                                     "ja",  "sí", "oui",  "wahr", "verdadero", NULL };
  static const char *const no[] = { "no", "n", "false", "nein", "non", "falsch", "falso", NULL };
  g_autofree char *plain = simplify (text);
  g_autofree char *own_yes = simplify (_ ("Yes"));
  g_autofree char *own_no = simplify (_ ("No"));
  MtCellNumber number;

  if (g_strv_contains (yes, plain) || g_str_equal (plain, own_yes))
    *flag = TRUE;
  else if (g_strv_contains (no, plain) || g_str_equal (plain, own_no))
    *flag = FALSE;
  else if (mt_cell_read_number (text, &number) && number.value <= 1)
    *flag = number.value;
  else
    return FALSE;
  return TRUE;
}
