#include "import/dnd5e/mt-dnd5e.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"

#define MAX_ID_LENGTH 64

const MtFifthTrait mt_abilities[MT_N_ABILITIES] = {
  { "strength", "str", 1, "strength-save" },
  { "dexterity", "dex", 2, "dexterity-save" },
  { "constitution", "con", 3, "constitution-save" },
  { "intelligence", "int", 4, "intelligence-save" },
  { "wisdom", "wis", 5, "wisdom-save" },
  { "charisma", "cha", 6, "charisma-save" },
};

const MtFifthTrait mt_skills[MT_N_SKILLS] = {
  { "acrobatics", "acr", 3 },      { "animal-handling", "ani", 11 }, { "arcana", "arc", 6 },
  { "athletics", "ath", 2 },       { "deception", "dec", 16 },       { "history", "his", 7 },
  { "insight", "ins", 12 },        { "intimidation", "itm", 17 },    { "investigation", "inv", 8 },
  { "medicine", "med", 13 },       { "nature", "nat", 9 },           { "perception", "prc", 14 },
  { "performance", "prf", 18 },    { "persuasion", "per", 19 },      { "religion", "rel", 10 },
  { "sleight-of-hand", "slt", 4 }, { "stealth", "ste", 5 },          { "survival", "sur", 15 },
};

gboolean
mt_fifth_fits (const MtGame *game)
{
  GHashTable *traits = game->traits_by_id;
  gboolean fits = g_hash_table_contains (traits, MT_FIFTH_LEVEL)
                  && g_hash_table_contains (traits, MT_FIFTH_ARMOR_CLASS)
                  && g_hash_table_contains (traits, MT_FIFTH_HIT_POINTS);

  for (gsize i = 0; i < MT_N_ABILITIES; i++)
    fits &= g_hash_table_contains (traits, mt_abilities[i].id)
            && g_hash_table_contains (traits, mt_abilities[i].save);
  for (gsize i = 0; i < MT_N_SKILLS; i++)
    fits &= g_hash_table_contains (traits, mt_skills[i].id);
  return fits;
}

gboolean
mt_fifth_start (MtFifth *fifth, const char *name, const char *program, const char *id,
                GError **error)
{
  if (*name == '\0')
    return mt_fail (error, MT_ERROR_INPUT, _ ("The character in this file has no name."));

  fifth->draft = mt_drafts_add (fifth->drafts, name, error);
  if (fifth->draft != NULL && *id != '\0' && strlen (id) <= MAX_ID_LENGTH
      && g_regex_match_simple ("^[!-~]+$", id, G_REGEX_DOLLAR_ENDONLY, 0))
    fifth->draft->source = g_strconcat (program, ":", id, NULL);
  return fifth->draft != NULL;
}

double
mt_fifth_get_modifier (const MtFifth *fifth, MtAbility ability)
{
  return floor ((fifth->scores[ability] - 10) / 2);
}

const char *
mt_fifth_get_label (const MtFifth *fifth, const char *trait)
{
  return mt_named_get_label (fifth->game->traits, trait);
}

void
mt_fifth_warn (MtFifth *fifth, const char *sentence, const char *trait, const char *cause)
{
  g_autofree char *quoted = mt_import_quote (cause);
  g_autofree char *text = mt_text_fill (sentence, "who", fifth->draft->name, "trait",
                                        mt_fifth_get_label (fifth, trait), "cause", quoted, NULL);

  if (!g_ptr_array_find_with_equal_func (fifth->drafts->warnings, text, g_str_equal, NULL))
    mt_drafts_warn (fifth->drafts, "%s", text);
}

void
mt_fifth_leave_out (MtFifth *fifth, const char *trait, const char *cause)
{
  mt_fifth_warn (fifth,
                 _ ("{who}: check {trait}. It leaves out “{cause}”, which Mettle cannot work out."),
                 trait, cause);
}

void
mt_fifth_lose_bonus (MtFifth *fifth, const char *what, const char *cause)
{
  mt_fifth_warn (fifth, _ ("{who}: the sheet has no place for a bonus to {trait} (“{cause}”)."),
                 what, cause);
}

void
mt_fifth_set (MtFifth *fifth, const char *trait, double value)
{
  const MtTrait *found = g_hash_table_lookup (fifth->game->traits_by_id, trait);
  const int kept = isnan (value) ? 0 : (int) CLAMP (floor (value), 0, found->ceiling);

  if (isnan (value))
    {
      mt_fifth_warn (fifth,
                     _ ("{who}: {trait} cannot be worked out from the file, and is left out."),
                     trait, "");
      return;
    }

  if (kept != value)
    mt_drafts_warn (fifth->drafts, _ ("%s: %s is %g in the file, and becomes %d."),
                    fifth->draft->name, found->label, value, kept);
  mt_tallies_set (fifth->draft->traits, found->id, kept);
}

void
mt_fifth_set_health (MtFifth *fifth, double most, double left, double temporary)
{
  mt_fifth_set (fifth, MT_FIFTH_HIT_POINTS, most);
  if (!isnan (most) && !isnan (left))
    fifth->draft->health_left = (int) CLAMP (left, 0, MT_MAX_TRAIT_VALUE);
  fifth->draft->temporary_health = (int) CLAMP (temporary, 0, MT_MAX_TRAIT_VALUE);
}

void
mt_fifth_sum_up (MtFifth *fifth, const GPtrArray *words)
{
  g_autoptr (GString) summary = g_string_new (NULL);

  MT_EACH (const char, word, words)
    if (*word != '\0')
      mt_text_append_item (summary, " · ", word);
  fifth->draft->summary = mt_text_clean_line (summary->str, MT_MAX_LINE_LENGTH, NULL);
}
