#include "history/mt-hit-text.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"

char *
mt_hit_describe (const MtHitWords *words, gboolean hits)
{
  const char *armed = hits ? _ ("{who}’s {weapon} hits {name}: {result}")
                           : _ ("{who}’s {weapon} misses {name}: {result}");
  const char *unarmed =
      hits ? _ ("{who} hits {name}: {result}") : _ ("{who} misses {name}: {result}");

  return mt_text_fill (mt_text_is_empty (words->weapon) ? unarmed : armed, "who", words->attacker,
                       "name", words->target, "result", words->result, "weapon",
                       words->weapon != NULL ? words->weapon : "", NULL);
}

char *
mt_hit_describe_figures (int worth, int target)
{
  /* Translators: what a roll came to, and what it had to reach. */
  return g_strdup_printf (_ ("%d against %d"), worth, target);
}
