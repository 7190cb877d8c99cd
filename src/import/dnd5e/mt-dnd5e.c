#include "import/dnd5e/mt-dnd5e.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "base/mt-text.h"

#define MAX_ID_LENGTH 64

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

static gboolean
has_needed_traits (const MtGame *game)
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
mt_dnd5e_check_game (const MtGame *game, const char *campaign_name, GError **error)
{
  return has_needed_traits (game)
         || mt_fail (error, MT_ERROR_INPUT,
                     _ ("This character needs a campaign of Destiny d20, but “%s” plays %s."),
                     campaign_name, game->label);
}

const MtGame *
mt_dnd5e_suggest_game (const MtImportContent *content, MtGameCatalog *games)
{
  return mt_game_catalog_get (games, "destiny", NULL);
}

gboolean
mt_dnd5e_start (MtDnd5e *dnd5e, const char *name, const char *program, const char *id,
                GError **error)
{
  if (*name == '\0')
    return mt_fail (error, MT_ERROR_INPUT, _ ("The character in this file has no name."));

  dnd5e->imported = mt_imported_characters_add (dnd5e->all_imported, name, error);
  if (dnd5e->imported != NULL && *id != '\0' && strlen (id) <= MAX_ID_LENGTH
      && g_regex_match_simple ("^[!-~]+$", id, G_REGEX_DOLLAR_ENDONLY, 0))
    dnd5e->imported->source = g_strconcat (program, ":", id, NULL);
  return dnd5e->imported != NULL;
}

double
mt_dnd5e_get_modifier (const MtDnd5e *dnd5e, MtAbility ability)
{
  return floor ((dnd5e->scores[ability] - 10) / 2);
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
  const int kept = isnan (value) ? 0 : (int) CLAMP (floor (value), 0, found->ceiling);

  if (isnan (value))
    {
      mt_dnd5e_warn (dnd5e,
                     _ ("{who}: {trait} cannot be worked out from the file, and is left out."),
                     trait, "");
      return;
    }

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
