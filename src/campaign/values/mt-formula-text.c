#include "campaign/values/mt-formula-text.h"

#include "campaign/values/mt-traits.h"

/* The names are at the odd places, and what lies between them at the even ones. */
static GStrv
split_names (const char *text)
{
  return g_regex_split_simple (
      "(?<![\\pL\\pN])(?!(?:min|max) ?\\()(\\pL[\\pL\\pN]*(?:[- ]\\pL[\\pL\\pN]*)*)", text, 0, 0);
}

char *
mt_change_read_formula (MtChange *change, const MtCharacter *character, const char *typed)
{
  g_autofree char *line = mt_change_clean_line (change, typed, MT_MAX_FORMULA_LENGTH);
  g_auto (GStrv) pieces = line != NULL ? split_names (line) : NULL;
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

char *
mt_formula_translate (const MtCampaign *campaign, const MtCharacter *character, const char *ids)
{
  g_auto (GStrv) pieces = split_names (ids);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MtChange) trial = mt_change_new (campaign, NULL);
  g_autofree char *meaning = NULL;

  for (gsize i = 0; pieces[i] != NULL; i++)
    {
      const MtTrait *trait = i % 2 == 1 ? mt_traits_find (campaign, character, pieces[i]) : NULL;

      g_string_append (text, trait != NULL && trait->label != trait->file_label ? trait->label
                                                                                : pieces[i]);
    }
  meaning = mt_change_read_formula (trial, character, text->str);
  return g_strdup (g_strcmp0 (meaning, ids) == 0 ? text->str : ids);
}
