#include "dice/odds/mt-chance.h"

#include <glib/gi18n.h>
#include <math.h>

/* Makes an exact half round up, on whichever side of it the arithmetic came down. */
#define ROUNDING_SLACK 1e-9

MtChance
mt_chance_from_weights (double in_favor, double against)
{
  if (in_favor <= 0)
    return (MtChance){ 0 };
  return (MtChance){
    .p = in_favor / (in_favor + against),
    .possible = TRUE,
    .certain = against <= 0,
  };
}

char *
mt_chance_format (MtChance chance)
{
  const int percent = (int) lround (chance.p * 100 + ROUNDING_SLACK);

  if (percent == 0 && chance.possible)
    /* Translators: a chance of less than one percent */
    return g_strdup_printf (_ ("<%d%%"), 1);
  if (percent == 100 && !chance.certain)
    /* Translators: a chance of more than 99 percent */
    return g_strdup_printf (_ (">%d%%"), 99);
  /* Translators: a chance in percent */
  return g_strdup_printf (_ ("%d%%"), percent);
}
