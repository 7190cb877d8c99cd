#include "campaign/values/mt-formula-text.h"

#include "campaign/values/mt-traits.h"

static const char *
get_id (const char *typed, gconstpointer sheet, GError **error)
{
  const MtTrait *trait = mt_sheet_look_up_trait (typed, sheet, error);

  return trait != NULL ? trait->id : NULL;
}

char *
mt_change_read_formula (MtChange *change, const MtCharacter *character, const char *typed)
{
  g_autofree char *line = mt_change_clean_line (change, typed, MT_MAX_FORMULA_LENGTH);
  GError *error = NULL;
  char *ids = line != NULL ? mt_formula_resolve_names (
                  line, get_id, &(MtSheetOwner){ change->campaign, character }, &error)
                           : NULL;

  if (error != NULL)
    mt_change_take_error (change, &error);
  return ids;
}

static const char *
get_translation (const char *id, gconstpointer data, GError **error)
{
  const MtSheetOwner *sheet = data;
  const MtTrait *trait = mt_traits_find (sheet->campaign, sheet->character, id);

  return trait != NULL && trait->label != trait->file_label ? trait->label : id;
}

char *
mt_formula_translate (const MtCampaign *campaign, const MtCharacter *character, const char *ids)
{
  const MtSheetOwner sheet = { campaign, character };
  g_autofree char *text = mt_formula_replace_names (ids, get_translation, &sheet);
  g_autofree char *meaning = mt_formula_resolve_names (text, get_id, &sheet, NULL);

  return g_strdup (g_strcmp0 (meaning, ids) == 0 ? text : ids);
}
