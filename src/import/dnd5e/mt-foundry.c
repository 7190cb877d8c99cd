#include "import/dnd5e/mt-foundry.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-error.h"
#include "import/dnd5e/mt-foundry-private.h"

#define SYSTEM "dnd5e"
#define MAX_CLASS_LEVEL 30
#define MAX_CLASSES 30

gboolean
mt_foundry_check (JsonNode *root, GError **error)
{
  JsonNode *actor = mt_foundry_unwrap (root);
  JsonNode *body = mt_foundry_get_body (actor);
  g_autofree char *system = mt_import_quote (mt_foundry_get_system (actor));
  g_autofree char *type = mt_import_quote (mt_node_get_text (actor, "type"));

  if (*system != '\0' && !g_str_equal (system, SYSTEM))
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("This Foundry VTT file is from the game “%s”. Mettle reads only “%s”."),
                    system, SYSTEM ", worldofdarkness, vtm5e, wod5e");
  if (*system != '\0' && mt_node_get (body, "abilities") == NULL)
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("This Foundry VTT file holds no character; its type is “%s”."), type);

  /* The relatives of dnd5e have the same scores, but keep saves apart or have more than one AC. */
  if (*system == '\0'
      && (mt_node_get (body, "abilities.str.value") == NULL
          || mt_node_get (body, "abilities.cha.proficient") == NULL
          || mt_node_get (body, "attributes.hp") == NULL))
    return mt_fail (error, MT_ERROR_INPUT,
                    _ ("This Foundry VTT file names no game, and is not shaped like a character "
                       "from one that Mettle reads."));
  return TRUE;
}

/* The value of one ability's or skill's @key, with its effects. */
static double
get_rating (MtFoundry *foundry, const char *list, const char *name, const char *key,
            double fallback, const char *trait)
{
  g_autofree char *path = g_strjoin (".", list, name, key, NULL);
  const double stored = mt_node_get (foundry->body, path) != NULL
                            ? mt_node_get_number (foundry->body, path, NAN)
                            : fallback;

  return mt_foundry_apply (foundry, path, stored, trait);
}

/* Warns if there is a flat bonus at @path, stored or from an effect. */
static void
check_bonus (MtFoundry *foundry, const char *path, const char *what)
{
  JsonNode *stored = mt_node_get (foundry->body, path);
  g_autofree char *shown = mt_node_is (stored, "", "")
                               ? g_strdup_printf ("%+g", mt_node_get_number (stored, "", 0))
                               : g_strdup (mt_node_get_text (stored, ""));

  if (mt_foundry_evaluate (foundry, stored) != 0)
    mt_dnd5e_lose_bonus (&foundry->dnd5e, what, shown);
  MT_EACH_IN_ARRAY (const MtFoundryChange, change, foundry->changes)
    if (g_str_equal (change->path, path))
      mt_dnd5e_lose_bonus (&foundry->dnd5e, what, change->effect);
}

/* Each place where an ability's or a skill's bonus may be, before and from dnd5e 6. */
static void
check_own_bonuses (MtFoundry *foundry, const char *list, const char *name, const char *roll,
                   const char *what)
{
  g_autofree char *older = g_strdup_printf ("%s.%s.bonuses.%s", list, name, roll);
  g_autofree char *newer = g_str_equal (list, "skills")
                               ? g_strdup_printf ("skills.%s.roll.bonus", name)
                               : g_strdup_printf ("abilities.%s.%s.roll.bonus", name, roll);

  check_bonus (foundry, older, what);
  check_bonus (foundry, newer, what);
}

static void
read_ranks (MtFoundry *foundry)
{
  const gboolean has_every_save = mt_foundry_has_feature (foundry, "diamondSoul");

  for (const MtDnd5eTrait *each = mt_abilities; each < mt_abilities + MT_N_ABILITIES; each++)
    {
      mt_dnd5e_set (&foundry->dnd5e, each->save,
                    has_every_save ? 1
                                   : get_rating (foundry, "abilities", each->foundry, "proficient",
                                                 0, each->save));
      check_own_bonuses (foundry, "abilities", each->foundry, "save", each->save);
      check_own_bonuses (foundry, "abilities", each->foundry, "check", _ ("ability checks"));
    }
  for (const MtDnd5eTrait *each = mt_skills; each < mt_skills + MT_N_SKILLS; each++)
    {
      mt_dnd5e_set (&foundry->dnd5e, each->id,
                    get_rating (foundry, "skills", each->foundry, "value", 0, each->id));
      check_own_bonuses (foundry, "skills", each->foundry, "check", each->id);
    }
}

static void
check_general_bonuses (MtFoundry *foundry)
{
  static const char *const rolls[][3] = {
    { "bonuses.abilities.save", "rolls.ability.save.bonus", N_ ("saving throws") },
    { "bonuses.abilities.check", "rolls.ability.check.bonus", N_ ("ability checks") },
    { "bonuses.abilities.skill", "rolls.ability.skill.bonus", N_ ("skills") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      check_bonus (foundry, rolls[i][0], _ (rolls[i][2]));
      check_bonus (foundry, rolls[i][1], _ (rolls[i][2]));
    }
  if (mt_foundry_has_feature (foundry, "jackOfAllTrades"))
    mt_dnd5e_lose_bonus (&foundry->dnd5e, _ ("skills"), "Jack of All Trades");
  if (mt_foundry_has_feature (foundry, "remarkableAthlete"))
    mt_dnd5e_lose_bonus (&foundry->dnd5e, _ ("skills"), "Remarkable Athlete");
  MT_EACH_IN_ARRAY (const MtFoundryChange, change, foundry->changes)
    if (g_str_equal (change->path, "attributes.prof"))
      mt_dnd5e_leave_out (&foundry->dnd5e, "proficiency", change->effect);
}

static GPtrArray *
list_classes (const GPtrArray *items)
{
  GPtrArray *classes = g_ptr_array_new ();

  MT_EACH (JsonNode, item, items)
    if (mt_foundry_get_class_levels (item) > 0 && classes->len < MAX_CLASSES)
      g_ptr_array_add (classes, item);
  return classes;
}

/* In whole numbers. The oldest files wrap it, and some tools write "1/4". */
static double
get_challenge (JsonNode *details)
{
  if (g_str_has_prefix (mt_node_get_text (details, "cr"), "1/"))
    return 0;
  return floor (mt_node_get_number (details, "cr", mt_node_get_number (details, "cr.value", NAN)));
}

static double
derive_level (const MtFoundry *foundry)
{
  JsonNode *details = mt_node_get (foundry->body, "details");
  const double challenge = get_challenge (details);
  double level = 0;

  MT_EACH (JsonNode, item, foundry->classes)
    level += mt_foundry_get_class_levels (item);

  if (!isnan (challenge) && !mt_node_is (foundry->actor, "type", "character"))
    return fmax (fmax (challenge, level), 1);
  if (level == 0)
    level = mt_node_get_number (details, "level", mt_node_get_number (details, "level.value", 0));
  return level > 0 ? level : NAN;
}

/* What the class gave at each of its levels, with Constitution. A level of which the file says
 * nothing counts as @unsaid. */
static double
sum_hit_dice (const MtFoundry *foundry, JsonNode *item, double unsaid)
{
  JsonNode *body = mt_foundry_get_body (item);
  const double sides = mt_foundry_get_hit_die (item);
  const double constitution = mt_dnd5e_get_modifier (&foundry->dnd5e, MT_CONSTITUTION);
  g_autoptr (GPtrArray) advancements = mt_node_list (body, "advancement");
  JsonNode *gains = NULL;
  double sum = 0;

  MT_EACH (JsonNode, advancement, advancements)
    if (mt_node_is (advancement, "type", "HitPoints"))
      gains = mt_node_get (advancement, "value");

  for (int level = 1; level <= MIN (mt_foundry_get_class_levels (item), MAX_CLASS_LEVEL); level++)
    {
      g_autofree char *key = g_strdup_printf ("%d", level);
      const double gain = mt_node_is (gains, key, "max")   ? sides
                          : mt_node_is (gains, key, "avg") ? floor (sides / 2) + 1
                                                           : mt_node_get_number (gains, key, NAN);

      sum += isnan (gain) ? unsaid : fmax (gain + constitution, 1);
    }
  return sum;
}

static void
read_hit_points (MtFoundry *foundry)
{
  const char *trait = MT_DND5E_HIT_POINTS;
  JsonNode *points = mt_node_get (foundry->body, "attributes.hp");
  const double left = mt_node_get_number (points, "value", NAN);
  double most = mt_node_get_number (points, "max", NAN);

  if (isnan (most) || most == 0)
    {
      most = 0;
      MT_EACH (JsonNode, item, foundry->classes)
        most += sum_hit_dice (foundry, item, NAN);
      most = most > 0 ? most : NAN;
      most += mt_foundry_get_bonus (foundry, "attributes.hp.bonuses.level", trait)
                  * foundry->dnd5e.level
              + mt_foundry_get_bonus (foundry, "attributes.hp.bonuses.overall", trait);
    }
  /* Since NPCs have had Hit Dice, their stored maximum is without what their classes gave. */
  else if (mt_node_is (foundry->actor, "type", "npc")
           && (mt_node_get (foundry->body, "attributes.hd") != NULL || left > most))
    MT_EACH (JsonNode, item, foundry->classes)
      most += sum_hit_dice (foundry, item, 0);

  most = mt_foundry_apply (foundry, "attributes.hp.max", most, trait);
  if (isnan (most) && left > 0)
    {
      mt_dnd5e_warn (&foundry->dnd5e,
                     _ ("{who}: check {trait}. The file gives no maximum, so the current ones "
                        "stand for it."),
                     trait, "");
      most = left;
    }
  if (mt_foundry_get_bonus (foundry, "attributes.hp.tempmax", trait) != 0)
    mt_dnd5e_warn (&foundry->dnd5e,
                   _ ("{who}: check {trait}. A temporary change to their maximum is left out."),
                   trait, "");
  mt_dnd5e_set_health (&foundry->dnd5e, most, left, mt_node_get_number (points, "temp", 0));
}

static void
sum_up (MtFoundry *foundry)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();

  /* Newer files hold an item's id here, which has no space and is 16 long. */
  const char *race = mt_node_get_text (foundry->body, "details.race");

  g_ptr_array_add (words, (gpointer) (strlen (race) != 16 || strchr (race, ' ') ? race : ""));
  MT_EACH (JsonNode, item, foundry->items)
    {
      if (mt_node_is (item, "type", "race"))
        words->pdata[0] = (gpointer) mt_node_get_text (item, "name");
      if (mt_node_is (item, "type", "class"))
        g_ptr_array_add (words, (gpointer) mt_node_get_text (item, "name"));
    }
  mt_dnd5e_sum_up (&foundry->dnd5e, words);
}

gboolean
mt_foundry_read (JsonNode *root, const MtGame *game, MtImportedCharacters *all_imported,
                 GError **error)
{
  JsonNode *actor = mt_foundry_unwrap (root);
  g_autoptr (GPtrArray) items = mt_node_list (actor, "items");
  g_autoptr (GPtrArray) classes = list_classes (items);
  MtFoundry foundry = {
    { game, all_imported }, actor, mt_foundry_get_body (actor), items, classes, NULL, NAN, NAN
  };
  MtDnd5e *dnd5e = &foundry.dnd5e;
  g_autoptr (GArray) changes = NULL;

  if (!mt_dnd5e_start (dnd5e, mt_node_get_text (actor, "name"), "foundry",
                       mt_foundry_get_id (actor), error))
    return FALSE;

  if (!mt_node_is (actor, "type", "character"))
    dnd5e->imported->npc = TRUE;
  foundry.changes = changes = mt_foundry_list_changes (&foundry);
  dnd5e->level = derive_level (&foundry);
  mt_dnd5e_set (dnd5e, MT_DND5E_LEVEL, dnd5e->level);

  for (int i = 0; i < MT_N_ABILITIES; i++)
    dnd5e->scores[i] = NAN;
  for (int i = 0; i < MT_N_ABILITIES; i++)
    {
      dnd5e->scores[i] = get_rating (&foundry, "abilities", mt_abilities[i].foundry, "value", NAN,
                                     mt_abilities[i].id);
      mt_dnd5e_set (dnd5e, mt_abilities[i].id, dnd5e->scores[i]);
    }

  read_ranks (&foundry);
  check_general_bonuses (&foundry);
  mt_dnd5e_set (dnd5e, MT_DND5E_ARMOR_CLASS, mt_foundry_derive_armor_class (&foundry));
  read_hit_points (&foundry);
  mt_foundry_read_combat (&foundry);
  mt_foundry_read_attacks (&foundry);
  sum_up (&foundry);
  return TRUE;
}
