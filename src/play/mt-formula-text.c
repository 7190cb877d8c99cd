#include "play/mt-formula-text.h"

char *
mt_change_read_formula (MtChange *change, const MtCharacter *character, const char *typed)
{
  g_autoptr (GRegex) names = g_regex_new (
      "(?<![\\pL\\pN])(?!(?:min|max) ?\\()(\\pL[\\pL\\pN]*(?:[- ]\\pL[\\pL\\pN]*)*)", 0, 0, NULL);
  g_autofree char *line = mt_change_clean_line (change, typed, MT_MAX_FORMULA_LENGTH);
  g_auto (GStrv) pieces = line != NULL ? g_regex_split (names, line, 0) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MtFormula) formula = NULL;
  GError *error = NULL;

  if (pieces == NULL)
    return NULL;
  for (gsize i = 0; pieces[i] != NULL; i++)
    {
      const gboolean is_name = i % 2 == 1;
      const MtTrait *trait =
          is_name ? mt_change_look_up_trait (change, character, pieces[i]) : NULL;

      if (is_name && trait == NULL)
        return NULL;
      g_string_append (text, is_name ? trait->id : pieces[i]);
      if (is_name && g_str_has_prefix (pieces[i + 1] != NULL ? pieces[i + 1] : "", "-"))
        g_string_append_c (text, ' ');
    }

  formula = mt_formula_parse (text->str, &error);
  if (formula == NULL)
    mt_change_take_error (change, &error);
  return formula != NULL ? g_strdup (text->str) : NULL;
}
