#include "game/mt-game-words.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "game/effects/mt-effect.h"

static const char *
intern (char *text)
{
  g_autofree char *taken = text;

  return g_intern_string (taken);
}

const char *
mt_spend_make_hint (const MtGame *game, const MtSpend *spend)
{
  const MtEffect *effect = &spend->effect;

  return effect->type->make_hint != NULL ? intern (effect->type->make_hint (game, effect)) : "";
}

static const char *
get_period (const MtLimit *limit)
{
  return limit->per != NULL ? limit->per->label : C_ ("limit", "Roll");
}

const char *
mt_gain_make_hint (const MtGain *gain)
{
  GString *text = g_string_new (gain->refills ? _ ("All points") : NULL);

  if (!gain->refills)
    g_string_printf (text, ngettext ("%d point", "%d points", gain->amount), gain->amount);
  if (gain->limit != NULL)
    {
      g_string_append (text, " · ");
      /* Translators: %s is a unit of the clock, such as “Scene”. */
      g_string_append_printf (text,
                              ngettext ("%d use per %s", "%d uses per %s", gain->limit->count),
                              gain->limit->count, get_period (gain->limit));
    }
  return intern (g_string_free (text, FALSE));
}

const char *
mt_limit_make_reason (const MtLimit *limit)
{
  /* Translators: %s is a unit of the clock, such as “Scene”. */
  return intern (g_strdup_printf (
      ngettext ("The limit is %d use per %s.", "The limit is %d uses per %s.", limit->count),
      limit->count, get_period (limit)));
}

gboolean
mt_game_has_faces_of_book (const MtGame *game)
{
  const MtGame *book = mt_game_get_book (game);
  MT_EACH (const MtDieKind, kind, game->dice.kinds)
    {
      const MtDieKind *was = mt_named_find (book->dice.kinds, kind->id);

      if (was != NULL
          && (was->sides != kind->sides
              || memcmp (was->faces, kind->faces, sizeof kind->faces) != 0))
        return FALSE;
    }
  return TRUE;
}

/* Replaces inherited words only if the words that Mettle would generate have changed. */
static void
renew (const char **words, const char *old_words, const char *made, const char *old_made)
{
  if (*words == old_words && made != old_made)
    *words = made;
}

void
mt_game_reword (MtGame *game)
{
  const MtGame *book = game->book;

  MT_EACH (MtLimit, limit, game->limits)
    {
      const MtLimit *was = mt_named_find (book->limits, limit->id);

      if (was != NULL)
        renew (&limit->label, was->label, mt_limit_make_reason (limit), mt_limit_make_reason (was));
    }
  MT_EACH (MtSpend, spend, game->all_spends)
    {
      const MtSpend *was = mt_named_find (book->all_spends, spend->id);

      if (was != NULL)
        renew (&spend->hint, was->hint, mt_spend_make_hint (game, spend),
               mt_spend_make_hint (book, was));
    }
  MT_EACH (MtGain, gain, game->all_gains)
    {
      const MtGain *was = mt_named_find (book->all_gains, gain->id);

      if (was != NULL)
        renew (&gain->hint, was->hint, mt_gain_make_hint (gain), mt_gain_make_hint (was));
    }
  game->dice.placeholder &= mt_game_has_faces_of_book (game);
}
