#include "campaign/mt-ledger.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"

static const char *const kinds[] = { "award", "conversion", "purchase", "specialty", NULL };

/* clang-format off */
MT_DEFINE_RECORD (mt_ledger_line_record_type, MtLedgerLine,
  MT_STORED_ENUM ("kind", MtLedgerLine, kind, kinds),
  MT_STORED_INT ("game_session", MtLedgerLine, session, 0, MT_MAX_STORED_ID + 1),
  MT_STORED_INT ("experience", MtLedgerLine, experience, -MT_MAX_EXPERIENCE, MT_MAX_EXPERIENCE),
  MT_STORED_INT ("beats", MtLedgerLine, beats, (gint64) -2 * MT_MAX_EXPERIENCE, MT_MAX_EXPERIENCE),
  MT_STORED_KEY ("subject", MtLedgerLine, subject),
  MT_STORED_TEXT ("label", MtLedgerLine, label, MT_TEXT_BOUNDS),
  MT_STORED_INT ("rating", MtLedgerLine, rating, 0, MT_MAX_TRAIT_VALUE),
  MT_STORED_TEXT ("note", MtLedgerLine, note, 0, MT_MAX_LINE_LENGTH))
/* clang-format on */

MtExperience
mt_ledger_add_up (const GArray *ledger)
{
  MtExperience sum = { 0 };

  MT_EACH_IN_ARRAY (const MtLedgerLine, line, ledger)
    {
      sum.unspent += line->experience;
      sum.beats += line->beats;
      if (line->kind == MT_LEDGER_AWARD || line->kind == MT_LEDGER_CONVERSION)
        sum.total += line->experience;
    }
  return sum;
}

static char *
describe_beats (const char *number, gint64 beats)
{
  /* Translators: %s is a number. Five Beats make a point of Experience in Chronicles of Darkness.
   */
  return g_strdup_printf (ngettext ("%s Beat", "%s Beats", ABS (beats)), number);
}

char *
mt_experience_describe (MtExperience experience, const MtGame *game)
{
  g_autofree char *unspent = g_strdup_printf ("%" G_GINT64_FORMAT, experience.unspent);
  g_autofree char *total = g_strdup_printf ("%" G_GINT64_FORMAT, experience.total);
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, experience.beats);
  g_autofree char *beats = describe_beats (number, experience.beats);
  GString *text = g_string_new (NULL);

  /* Translators: both are numbers. */
  g_string_printf (text, _ ("%s of %s Experience unspent"), unspent, total);
  if (game->experience.beats > 0)
    mt_text_append_item (text, " · ", beats);
  return g_string_free (text, FALSE);
}

static const char *
translate_label (const MtLedgerLine *line, const MtGame *game)
{
  const GPtrArray *const lists[] = { game->traits, game->library, game->standard_rolls,
                                     game->details };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      const MtNamed *named = mt_named_find (lists[i], line->subject);

      if (named != NULL && g_str_equal (named->file_label, line->label))
        return named->label;
    }
  return line->label;
}

char *
mt_ledger_line_describe (const MtLedgerLine *line, const MtGame *game)
{
  GString *text = g_string_new (translate_label (line, game));

  if (line->rating > 0)
    g_string_append_printf (text, " %d", line->rating);
  if (*line->note != '\0')
    mt_text_append_item (text, ": ", line->note);
  if (text->len == 0)
    g_string_append (text, line->kind == MT_LEDGER_CONVERSION ? _ ("Beats became Experience")
                                                              : C_ ("experience", "Award"));
  return g_string_free (text, FALSE);
}

char *
mt_ledger_line_describe_amount (const MtLedgerLine *line)
{
  g_autofree char *experience = mt_text_signed (line->experience);
  g_autofree char *number = mt_text_signed (line->beats);
  g_autofree char *beats = describe_beats (number, line->beats);
  GString *text = g_string_new (NULL);

  if (line->experience != 0 || line->beats == 0)
    /* Translators: %s is a number with its sign. */
    g_string_printf (text, _ ("%s Experience"), experience);
  if (line->beats != 0)
    mt_text_append_item (text, ", ", beats);
  return g_string_free (text, FALSE);
}

char *
mt_ledger_line_describe_whole (const MtLedgerLine *line, const MtGame *game)
{
  g_autofree char *amount = mt_ledger_line_describe_amount (line);
  g_autofree char *purpose = mt_ledger_line_describe (line, game);
  GString *text = g_string_new (NULL);

  if (line->session > 0 && game->session != NULL)
    g_string_printf (text, "%s %d", game->session->label, line->session);
  mt_text_append_item (text, " · ", amount);
  mt_text_append_item (text, " · ", purpose);
  return g_string_free (text, FALSE);
}
