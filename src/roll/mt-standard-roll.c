#include "roll/mt-standard-roll.h"

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/mt-refusal.h"
#include "campaign/values/mt-points.h"
#include "roll/mt-working.h"

typedef struct
{
  const MtCampaign *campaign;
  const MtCharacter *character;
  int level; /* 0 if the roll takes none */
} Sheet;

static int
get_value (const char *name, gconstpointer data)
{
  const Sheet *sheet = data;

  if (sheet->level > 0 && g_str_equal (name, MT_NAME_LEVEL))
    return sheet->level;
  return mt_points_get_named (sheet->campaign, sheet->character, name);
}

int
mt_standard_roll_get_pool (const MtStandardRoll *roll, int level, const MtCampaign *campaign,
                           const MtCharacter *character)
{
  const int pool =
      mt_formula_evaluate (roll->dice, get_value, &(Sheet){ campaign, character, level });

  return CLAMP (pool, -MT_MAX_TRAIT_VALUE, MT_MAX_TRAIT_VALUE);
}

/* Appends a name and its value. Returns the value. */
static int
append_name (GString *working, const char *separator, const char *name, const MtStandardRoll *roll,
             const Sheet *sheet)
{
  const MtWordKind kind =
      mt_named_find (sheet->campaign->game->pools, name) != NULL ? MT_WORD_POOL : MT_WORD_TRAIT;
  g_autofree char *quoted = sheet->level > 0 && g_str_equal (name, MT_NAME_LEVEL)
                                ? mt_working_quote (MT_WORD_LEVEL, roll->id)
                                : mt_working_quote (kind, name);
  const int value = get_value (name, sheet);

  mt_text_append_item (working, separator, quoted);
  g_string_append_printf (working, " %d", value);
  return value;
}

char *
mt_standard_roll_get_working (const MtStandardRoll *roll, int level, const MtCampaign *campaign,
                              const MtCharacter *character)
{
  const Sheet sheet = { campaign, character, level };
  g_autofree char *label = mt_working_quote (MT_WORD_STANDARD_ROLL, roll->id);
  g_autoptr (GPtrArray) names = mt_formula_list_names (roll->dice);
  g_autoptr (GPtrArray) added = g_ptr_array_new ();
  g_autoptr (GPtrArray) subtracted = g_ptr_array_new ();
  g_autoptr (GString) sum = g_string_new (NULL);
  g_autoptr (GString) taken = g_string_new (NULL);
  g_autoptr (GString) others = g_string_new (NULL);
  int rest = mt_standard_roll_get_pool (roll, level, campaign, character);

  if (names->len == 0)
    return g_strdup_printf ("%s %d", label, rest);

  mt_formula_list_terms (roll->dice, added, subtracted);
  MT_EACH (const char, name, added)
    rest -= append_name (sum, " + ", name, roll, &sheet);
  MT_EACH (const char, name, subtracted)
    rest += append_name (taken, " − ", name, roll, &sheet);
  MT_EACH (const char, name, names)
    if (!g_ptr_array_find (added, name, NULL) && !g_ptr_array_find (subtracted, name, NULL))
      {
        append_name (others, ", ", name, roll, &sheet);
        g_ptr_array_add (added, (gpointer) name);
      }

  if (sum->len == 0)
    g_string_printf (sum, "%s%d", rest < 0 ? "−" : "", ABS (rest));
  else if (rest != 0 || others->len > 0)
    g_string_append_printf (sum, " %s %d", rest < 0 ? "−" : "+", ABS (rest));
  if (others->len > 0)
    g_string_append_printf (sum, " (%s)", others->str);
  if (taken->len > 0)
    mt_text_append_item (sum, " − ", taken->str);
  return g_strdup_printf ("%s: %s", label, sum->str);
}

gboolean
mt_standard_roll_applies (const MtStandardRoll *roll, int level, const MtCampaign *campaign,
                          const MtCharacter *character)
{
  return roll->applies == NULL
         || mt_formula_evaluate (roll->applies, get_value, &(Sheet){ campaign, character, level })
                != 0;
}

void
mt_standard_roll_check (const MtStandardRoll *roll, int level, MtChange *change,
                        const MtCharacter *character)
{
  const Sheet sheet = { change->campaign, character, level };

  if (!mt_standard_roll_applies (roll, level, change->campaign, character))
    mt_change_fail (change, MT_ERROR_NOT_APPLICABLE, "%s", roll->reason);
  else if (roll->needs != NULL && mt_formula_evaluate (roll->needs, get_value, &sheet) == 0)
    mt_refuse_unless_overruled (change, character, MT_ERROR_LIMIT, MT_BECAUSE_OF_NEED (roll));
}
