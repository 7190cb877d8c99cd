#include "import/spreadsheet/mt-fields.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "campaign/values/mt-health.h"
#include "campaign/values/mt-traits.h"
#include "import/dnd5e/mt-dnd5e.h"

#define SHORTEST_PREFIX 3

/* Other headings that people write, and the ids that they mean. */
static const char *const aliases[][2] = {
  { "name", "character, character name, char name, npc name, full name, names, creature, monster, "
            "nombre, nom, nome, naam" },
  { "notes", "note, comment, comments" },
  { "npc", "is npc, nsc, pnj" },
  { "armor-class", "armour class" },
  { "armor", "armour" },
  { "defense", "defence" },
  { "level", "lvl, lv" },
  { "hit-points",
    "max hp, hp max, maximum hp, max hit points, hit point maximum, health, max health" },
  { "challenge-rating", "cr, challenge" },
  { "saving-throws", "saves, sav throws, save proficiencies" },
  { "skills", "skill proficiencies" },
  { "damage-resistances", "resistances, resistance, damage resistance" },
  { "damage-immunities", "immunities, damage immunity" },
  { "damage-vulnerabilities", "vulnerabilities, damage vulnerability" },
  { "health", "max health" },
  { "willpower", "wp, current willpower" },
  { "willpower-max", "max willpower, max wp" },
  { "current-health", "current hp, hp current, current hit points" },
  { "temporary-health", "temp hp, temporary hp, temporary hit points" },
};

static char *
make_key (const char *heading)
{
  g_autofree char *id = NULL;
  GString *key = NULL;

  if (strlen (heading) > MT_MAX_LINE_LENGTH)
    return g_strdup ("");
  id = mt_text_to_id (heading);
  key = g_string_new (id);
  g_string_replace (key, "-", "", 0);
  return g_string_free (key, FALSE);
}

/* The first to claim a heading keeps it. */
static void
claim (MtFields *fields, const char *heading, const MtField *field)
{
  g_autofree char *key = make_key (heading);

  if (field != NULL && *key != '\0' && !g_hash_table_contains (fields->by_heading, key))
    g_hash_table_insert (fields->by_heading, g_steal_pointer (&key), (gpointer) field);
}

static const MtField *
add (MtFields *fields, MtFieldKind kind, const MtNamed *names, const char *subject)
{
  const MtField field = { g_intern_string (names->id), g_intern_string (names->label),
                          g_intern_string (names->file_label), kind, subject };
  MtField *kept = g_memdup2 (&field, sizeof field);

  g_ptr_array_add (fields->list, kept);
  claim (fields, field.id, kept);
  return kept;
}

/* A field that every game has. @label is not yet translated. */
static void
add_common (MtFields *fields, MtFieldKind kind, const char *id, const char *label)
{
  add (fields, kind, &(MtNamed){ id, _ (label), label }, kind == MT_FIELD_DETAIL ? id : NULL);
}

static void
add_traits (MtFields *fields, const MtCampaign *campaign)
{
  g_autoptr (GPtrArray) traits = mt_traits_list (campaign, NULL);

  MT_EACH (const MtTrait, trait, traits)
    {
      const MtField *field = add (fields, MT_FIELD_TRAIT, (const MtNamed *) trait, trait->id);

      for (const char *const *form = trait->short_forms; form != NULL && *form != NULL; form++)
        claim (fields, *form, field);
    }

  MT_EACH (const MtTraitGroup, group, campaign->game->groups)
    {
      g_autofree char *id = g_strconcat ("new-", group->id, NULL);
      g_autofree char *label = g_strdup_printf (_ ("New Trait in %s"), group->label);

      if (group->open)
        add (fields, MT_FIELD_NEW_TRAIT, &(MtNamed){ id, label, id }, group->id);
    }
}

static void
add_health (MtFields *fields)
{
  /* Not "Damage", which in a list of monsters is what they deal. */
  add_common (fields, MT_FIELD_DAMAGE, "damage-taken", N_ ("Damage Taken"));
  add_common (fields, MT_FIELD_HEALTH_LEFT, "current-health", N_ ("Current Hit Points"));
  add_common (fields, MT_FIELD_TEMPORARY_HEALTH, "temporary-health", N_ ("Temporary Hit Points"));
}

static void
add_stat_block (MtFields *fields)
{
  add_common (fields, MT_FIELD_CHALLENGE, "challenge-rating", N_ ("Challenge Rating"));
  add_common (fields, MT_FIELD_TOTALS, "saving-throws", N_ ("Saving Throws"));
  add_common (fields, MT_FIELD_TOTALS, "skills", N_ ("Skills"));
  add_common (fields, MT_FIELD_RESISTANCES, "damage-resistances", N_ ("Damage Resistances"));
  add_common (fields, MT_FIELD_IMMUNITIES, "damage-immunities", N_ ("Damage Immunities"));
  add_common (fields, MT_FIELD_VULNERABILITIES, "damage-vulnerabilities",
              N_ ("Damage Vulnerabilities"));
}

/* These come last, so that a spreadsheet in English is read alike in every language. */
static void
claim_translations (MtFields *fields, const MtGame *game)
{
  MT_EACH (const MtField, field, fields->list)
    claim (fields, field->label, field);
  MT_EACH (const MtTrait, trait, game->traits)
    {
      const MtField *field = mt_named_find (fields->list, trait->id);

      for (const char *const *form = trait->local_labels; form != NULL && *form != NULL; form++)
        claim (fields, *form, field);
      for (const char *const *form = trait->local_short_forms; form != NULL && *form != NULL;
           form++)
        claim (fields, *form, field);
    }
}

MtFields *
mt_fields_new (const MtCampaign *campaign)
{
  const MtGame *game = campaign->game;
  MtFields *fields = g_new0 (MtFields, 1);

  fields->list = g_ptr_array_new_with_free_func (g_free);
  fields->by_heading = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_common (fields, MT_FIELD_NAME, "name", N_ ("Name"));
  add_common (fields, MT_FIELD_NOTES, MT_DETAIL_NOTES, N_ ("Notes"));
  add_common (fields, MT_FIELD_IGNORED, "ignore", N_ ("Leave Out"));
  add_common (fields, MT_FIELD_NPC, "npc", N_ ("NPC"));
  add_common (fields, MT_FIELD_ARCHIVED, "archived", N_ ("Archived"));
  add_common (fields, MT_FIELD_DETAIL, MT_DETAIL_CONCEPT, N_ ("Concept"));
  MT_EACH (const MtDetail, detail, game->details)
    add (fields, MT_FIELD_DETAIL, (const MtNamed *) detail, detail->id);
  MT_EACH (const MtPointPool, pool, game->pools)
    add (fields, MT_FIELD_POINTS, (const MtNamed *) pool, pool->id);
  add_traits (fields, campaign);
  if (mt_health_is_points (game))
    add_health (fields);
  if (mt_dnd5e_fits (game))
    add_stat_block (fields);

  MT_EACH (const MtField, field, fields->list)
    claim (fields, field->file_label, field);
  for (gsize i = 0; i < G_N_ELEMENTS (aliases); i++)
    {
      g_auto (GStrv) headings = g_strsplit (aliases[i][1], ",", -1);

      for (char **heading = headings; *heading != NULL; heading++)
        claim (fields, *heading, mt_named_find (fields->list, aliases[i][0]));
    }
  claim_translations (fields, game);
  return fields;
}

void
mt_fields_free (MtFields *fields)
{
  g_ptr_array_unref (fields->list);
  g_hash_table_unref (fields->by_heading);
  g_free (fields);
}

const MtField *
mt_fields_find (const MtFields *fields, const char *heading)
{
  g_autofree char *key = make_key (heading);

  return g_hash_table_lookup (fields->by_heading, key);
}

static const MtField *
complete (const MtFields *fields, const char *heading, gboolean translated)
{
  g_autofree char *key = make_key (heading);
  const MtField *found = NULL;

  if (g_utf8_strlen (key, -1) < SHORTEST_PREFIX)
    return NULL;

  MT_EACH (const MtField, field, fields->list)
    {
      const char *words = translated ? field->label : field->file_label;
      g_autofree char *label = make_key (words);
      const char *gap = strchr (words, ' ');

      /* A whole first word, such as "Save" or "Hit", more often means something else. */
      if (field->kind != MT_FIELD_TRAIT || !g_str_has_prefix (label, key)
          || (gap != NULL && strlen (key) == (gsize) (gap - words)))
        continue;
      if (found != NULL)
        return NULL;
      found = field;
    }
  return found;
}

/* The trait in "Strength (STR)" or "Dex [1-5]". Other words in brackets, as in "Dex (mod)", may
 * make it something else. */
static const MtField *
find_before_brackets (const MtFields *fields, const char *heading)
{
  const char *aside = heading + strcspn (heading, "([");
  g_autofree char *stem = g_strndup (heading, aside - heading);
  const MtField *field = mt_fields_find (fields, stem);
  const gboolean has_words = strpbrk (aside, G_CSET_a_2_z G_CSET_A_2_Z) != NULL;

  return !has_words || mt_fields_find (fields, aside) == field ? field : NULL;
}

/* The trait in "Strength Score" or "Wisdom Saving Throw". */
static const MtField *
find_reworded (const MtFields *fields, const char *heading)
{
  static const char *const wordings[][2] = {
    { "score", "" },
    { "rating", "" },
    { "dots", "" },
    { "savingthrow", "save" },
  };
  g_autofree char *key = make_key (heading);

  for (gsize i = 0; i < G_N_ELEMENTS (wordings); i++)
    if (g_str_has_suffix (key, wordings[i][0]))
      {
        g_autofree char *stem = g_strndup (key, strlen (key) - strlen (wordings[i][0]));
        g_autofree char *reworded = g_strconcat (stem, wordings[i][1], NULL);

        return mt_fields_find (fields, reworded);
      }
  return NULL;
}

const MtField *
mt_fields_guess (const MtFields *fields, const char *heading)
{
  const MtField *field = find_before_brackets (fields, heading);

  if (field == NULL)
    field = find_reworded (fields, heading);
  if (field == NULL || field->kind != MT_FIELD_TRAIT)
    field = complete (fields, heading, FALSE);
  return field != NULL ? field : complete (fields, heading, TRUE);
}
