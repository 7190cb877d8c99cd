#include "base/mt-spelling.h"

#include <string.h>

#include "base/mt-each.h"

#define MAX_LENGTH 40

/* The edit distance: how many bytes must be added, dropped, replaced or swapped with the next. */
static int
count_slips (const char *a, int a_length, const char *b, int b_length)
{
  int slips[MAX_LENGTH + 1][MAX_LENGTH + 1];

  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++)
      {
        int least = i + j;

        if (i > 0 && j > 0)
          least = MIN (MIN (slips[i - 1][j], slips[i][j - 1]) + 1,
                       slips[i - 1][j - 1] + (g_ascii_tolower (a[i - 1]) != b[j - 1]));
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          least = MIN (least, slips[i - 2][j - 2] + 1);
        slips[i][j] = least;
      }
  return slips[a_length][b_length];
}

const char *
mt_spelling_find_nearest (const char *typed, const GPtrArray *words)
{
  const int length = (int) MIN (strlen (typed), MAX_LENGTH);
  const char *nearest = NULL;
  int fewest = G_MAXINT;

  /* A number is never a misspelling of another number. */
  if (typed[strspn (typed, "0123456789")] == '\0')
    return NULL;

  MT_EACH (const char, word, words)
    {
      const int word_length = (int) MIN (strlen (word), MAX_LENGTH);
      const int slips = count_slips (typed, length, word, word_length);

      if (slips < fewest && 3 * slips <= MAX (length, word_length) + 1)
        {
          nearest = word;
          fewest = slips;
        }
    }
  return nearest;
}
