#include "base/mt-free-name.h"

#include "base/mt-each.h"
#include "base/mt-text.h"

/* The number of which @text is the plain digits, or else 0. */
static guint64
read_number (const char *text)
{
  return *text != '0' && text[strspn (text, "0123456789")] == '\0'
             ? g_ascii_strtoull (text, NULL, 10)
             : 0;
}

char *
mt_make_free_name (const char *stem, int first, const GPtrArray *taken)
{
  g_autofree char *spaced = g_strconcat (stem, " ", NULL);
  g_autofree char *prefix = mt_text_fold (spaced);
  const gsize length = strlen (prefix);
  /* There is one more of these than of names, so one stays free. */
  g_autofree gboolean *is_used = g_new0 (gboolean, taken->len + 1);
  int offset = 0;

  MT_EACH (const char, name, taken)
    {
      const guint64 number = strncmp (name, prefix, length) == 0 ? read_number (name + length) : 0;

      if (number >= (guint64) first && number - first < taken->len)
        is_used[number - first] = TRUE;
    }
  while (is_used[offset])
    offset++;
  return g_strdup_printf ("%s%d", spaced, first + offset);
}
