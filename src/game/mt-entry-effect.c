#include "game/mt-entry-effect.h"

#include "base/mt-each.h"
#include "base/mt-text.h"

#define AGAINST "against"

enum
{
  KIND,
  SUBJECT,
  AMOUNT,
  TOPICS,
  SIDE,
  N_FIELDS
};

static const char *const kinds[] = {
  [MT_ENTRY_EFFECT_ADD] = "add",     [MT_ENTRY_EFFECT_SET] = "set",
  [MT_ENTRY_EFFECT_ROLLS] = "rolls", [MT_ENTRY_EFFECT_OPTION] = "option",
  [MT_ENTRY_EFFECT_FAIL] = "fail",
};

gboolean
mt_entry_effect_changes_trait (const MtEntryEffect *effect)
{
  return effect->kind == MT_ENTRY_EFFECT_ADD || effect->kind == MT_ENTRY_EFFECT_SET;
}

static gboolean
parse_line (const char *line, MtEntryEffect *effect)
{
  g_auto (GStrv) fields = g_strsplit (line, "|", -1);
  gsize kind = 0;

  if (g_strv_length (fields) != N_FIELDS || strlen (fields[AMOUNT]) > MT_MAX_FORMULA_LENGTH)
    return FALSE;
  while (kind < G_N_ELEMENTS (kinds) && !g_str_equal (kinds[kind], fields[KIND]))
    kind++;
  *effect = (MtEntryEffect){ (MtEntryEffectKind) kind, g_intern_string (fields[SUBJECT]),
                             g_intern_string (fields[AMOUNT]), g_intern_string (fields[TOPICS]),
                             g_str_equal (fields[SIDE], AGAINST) };
  if (kind == MT_ENTRY_EFFECT_FAIL)
    return TRUE;
  if (kind == G_N_ELEMENTS (kinds) || (*effect->subject == '\0' && kind != MT_ENTRY_EFFECT_ROLLS))
    return FALSE;
  if (kind == MT_ENTRY_EFFECT_OPTION)
    return TRUE;
  effect->formula = mt_formula_parse (effect->amount, NULL);
  return effect->formula != NULL;
}

static GArray *
parse (const char *effects)
{
  g_auto (GStrv) lines = g_strsplit (effects, "\n", -1);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (MtEntryEffect));
  MtEntryEffect effect;

  for (char **line = lines; *line != NULL && list->len < MT_MAX_ENTRY_EFFECTS; line++)
    if (parse_line (*line, &effect))
      g_array_append_val (list, effect);
  return list;
}

/* Every value on a sheet asks for the effects of every entry, so each text is parsed only once. */
const GArray *
mt_entry_effects_get (const char *effects)
{
  static GMutex mutex;
  static GHashTable *parsed;
  GArray *list = NULL;

  g_mutex_lock (&mutex);
  if (parsed == NULL)
    parsed = g_hash_table_new (NULL, NULL);
  list = g_hash_table_lookup (parsed, effects);
  if (list == NULL)
    {
      list = parse (effects != NULL ? effects : "");
      g_hash_table_insert (parsed, (gpointer) effects, list);
    }
  g_mutex_unlock (&mutex);
  return list;
}

gboolean
mt_entry_effects_are_valid (const char *effects)
{
  g_auto (GStrv) lines = g_strsplit (effects, "\n", -1);

  return g_strv_length (lines) == mt_entry_effects_get (effects)->len;
}

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

const char *
mt_entry_effects_append (const char *effects, const MtEntryEffect *effect)
{
  g_autofree char *line =
      g_strjoin ("|", kinds[effect->kind], or_empty (effect->subject), or_empty (effect->amount),
                 or_empty (effect->topics), effect->against ? AGAINST : "", NULL);
  g_autoptr (GString) text = g_string_new (effects);

  mt_text_append_item (text, "\n", line);
  return g_intern_string (text->str);
}

gboolean
mt_entry_effects_use_rating (const char *effects)
{
  const GArray *list = mt_entry_effects_get (effects);

  MT_EACH_IN_ARRAY (const MtEntryEffect, effect, list)
    if (mt_formula_has_name (effect->formula, MT_NAME_RATING))
      return TRUE;
  return FALSE;
}

int
mt_entry_effect_get_sides (const MtEntryEffect *effect)
{
  int sides = 0;

  return effect->kind == MT_ENTRY_EFFECT_ROLLS && effect->subject != NULL && *effect->subject == 'd'
                 && mt_text_parse_int (effect->subject + 1, 2, MT_MAX_SIDES, &sides, NULL)
             ? sides
             : 0;
}

gboolean
mt_entry_effect_get_number (const MtEntryEffect *effect, int *number)
{
  return mt_text_parse_int (or_empty (effect->amount), -MT_MAX_TRAIT_VALUE, MT_MAX_TRAIT_VALUE,
                            number, NULL);
}
