#include "config.h"

#include "app/tray/mt-die-words.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "history/mt-throw-text.h"

#define FUDGE_SIDES 3
#define FUDGE_BLANK 2

gboolean
mt_die_is_fudge (const MtDie *die)
{
  return die->reading == MT_READING_SUM && die->sides == FUDGE_SIDES
         && die->worth.value == die->face - FUDGE_BLANK;
}

MtSign
mt_die_get_fudge_sign (int number)
{
  return number - FUDGE_BLANK;
}

MtSign
mt_die_get_sign (const MtDie *die)
{
  if (mt_die_is_fudge (die))
    return MT_SIGN_NONE;
  if (die->worth.value < 0)
    return MT_SIGN_MINUS;
  return die->cause == MT_CAUSE_ADDED && die->fate == MT_FATE_KEPT ? MT_SIGN_PLUS : MT_SIGN_NONE;
}

int
mt_die_count_cancels (const MtDie *die)
{
  return die->reading == MT_READING_COUNT ? MAX (-die->worth.value, 0) : 0;
}

static char *
describe_symbols (MtWorth worth)
{
  g_autoptr (GPtrArray) marks = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (worth.value != 0)
    g_ptr_array_add (
        marks,
        g_strdup_printf (ngettext ("%d success", "%d successes", ABS (worth.value)), worth.value));
  if (worth.boons > 0)
    g_ptr_array_add (marks,
                     g_strdup_printf (ngettext ("%d star", "%d stars", worth.boons), worth.boons));
  if (worth.banes > 0)
    g_ptr_array_add (
        marks, g_strdup_printf (ngettext ("%d skull", "%d skulls", worth.banes), worth.banes));

  if (marks->len == 0)
    return g_strdup (C_ ("die face", "blank"));
  /* Translators: stands between the symbols on one face of a die. */
  return g_strjoinv (C_ ("die face", " and "), (char **) marks->pdata);
}

static char *
describe_face (const MtDie *die, const GPtrArray *kinds)
{
  if (die->reading == MT_READING_SYMBOLS)
    return describe_symbols (die->worth);
  if (die->kind != NULL && kinds != NULL)
    return g_strdup_printf ("%s %d", mt_named_get_label (kinds, die->kind), die->face);
  if (die->reading == MT_READING_SUM && die->worth.value == 0)
    return g_strdup (C_ ("die face", "blank"));
  if (die->reading == MT_READING_SUM
      && (mt_die_is_fudge (die) || mt_die_get_sign (die) != MT_SIGN_NONE))
    return mt_text_signed (die->worth.value);
  return g_strdup_printf ("%d", die->face);
}

char *
mt_die_describe (const MtDie *die, const GPtrArray *kinds)
{
  g_autofree char *face = describe_face (die, kinds);

  if (die->fate == MT_FATE_DROPPED)
    /* Translators: %s is what a die shows, such as “7”. */
    return g_strdup_printf (_ ("%s (dropped)"), face);
  if (die->fate == MT_FATE_REROLLED)
    /* Translators: %s is what a die shows, such as “7”. */
    return g_strdup_printf (_ ("%s (rerolled)"), face);
  if (mt_die_count_cancels (die) > 0)
    /* Translators: %s is what a die shows, such as “1”. */
    return g_strdup_printf (_ ("%s (cancels a success)"), face);
  if (die->reading == MT_READING_COUNT && die->worth.value > 1)
    /* Translators: %s is what a die shows, such as “10”. */
    return g_strdup_printf (_ ("%s (two successes)"), face);
  if (die->reading == MT_READING_COUNT && die->worth.value > 0)
    /* Translators: %s is what a die shows, such as “7”. */
    return g_strdup_printf (_ ("%s (success)"), face);
  return g_steal_pointer (&face);
}

char *
mt_die_describe_all (const MtThrow *throw, const MtGame *game)
{
  const GPtrArray *kinds = game != NULL ? game->dice.all_kinds : NULL;
  g_autoptr (GString) faces = g_string_new (NULL);

  if (throw == NULL || throw->dice->len == 0)
    return g_strdup (_ ("No dice"));

  MT_EACH_IN_ARRAY (const MtDie, die, throw->dice)
    {
      g_autofree char *description = mt_die_describe (die, kinds);

      /* Translators: stands between the dice in a list. */
      mt_text_append_item (faces, C_ ("list of dice", ", "), description);
    }
  if (throw->granted > 0)
    {
      g_string_append (faces, C_ ("list of dice", ", "));
      g_string_append_printf (faces,
                              ngettext ("%d bought success", "%d bought successes", throw->granted),
                              throw->granted);
    }
  if (game != NULL)
    mt_throw_append_cancelled (faces, ". ", throw, game);
  /* Translators: %s lists what the dice show. */
  return g_strdup_printf (ngettext ("%u die: %s", "%u dice: %s", throw->dice->len),
                          throw->dice->len, faces->str);
}
