#include "base/mt-wrap-mode.h"

#define MAX_WORD_LENGTH 1000

PangoWrapMode
mt_wrap_mode_for_text (const char *text)
{
  const int length = (int) g_utf8_strlen (text, -1);
  g_autofree PangoLogAttr *places = NULL;
  int word_start = 0;

  if (length <= MAX_WORD_LENGTH)
    return PANGO_WRAP_WORD_CHAR;

  places = g_new0 (PangoLogAttr, length + 1);
  pango_default_break (text, -1, NULL, places, length + 1);
  for (int i = 0; i < length; i++)
    {
      if (places[i].is_line_break)
        word_start = i;
      else if (i - word_start >= MAX_WORD_LENGTH)
        return PANGO_WRAP_CHAR;
    }
  return PANGO_WRAP_WORD_CHAR;
}
