#include "dice/mt-dice-source.h"

#include <glib/gi18n.h>

#include "base/mt-error.h"
#include "base/mt-text.h"

struct _MtDiceSource
{
  GRand *rand;
  char *text;
  GPtrArray *typed;
  guint drawn;
  GError *impossible;
};

MtDiceSource *
mt_dice_source_new_random (GRand *rand)
{
  MtDiceSource *source = g_new0 (MtDiceSource, 1);

  source->rand = rand;
  return source;
}

MtDiceSource *
mt_dice_source_new_typed (const char *faces)
{
  MtDiceSource *source = g_new0 (MtDiceSource, 1);
  g_auto (GStrv) words = NULL;

  source->text = g_strstrip (g_utf8_make_valid (faces, -1));
  source->typed = g_ptr_array_new_with_free_func (g_free);
  words = g_strsplit_set (source->text, ",; \t\n", -1);
  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_ptr_array_add (source->typed, g_strdup (*word));
  return source;
}

void
mt_dice_source_free (MtDiceSource *source)
{
  g_clear_pointer (&source->typed, g_ptr_array_unref);
  g_clear_error (&source->impossible);
  g_free (source->text);
  g_free (source);
}

int
mt_dice_source_draw (MtDiceSource *source, int sides)
{
  const char *word = NULL;
  int face = 1;

  if (source->typed == NULL)
    return source->rand != NULL ? g_rand_int_range (source->rand, 1, sides + 1) : 1;

  if (source->drawn++ >= source->typed->len)
    return 1;

  word = g_ptr_array_index (source->typed, source->drawn - 1);
  if (sides == 10 && g_str_equal (word, "0"))
    return 10;
  if (!mt_text_parse_int (word, 1, sides, &face, NULL) && source->impossible == NULL)
    g_set_error (&source->impossible, MT_ERROR, MT_ERROR_INPUT, _ ("A d%d cannot show “%s”."),
                 sides, word);
  return face;
}

gboolean
mt_dice_source_ran_out (const MtDiceSource *source)
{
  return source->typed != NULL && source->drawn > source->typed->len;
}

gboolean
mt_dice_source_finish (MtDiceSource *source, GError **error)
{
  if (source->typed == NULL)
    return TRUE;

  if (source->impossible != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&source->impossible));
      return FALSE;
    }
  if (mt_dice_source_ran_out (source))
    return mt_fail (
        error, MT_ERROR_INPUT,
        _ ("Too few faces in “%s”. Give the first throw, then each die that is added or rerolled."),
        source->text);
  if (source->drawn < source->typed->len)
    return mt_fail (error, MT_ERROR_INPUT,
                    ngettext ("Too many faces in “%s”: this roll takes %u face.",
                              "Too many faces in “%s”: this roll takes %u faces.", source->drawn),
                    source->text, source->drawn);
  return TRUE;
}
