#include "dice/notation/mt-notation-hints.h"

#include <glib/gi18n.h>

static const struct
{
  const char *words; /* each between spaces */
  const char *hint;
} hints[] = {
  { " e ie xo p ra ", N_ ("Dice explode without end, as in “3d6!” or “5d10!>=9”.") },
  { " adv advantage dis disadvantage ",
    N_ ("Write “2d20kh” for advantage and “2d20kl” for disadvantage.") },
  { " floor ceil round abs . ",
    N_ ("Numbers are whole, and “/” rounds down. To round up, write “(3d6 + 1) / 2”.") },
  { " s sa sd ", N_ ("Leave it out: sorting the dice does not change the result.") },
  { " cf sf b ms ", N_ ("Count successes and take away failures as in “5d10>=8f1”.") },
  { " mi ma ", N_ ("Set a lowest or highest face as in “2d6min3” or “2d6max5”.") },
  { " >= <= > < = ",
    N_ ("A comparison counts the dice just before it, as in “5d10>=8”. It does not judge a total.") },
  { " { } , ; # ",
    N_ ("Make one roll at a time. To keep the best of several dice, write “4d6kh3”.") },
  { " @ $ ", N_ ("Write the number itself, or a trait’s name, as in “1d4 + Strength”.") },
  { " d w ", N_ ("Join dice with “+”, and give their number in digits, as in “2d6 + 1d8”.") },
};

const char *
mt_notation_get_hint (const char *word)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);
  g_autofree char *key = g_strdup_printf (" %s ", lower);

  for (gsize i = 0; i < G_N_ELEMENTS (hints); i++)
    if (strstr (hints[i].words, key) != NULL)
      return _ (hints[i].hint);
  return _ ("Write dice, numbers and + − * /, with any other text in brackets: “2d6 [fire] + 3”.");
}
