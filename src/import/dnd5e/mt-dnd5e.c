#include "import/dnd5e/mt-dnd5e.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"

const MtDnd5eTrait mt_abilities[MT_N_ABILITIES] = {
  { "strength", "str", 1, "strength-save" },
  { "dexterity", "dex", 2, "dexterity-save" },
  { "constitution", "con", 3, "constitution-save" },
  { "intelligence", "int", 4, "intelligence-save" },
  { "wisdom", "wis", 5, "wisdom-save" },
  { "charisma", "cha", 6, "charisma-save" },
};

const MtDnd5eTrait mt_skills[MT_N_SKILLS] = {
  { "acrobatics", "acr", 3 },      { "animal-handling", "ani", 11 }, { "arcana", "arc", 6 },
  { "athletics", "ath", 2 },       { "deception", "dec", 16 },       { "history", "his", 7 },
  { "insight", "ins", 12 },        { "intimidation", "itm", 17 },    { "investigation", "inv", 8 },
  { "medicine", "med", 13 },       { "nature", "nat", 9 },           { "perception", "prc", 14 },
  { "performance", "prf", 18 },    { "persuasion", "per", 19 },      { "religion", "rel", 10 },
  { "sleight-of-hand", "slt", 4 }, { "stealth", "ste", 5 },          { "survival", "sur", 15 },
};

gboolean
mt_dnd5e_fits (const MtGame *game)
{
  GHashTable *traits = game->traits_by_id;
  gboolean fits = g_hash_table_contains (traits, MT_DND5E_LEVEL)
                  && g_hash_table_contains (traits, MT_DND5E_ARMOR_CLASS)
                  && g_hash_table_contains (traits, MT_DND5E_HIT_POINTS);

  for (gsize i = 0; i < MT_N_ABILITIES; i++)
    fits &= g_hash_table_contains (traits, mt_abilities[i].id)
            && g_hash_table_contains (traits, mt_abilities[i].save);
  for (gsize i = 0; i < MT_N_SKILLS; i++)
    fits &= g_hash_table_contains (traits, mt_skills[i].id);
  return fits;
}

gboolean
mt_dnd5e_start (MtDnd5e *dnd5e, const char *name, const char *program, const char *id,
                GError **error)
{
  dnd5e->imported = mt_imported_characters_start (dnd5e->all_imported, name, program, id, error);
  return dnd5e->imported != NULL;
}

double
mt_dnd5e_get_modifier (const MtDnd5e *dnd5e, MtAbility ability)
{
  return floor ((dnd5e->scores[ability] - 10) / 2);
}

double
mt_dnd5e_get_proficiency (const MtDnd5e *dnd5e)
{
  return floor ((dnd5e->level + 7) / 4);
}

MtAbility
mt_dnd5e_find_ability (const char *name, MtAbility fallback)
{
  for (MtAbility each = 0; each < MT_N_ABILITIES; each++)
    if (g_ascii_strcasecmp (name, mt_abilities[each].id) == 0
        || g_ascii_strcasecmp (name, mt_abilities[each].foundry) == 0)
      return each;
  return fallback;
}

MtAbility
mt_dnd5e_choose_finesse (const MtDnd5e *dnd5e)
{
  return dnd5e->scores[MT_DEXTERITY] > dnd5e->scores[MT_STRENGTH] ? MT_DEXTERITY : MT_STRENGTH;
}

const char *
mt_dnd5e_find_damage_type (const MtDnd5e *dnd5e, const char *name)
{
  g_autofree char *id = mt_text_to_id (name);

  MT_EACH (const MtWound, type, dnd5e->game->health.types)
    {
      g_autofree char *label = mt_text_to_id (type->label);

      if (g_str_equal (type->id, id) || g_str_equal (label, id))
        return type->id;
    }
  return NULL;
}

/* Stat blocks put those with a condition last, after a semicolon: "cold; piercing and slashing from
 * nonmagical attacks". */
void
mt_dnd5e_add_affinities (MtDnd5e *dnd5e, const char *text, MtAffinity affinity)
{
  GArray *affinities = dnd5e->imported->affinities;
  g_auto (GStrv) clauses = g_strsplit (text, ";", -1);

  for (char **clause = clauses; *clause != NULL; clause++)
    {
      g_auto (GStrv) words = g_strsplit_set (g_strstrip (*clause), ",/ \n", -1);
      gboolean is_plain = TRUE;

      for (char **word = words; *word != NULL; word++)
        is_plain &= **word == '\0' || g_str_equal (*word, "and")
                    || mt_dnd5e_find_damage_type (dnd5e, *word) != NULL;
      if (!is_plain)
        mt_dnd5e_warn (
            dnd5e, _ ("{who}: check {trait}. It leaves out what holds only at times: “{cause}”"),
            mt_affinity_get_label (affinity), *clause);
      for (char **word = words; is_plain && *word != NULL; word++)
        {
          const char *type = mt_dnd5e_find_damage_type (dnd5e, *word);

          if (type != NULL)
            mt_int_map_set (affinities, type,
                            mt_int_map_get (affinities, type, 0) | (int) affinity);
        }
    }
}

const char *
mt_dnd5e_get_label (const MtDnd5e *dnd5e, const char *trait)
{
  return mt_named_get_label (dnd5e->game->traits, trait);
}

void
mt_dnd5e_warn (MtDnd5e *dnd5e, const char *sentence, const char *trait, const char *cause)
{
  g_autofree char *quoted = mt_import_quote (cause);
  g_autofree char *text = mt_text_fill (sentence, "who", dnd5e->imported->name, "trait",
                                        mt_dnd5e_get_label (dnd5e, trait), "cause", quoted, NULL);

  if (!g_ptr_array_find_with_equal_func (dnd5e->all_imported->warnings, text, g_str_equal, NULL))
    mt_imported_characters_warn (dnd5e->all_imported, "%s", text);
}

void
mt_dnd5e_leave_out (MtDnd5e *dnd5e, const char *trait, const char *cause)
{
  mt_dnd5e_warn (dnd5e,
                 _ ("{who}: check {trait}. It leaves out “{cause}”, which Mettle cannot work out."),
                 trait, cause);
}

void
mt_dnd5e_lose_bonus (MtDnd5e *dnd5e, const char *what, const char *cause)
{
  mt_dnd5e_warn (dnd5e, _ ("{who}: the sheet has no place for a bonus to {trait} (“{cause}”)."),
                 what, cause);
}

void
mt_dnd5e_set (MtDnd5e *dnd5e, const char *trait, double value)
{
  const MtTrait *found = g_hash_table_lookup (dnd5e->game->traits_by_id, trait);
  int kept = 0;

  if (found == NULL)
    return;
  if (isnan (value))
    {
      mt_dnd5e_warn (dnd5e,
                     _ ("{who}: {trait} cannot be worked out from the file, and is left out."),
                     trait, "");
      return;
    }

  kept = (int) CLAMP (floor (value), found->minimum, found->ceiling);
  if (kept != value)
    mt_imported_characters_warn (dnd5e->all_imported,
                                 _ ("%s: %s is %g in the file, and becomes %d."),
                                 dnd5e->imported->name, found->label, value, kept);
  mt_int_map_set (dnd5e->imported->traits, found->id, kept);
}

void
mt_dnd5e_set_health (MtDnd5e *dnd5e, double most, double left, double temporary)
{
  mt_dnd5e_set (dnd5e, MT_DND5E_HIT_POINTS, most);
  if (!isnan (most) && !isnan (left))
    dnd5e->imported->health_left = (int) CLAMP (left, 0, MT_MAX_TRAIT_VALUE);
  dnd5e->imported->temporary_health = (int) CLAMP (temporary, 0, MT_MAX_TRAIT_VALUE);
}

void
mt_dnd5e_sum_up (MtDnd5e *dnd5e, const GPtrArray *words)
{
  g_autoptr (GString) summary = g_string_new (NULL);

  MT_EACH (const char, word, words)
    if (*word != '\0')
      mt_text_append_item (summary, " · ", word);
  dnd5e->imported->summary = mt_text_clean_line (summary->str, MT_MAX_LINE_LENGTH, NULL);
}
