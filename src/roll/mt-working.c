#include "roll/mt-working.h"

#include <glib/gi18n.h>

#include "base/mt-text.h"

static const char *const prefixes[] = {
  [MT_WORD_TRAIT] = "trait:",  [MT_WORD_OPTION] = "option:",      [MT_WORD_SPEND] = "spend:",
  [MT_WORD_DIE_KIND] = "die:", [MT_WORD_DICE] = "dice:",          [MT_WORD_OWN] = "word:",
  [MT_WORD_USERS] = "text:",   [MT_WORD_STANDARD_ROLL] = "roll:", [MT_WORD_ENTRY] = "entry:",
  [MT_WORD_POOL] = "pool:",    [MT_WORD_LEVEL] = "level:",
};

char *
mt_working_quote (MtWordKind kind, const char *word)
{
  g_autofree char *escaped = g_uri_escape_string (word, " :", TRUE);

  return g_strconcat ("{", prefixes[kind], escaped, "}", NULL);
}

char *
mt_working_quote_trait (const MtTrait *trait, const MtGame *game)
{
  /* An extra trait may be gone when the history is read, so it goes by its label. */
  return trait->home == NULL && g_hash_table_contains (game->traits_by_id, trait->id)
             ? mt_working_quote (MT_WORD_TRAIT, trait->id)
             : mt_working_quote (MT_WORD_USERS, trait->label);
}

static char *
describe_dice (const char *word)
{
  char *rest = NULL;
  const int count = (int) g_ascii_strtoll (word, &rest, 10);

  /* Translators: how many dice, and their sides, as in “2d6”. */
  return g_strdup_printf (_ ("%dd%d"), count,
                          *rest == ':' ? (int) g_ascii_strtoll (rest + 1, NULL, 10) : 0);
}

static char *
describe_level (const MtStandardRoll *roll)
{
  return g_strdup (roll != NULL && roll->levels > 0 ? roll->level_label : "");
}

static char *
describe_word (MtWordKind kind, const char *word, const MtGame *game)
{
  switch (kind)
    {
    case MT_WORD_TRAIT:
      return g_strdup (mt_named_get_label (game->traits, word));
    case MT_WORD_OPTION:
      return g_strdup (mt_named_get_label (game->dice.options, word));
    case MT_WORD_SPEND:
      return g_strdup (mt_named_get_label (game->all_spends, word));
    case MT_WORD_DIE_KIND:
      return g_strdup (mt_named_get_label (game->dice.kinds, word));
    case MT_WORD_STANDARD_ROLL:
      return g_strdup (mt_named_get_label (game->standard_rolls, word));
    case MT_WORD_ENTRY:
      return g_strdup (mt_named_get_label (game->library, word));
    case MT_WORD_POOL:
      return g_strdup (mt_named_get_label (game->pools, word));
    case MT_WORD_LEVEL:
      return describe_level (mt_named_find (game->standard_rolls, word));
    case MT_WORD_DICE:
      return describe_dice (word);
    case MT_WORD_OWN:
      return g_strdup (*word != '\0' ? _ (word) : "");
    case MT_WORD_USERS:
      break;
    }
  return g_strdup (word);
}

static char *
fill_word (const char *quoted, gconstpointer game)
{
  for (MtWordKind kind = 0; kind < G_N_ELEMENTS (prefixes); kind++)
    {
      g_autofree char *word = g_str_has_prefix (quoted, prefixes[kind])
                                  ? g_uri_unescape_string (quoted + strlen (prefixes[kind]), NULL)
                                  : NULL;

      if (word != NULL && g_utf8_validate (word, -1, NULL))
        return describe_word (kind, word, game);
    }
  return NULL;
}

char *
mt_working_describe (const char *working, const MtGame *game)
{
  return mt_text_expand (working, fill_word, game);
}
