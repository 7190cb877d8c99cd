#include "history/mt-throw-text.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

static int
count_cancelled (const MtThrow *throw)
{
  int boons = throw->base.boons;

  MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
    boons += die->fate == MT_FATE_KEPT ? die->worth.boons : 0;
  return boons - mt_throw_get_worth (throw).boons;
}

void
mt_throw_append_cancelled (GString *text, const char *separator, const MtThrow *throw,
                           const MtGame *game)
{
  const MtDiceRules *dice = &game->dice;
  const int count = count_cancelled (throw);
  g_autofree char *words = NULL;

  /* A stored throw can outlive a change to its game's symbols. */
  if (count == 0 || dice->boon.id == NULL || dice->bane.id == NULL)
    return;
  /* Translators: as in “1 Critical Success and 1 Critical Failure cancel out”. */
  words = g_strdup_printf (_ ("%d %s and %d %s cancel out"), count,
                           mt_counted_get (&dice->boon.name, count), count,
                           mt_counted_get (&dice->bane.name, count));
  mt_text_append_item (text, separator, words);
}
