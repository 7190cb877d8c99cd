#include "import/dnd5e/mt-beyond.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "import/dnd5e/mt-beyond-private.h"

#define USUAL_MAXIMUM 20

/* After a skill's or a save's first kind of edit come two of bonus, and then its rank. */
#define RANK_EDIT 3

/* The character is bare, or wrapped by the service. NULL if there is none. */
static JsonNode *
unwrap (JsonNode *root)
{
  static const char *const wrappers[] = { "", "data", "character", "data.character",
                                          "ddb.character" };

  for (gsize i = 0; i < G_N_ELEMENTS (wrappers); i++)
    {
      JsonNode *character = mt_node_get (root, wrappers[i]);

      if (mt_node_get (character, "stats") != NULL
          && (mt_node_get (character, "baseHitPoints") != NULL
              || (mt_node_get (character, "classes") != NULL
                  && mt_node_get (character, "modifiers") != NULL)))
        return character;
    }
  return NULL;
}

gboolean
mt_beyond_recognise (JsonNode *root)
{
  return unwrap (root) != NULL
         || (mt_node_get_number (root, "success", TRUE) == 0
             && mt_node_get (root, "message") != NULL);
}

static double
get_stat (const MtBeyond *beyond, const char *list, const MtDnd5eTrait *ability, double fallback)
{
  g_autoptr (GPtrArray) stats = mt_node_list (beyond->character, list);

  MT_EACH (JsonNode, stat, stats)
    if (mt_node_get_number (stat, "id", 0) == ability->beyond)
      return mt_node_get_number (stat, "value", fallback);
  return fallback;
}

/* Under the 2024 rules a background's increases replace a people's, but the file keeps both. */
static gboolean
has_background_increases (const MtBeyond *beyond)
{
  g_autoptr (GPtrArray) feats = mt_node_list (beyond->character, "feats");

  MT_EACH (JsonNode, feat, feats)
    if (g_str_has_suffix (mt_node_get_text (feat, "definition.name"),
                          " Ability Score Improvements"))
      return TRUE;
  return FALSE;
}

static double
derive_score (MtBeyond *beyond, MtAbility place)
{
  const MtDnd5eTrait *ability = &mt_abilities[place];
  g_autofree char *subject = g_strconcat (ability->id, "-score", NULL);
  const double fixed = get_stat (beyond, "overrideStats", ability, 0);
  const double base = get_stat (beyond, "stats", ability, NAN);
  double score = base;
  double most = USUAL_MAXIMUM;
  double least = 0;

  if (fixed > 0)
    return fixed;

  MT_EACH_IN_ARRAY (const MtBeyondModifier, modifier, beyond->modifiers)
    {
      if (mt_beyond_modifier_is (modifier, "bonus", subject))
        score += modifier->is_racial && has_background_increases (beyond) ? 0 : modifier->value;
      else if (mt_beyond_modifier_is (modifier, "set", subject))
        least = fmax (least, modifier->value);
      else if (mt_beyond_modifier_is (modifier, "bonus", "ability-score-maximum")
               && (modifier->ability < 0 || modifier->ability == (int) place))
        most += modifier->value;
    }

  if (score > fmax (most, base))
    score = fmax (most, base);
  score += get_stat (beyond, "bonusStats", ability, 0);
  return least > 0 && !(score >= least) ? least : score;
}

/* @subject is the skill or save in modifiers, and @edits its first kind of hand edit. */
static void
read_rank (MtBeyond *beyond, const char *trait, const char *subject, MtBeyondEdit edits, int id)
{
  static const double edited_ranks[] = { 0, 0.5, 1, 2 };
  const double edited = mt_beyond_get_edit (beyond, (int) edits + RANK_EDIT, id);
  double rank = 0;

  MT_EACH_IN_ARRAY (const MtBeyondModifier, modifier, beyond->modifiers)
    {
      const char *type = modifier->type;

      if (!g_str_equal (modifier->subject, subject))
        continue;
      if (g_str_equal (type, "proficiency") || g_str_equal (type, "expertise"))
        rank = fmax (rank, g_str_equal (type, "expertise") ? 2 : 1);
      else if (g_str_has_prefix (type, "half-proficiency"))
        rank = fmax (rank, 0.5);
      else if (g_str_equal (type, "twice-proficiency")
               && mt_beyond_always_holds (beyond, modifier, trait))
        rank = 2;
      else if (g_str_equal (type, "bonus"))
        mt_dnd5e_lose_bonus (&beyond->dnd5e, trait, modifier->giver);
    }

  for (int kind = edits; kind < (int) edits + RANK_EDIT; kind++)
    if (fabs (mt_beyond_get_edit (beyond, kind, id)) > 0)
      mt_dnd5e_warn (&beyond->dnd5e, _ ("{who}: check {trait}. A bonus set by hand is left out."),
                     trait, "");
  mt_dnd5e_set (&beyond->dnd5e, trait,
                edited >= 1 && edited <= 4 ? edited_ranks[(int) edited - 1] : rank);
}

static void
read_ranks (MtBeyond *beyond)
{
  for (const MtDnd5eTrait *each = mt_abilities; each < mt_abilities + MT_N_ABILITIES; each++)
    {
      g_autofree char *subject = g_strconcat (each->id, "-saving-throws", NULL);

      read_rank (beyond, each->save, subject, MT_EDIT_SAVE, each->beyond);
    }
  for (const MtDnd5eTrait *each = mt_skills; each < mt_skills + MT_N_SKILLS; each++)
    read_rank (beyond, each->id, each->id, MT_EDIT_SKILL, each->beyond);

  MT_EACH_IN_ARRAY (const MtBeyondModifier, modifier, beyond->modifiers)
    {
      const gboolean adds = g_str_equal (modifier->type, "bonus")
                            || g_str_has_prefix (modifier->type, "half-proficiency");

      if (adds && g_str_equal (modifier->subject, "saving-throws"))
        mt_dnd5e_lose_bonus (&beyond->dnd5e, _ ("saving throws"), modifier->giver);
      else if (adds && g_str_has_suffix (modifier->subject, "ability-checks"))
        mt_dnd5e_lose_bonus (&beyond->dnd5e, _ ("skills"), modifier->giver);
      else if (adds && g_str_equal (modifier->subject, "proficiency-bonus"))
        mt_dnd5e_leave_out (&beyond->dnd5e, "proficiency", modifier->giver);
      else if (mt_beyond_modifier_is (modifier, "proficiency", "saving-throws"))
        for (int i = 0; i < MT_N_ABILITIES; i++)
          mt_dnd5e_set (&beyond->dnd5e, mt_abilities[i].save, 1);
    }
}

static double
derive_hit_points (MtBeyond *beyond)
{
  const MtDnd5e *dnd5e = &beyond->dnd5e;
  const double fixed = mt_node_get_number (beyond->character, "overrideHitPoints", 0);
  const double bonus = mt_node_get_number (beyond->character, "bonusHitPoints", 0);
  double sum = mt_node_get_number (beyond->character, "baseHitPoints", NAN) + bonus
               + mt_dnd5e_get_modifier (dnd5e, MT_CONSTITUTION) * dnd5e->level;

  if (fixed > 0)
    return fixed + bonus;

  MT_EACH_IN_ARRAY (const MtBeyondModifier, modifier, beyond->modifiers)
    {
      if (mt_beyond_modifier_is (modifier, "bonus", "hit-points-per-level"))
        sum += modifier->value * mt_node_get_number (modifier->class, "level", dnd5e->level);
      /* On an item, this is what it heals. */
      else if (mt_beyond_modifier_is (modifier, "bonus", "hit-points") && modifier->item == NULL)
        mt_dnd5e_leave_out (&beyond->dnd5e, MT_DND5E_HIT_POINTS, modifier->giver);
    }
  return sum;
}

static void
read_classes (MtBeyond *beyond)
{
  g_autoptr (GPtrArray) classes = mt_node_list (beyond->character, "classes");
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  double level = 0;

  g_ptr_array_add (words, (gpointer) mt_node_get_text (beyond->character, "race.fullName"));
  MT_EACH (JsonNode, class, classes)
    {
      level += mt_node_get_number (class, "level", NAN);
      g_ptr_array_add (words, (gpointer) mt_node_get_text (class, "definition.name"));
    }
  beyond->dnd5e.level = level > 0 ? level : NAN;
  mt_dnd5e_set (&beyond->dnd5e, MT_DND5E_LEVEL, beyond->dnd5e.level);
  mt_dnd5e_sum_up (&beyond->dnd5e, words);
}

gboolean
mt_beyond_read (JsonNode *root, const MtGame *game, MtImportedCharacters *all_imported,
                GError **error)
{
  JsonNode *character = unwrap (root);
  const double number = mt_node_get_number (character, "id", 0);
  g_autofree char *id = number > 0 ? g_strdup_printf ("%.0f", number) : g_strdup ("");
  g_autoptr (GPtrArray) inventory = mt_node_list (character, "inventory");
  g_autoptr (GPtrArray) edits = mt_node_list (character, "characterValues");
  g_autoptr (GArray) modifiers = NULL;
  MtBeyond beyond = { { game, all_imported }, character, inventory, edits };
  MtDnd5e *dnd5e = &beyond.dnd5e;
  double most = 0;

  if (character == NULL)
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("This file holds an error message, not a character. On D&D Beyond, make "
                       "the character public and save it again."));
  if (!mt_dnd5e_start (dnd5e, mt_node_get_text (character, "name"), "dndbeyond", id, error))
    return FALSE;

  beyond.modifiers = modifiers = mt_beyond_list_modifiers (&beyond);
  read_classes (&beyond);
  for (int i = 0; i < MT_N_ABILITIES; i++)
    {
      dnd5e->scores[i] = derive_score (&beyond, i);
      mt_dnd5e_set (dnd5e, mt_abilities[i].id, dnd5e->scores[i]);
    }
  read_ranks (&beyond);
  mt_dnd5e_set (dnd5e, MT_DND5E_ARMOR_CLASS, mt_beyond_derive_armor_class (&beyond));

  most = derive_hit_points (&beyond);
  mt_dnd5e_set_health (dnd5e, most, most - mt_node_get_number (character, "removedHitPoints", 0),
                       mt_node_get_number (character, "temporaryHitPoints", 0));
  mt_beyond_read_combat (&beyond);
  return TRUE;
}
