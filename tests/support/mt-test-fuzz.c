#include "support/mt-test-fuzz.h"

char *
mt_test_babble (GRand *rand, const char *const *pieces, int most)
{
  const int count = (int) g_strv_length ((char **) pieces);
  GString *text = g_string_new (NULL);

  for (int left = g_rand_int_range (rand, 1, most + 1); left > 0; left--)
    g_string_append (text, pieces[g_rand_int_range (rand, 0, count)]);
  return g_string_free (text, FALSE);
}
