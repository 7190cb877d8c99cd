/* Armor class, which Foundry works out when it opens an actor and so does not export. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "import/dnd5e/mt-foundry-private.h"

#define NO_ABILITY MT_N_ABILITIES

/* The calculations that are a base plus Dexterity, and perhaps one more ability. */
static const struct
{
  const char *name;
  int base;
  MtAbility ability;
} unarmored[] = {
  { "unarmored", 10, NO_ABILITY },
  { "unarmoredMonk", 10, MT_WISDOM },
  { "unarmoredBarb", 10, MT_CONSTITUTION },
  { "unarmoredBard", 10, MT_CHARISMA },
  { "mage", 13, NO_ABILITY },
  { "draconic", 13, NO_ABILITY },
};

static const char *const armors[] = { "light", "medium", "heavy", "natural", NULL };
static const char *const shields[] = { "shield", NULL };

static const char *
get_armor_type (JsonNode *item)
{
  JsonNode *body = mt_foundry_get_body (item);
  const char *type = mt_node_get_keyword (body, "type.value");

  return *type != '\0' ? type : mt_node_get_keyword (body, "armor.type");
}

gboolean
mt_foundry_is_worn_armor (JsonNode *item)
{
  const char *type = get_armor_type (item);

  return mt_node_is (item, "type", "equipment")
         && mt_node_get_flag (mt_foundry_get_body (item), "equipped")
         && (g_strv_contains (armors, type) || g_strv_contains (shields, type));
}

/* The first equipped item of one of @types, which is the one that Foundry counts; or NULL. */
static JsonNode *
find_worn (MtFoundry *foundry, const char *const *types)
{
  JsonNode *found = NULL;

  MT_EACH (JsonNode, item, foundry->items)
    {
      if (!mt_foundry_is_worn_armor (item) || !g_strv_contains (types, get_armor_type (item)))
        continue;
      if (found == NULL)
        found = item;
      else
        mt_dnd5e_warn (&foundry->dnd5e,
                       _ ("{who}: check {trait}. “{cause}” is worn beside another of its kind, and "
                          "does not count."),
                       MT_DND5E_ARMOR_CLASS, mt_node_get_text (item, "name"));
    }
  return found;
}

static double
rate_armor (MtFoundry *foundry, JsonNode *item)
{
  const char *trait = MT_DND5E_ARMOR_CLASS;
  const double magic = mt_foundry_get_enchanted (foundry, item, "armor.magicalBonus", 0, trait);

  return mt_foundry_get_enchanted (foundry, item, "armor.value", NAN, trait)
         + (mt_foundry_is_attuned (item) ? magic : 0);
}

static void
put_on_armor (MtFoundry *foundry, JsonNode *armor)
{
  const double dexterity = mt_dnd5e_get_modifier (&foundry->dnd5e, MT_DEXTERITY);
  const double cap = mt_node_get_number (mt_foundry_get_body (armor), "armor.dex", INFINITY);
  JsonNode *formula = mt_foundry_get_overridden (foundry, "attributes.ac.formula");

  foundry->armor = armor != NULL ? rate_armor (foundry, armor) : 10;
  foundry->armored_dexterity = g_str_equal (get_armor_type (armor), "heavy") ? 0
                               : cap < dexterity                             ? cap
                                                                             : dexterity;
  foundry->custom_base =
      mt_node_is (formula, "", "") ? NAN : mt_foundry_evaluate (foundry, formula);
}

/* Before the shield and bonuses. */
static double
derive_base (MtFoundry *foundry, const char *calculation, double flat)
{
  const MtDnd5e *dnd5e = &foundry->dnd5e;

  if (g_str_equal (calculation, "natural"))
    return flat;
  if (g_str_equal (calculation, "default") || g_str_equal (calculation, "armored"))
    return foundry->armor + foundry->armored_dexterity;
  if (g_str_equal (calculation, "custom"))
    return foundry->custom_base;

  for (gsize i = 0; i < G_N_ELEMENTS (unarmored); i++)
    if (g_str_equal (calculation, unarmored[i].name))
      return unarmored[i].base + mt_dnd5e_get_modifier (dnd5e, MT_DEXTERITY)
             + (unarmored[i].ability != NO_ABILITY
                    ? mt_dnd5e_get_modifier (dnd5e, unarmored[i].ability)
                    : 0);
  return NAN;
}

/* What the actor wears, which decides which of several calculations apply. */
typedef struct
{
  JsonNode *armor;
  JsonNode *shield;
} Worn;

static gboolean
suits_calculation (Worn worn, const char *calculation)
{
  if (g_str_equal (calculation, "armored"))
    return worn.armor != NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (unarmored); i++)
    if (g_str_equal (calculation, unarmored[i].name))
      return worn.armor == NULL && (worn.shield == NULL || unarmored[i].ability != MT_WISDOM);
  return *calculation != '\0';
}

static gboolean
suits_formula (Worn worn, JsonNode *entry)
{
  const gboolean has_armor = worn.armor != NULL;
  const gboolean has_shield = worn.shield != NULL;

  return mt_node_get_number (entry, "armored", has_armor) == has_armor
         && mt_node_get_number (entry, "shielded", has_shield) == has_shield;
}

static double
take_better (MtFoundry *foundry, double best, double value, const char *name)
{
  if (isnan (value))
    mt_dnd5e_leave_out (&foundry->dnd5e, MT_DND5E_ARMOR_CLASS, name);
  return fmax (best, value);
}

/* From dnd5e 6 on an actor has several calculations and formulas, and the best one counts. */
static double
derive_best_base (MtFoundry *foundry, Worn worn, double flat)
{
  g_autoptr (GPtrArray) calculations = mt_node_list (foundry->body, "attributes.ac.calcs");
  g_autoptr (GPtrArray) formulas = mt_node_list (foundry->body, "attributes.ac.formulas");
  double best = NAN;

  MT_EACH_IN_ARRAY (const MtFoundryChange, change, foundry->changes)
    if (g_str_equal (change->path, "attributes.ac.calc")
        || g_str_equal (change->path, "attributes.ac.calcs"))
      g_ptr_array_add (calculations, mt_node_get (change->node, "value"));
  for (guint i = 0; i < calculations->len; i++)
    {
      const char *name = mt_node_get_text (calculations->pdata[i], "");

      if (suits_calculation (worn, name))
        best = take_better (foundry, best, derive_base (foundry, name, flat), name);
    }
  MT_EACH (JsonNode, entry, formulas)
    if (suits_formula (worn, entry))
      best =
          take_better (foundry, best, mt_foundry_evaluate (foundry, mt_node_get (entry, "formula")),
                       mt_node_get_text (entry, "formula"));
  return isnan (best) ? flat : best;
}

static void
warn_of_other_armor (MtFoundry *foundry)
{
  MT_EACH (JsonNode, item, foundry->items)
    {
      JsonNode *body = mt_foundry_get_body (item);

      /* Clothing is rated 10, which is no armor at all. */
      if (!mt_foundry_is_worn_armor (item) && mt_node_get_flag (body, "equipped")
          && mt_node_get_flag (body, "armor.value")
          && mt_node_get_number (body, "armor.value", 0) != 10)
        mt_dnd5e_leave_out (&foundry->dnd5e, MT_DND5E_ARMOR_CLASS, mt_node_get_text (item, "name"));
    }
}

static void
warn_of_other_effects (MtFoundry *foundry)
{
  static const char *const known[] = { "calc",  "calcs", "formula", "flat", "override",
                                       "bonus", "value", "min",     NULL };
  static const char stem[] = "attributes.ac.";

  MT_EACH_IN_ARRAY (const MtFoundryChange, change, foundry->changes)
    if (g_str_has_prefix (change->path, stem)
        && !g_strv_contains (known, change->path + strlen (stem)))
      mt_dnd5e_leave_out (&foundry->dnd5e, MT_DND5E_ARMOR_CLASS, change->effect);
}

double
mt_foundry_derive_armor_class (MtFoundry *foundry)
{
  const char *trait = MT_DND5E_ARMOR_CLASS;
  const char *calculation =
      mt_node_get_text (mt_foundry_get_overridden (foundry, "attributes.ac.calc"), "");
  const double flat =
      mt_foundry_apply (foundry, "attributes.ac.flat",
                        mt_node_get_number (foundry->body, "attributes.ac.flat", NAN), trait);
  const double fixed =
      mt_foundry_apply (foundry, "attributes.ac.override",
                        mt_node_get_number (foundry->body, "attributes.ac.override", NAN), trait);
  const gboolean has_several = mt_node_get (foundry->body, "attributes.ac.calcs") != NULL;
  double value = mt_node_get_number (foundry->body, "attributes.ac.value", flat);

  if (!isnan (fixed))
    return fixed;

  warn_of_other_effects (foundry);
  if (g_str_equal (calculation, "flat"))
    value = flat;
  else if (*calculation != '\0' || has_several)
    {
      const Worn worn = { find_worn (foundry, armors), find_worn (foundry, shields) };

      put_on_armor (foundry, worn.armor);
      warn_of_other_armor (foundry);
      value = has_several ? derive_best_base (foundry, worn, flat)
                          : derive_base (foundry, calculation, flat);
      value += (worn.shield != NULL ? rate_armor (foundry, worn.shield) : 0)
               + mt_foundry_get_bonus (foundry, "attributes.ac.bonus", trait);
    }

  /* Where there is a calculation, effects on the value are leftovers that Foundry overwrites. */
  if (*calculation == '\0' && !has_several)
    value = mt_foundry_apply (foundry, "attributes.ac.value", value, trait);
  return isnan (value) ? value
                       : fmax (value, mt_foundry_apply (foundry, "attributes.ac.min", 0, trait));
}
