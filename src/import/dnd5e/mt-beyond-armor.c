/* Armor class, which D&D Beyond does not store. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "import/dnd5e/mt-beyond-private.h"

#define MEDIUM_ARMOR_DEXTERITY 2

enum
{
  LIGHT = 1,
  MEDIUM,
  HEAVY,
  SHIELD,
};

/* By its number or its name; 0 for what is no armor. */
static double
get_kind (JsonNode *item)
{
  static const char *const names[] = {
    [LIGHT] = "Light Armor",
    [MEDIUM] = "Medium Armor",
    [HEAVY] = "Heavy Armor",
    [SHIELD] = "Shield",
  };
  int named = SHIELD;

  while (named > 0 && !mt_node_is (item, "definition.type", names[named]))
    named--;
  return mt_node_get_number (item, "definition.armorTypeId", named);
}

static void
warn_of_other_armor (MtBeyond *beyond)
{
  MT_EACH (JsonNode, item, beyond->inventory)
    if (get_kind (item) < LIGHT && mt_node_get_flag (item, "equipped")
        && mt_node_get_flag (item, "definition.armorClass"))
      mt_dnd5e_leave_out (&beyond->dnd5e, MT_DND5E_ARMOR_CLASS,
                          mt_node_get_text (item, "definition.name"));
}

gboolean
mt_beyond_is_worn_armor (JsonNode *item)
{
  return get_kind (item) >= LIGHT && mt_node_get_flag (item, "equipped");
}

/* The equipped shield or armor with the highest rating, or NULL. */
static JsonNode *
find_worn (MtBeyond *beyond, gboolean shield)
{
  JsonNode *best = NULL;

  MT_EACH (JsonNode, item, beyond->inventory)
    {
      JsonNode *spare = item;

      if (!mt_node_get_flag (item, "equipped") || get_kind (item) < LIGHT
          || (get_kind (item) == SHIELD) != shield)
        continue;
      if (mt_node_get_number (item, "definition.armorClass", 0)
          > mt_node_get_number (best, "definition.armorClass", -1))
        {
          spare = best;
          best = item;
        }
      if (spare != NULL)
        mt_dnd5e_warn (&beyond->dnd5e,
                       _ ("{who}: check {trait}. “{cause}” is worn beside another of its kind, and "
                          "does not count."),
                       MT_DND5E_ARMOR_CLASS, mt_node_get_text (spare, "definition.name"));
    }
  return best;
}

static double
rate_armor (const MtBeyond *beyond, JsonNode *armor)
{
  const double dexterity = mt_dnd5e_get_modifier (&beyond->dnd5e, MT_DEXTERITY);
  double cap = get_kind (armor) == MEDIUM ? MEDIUM_ARMOR_DEXTERITY : INFINITY;

  MT_EACH_IN_ARRAY (const MtBeyondModifier, modifier, beyond->modifiers)
    if (mt_beyond_modifier_is (modifier, "set", "ac-max-dex-armored-modifier")
        || (modifier->item == armor
            && mt_beyond_modifier_is (modifier, "set", "ac-max-dex-modifier")))
      cap = fmax (cap, modifier->value);
  return mt_node_get_number (armor, "definition.armorClass", NAN)
         + (get_kind (armor) == HEAVY ? 0
            : cap < dexterity         ? cap
                                      : dexterity);
}

/* The caps that features put on Dexterity, by their ids. */
static GHashTable *
index_caps (const MtBeyond *beyond)
{
  static const double nothing = 0;
  GHashTable *caps = g_hash_table_new (g_double_hash, g_double_equal);

  MT_EACH_IN_ARRAY (MtBeyondModifier, modifier, beyond->modifiers)
    {
      if (mt_beyond_modifier_is (modifier, "ignore", "unarmored-dex-ac-bonus"))
        g_hash_table_insert (caps, &modifier->component, (gpointer) &nothing);
      else if (mt_beyond_modifier_is (modifier, "set", "ac-max-dex-modifier"))
        g_hash_table_insert (caps, &modifier->component, &modifier->value);
    }
  return caps;
}

/* The best of the armor, the bare skin, and each feature that stands in for armor. */
static double
derive_base (const MtBeyond *beyond, JsonNode *armor, gboolean has_shield)
{
  const double dexterity = mt_dnd5e_get_modifier (&beyond->dnd5e, MT_DEXTERITY);
  g_autoptr (GHashTable) caps = index_caps (beyond);
  double best = armor != NULL ? rate_armor (beyond, armor) : 10 + dexterity;

  MT_EACH_IN_ARRAY (const MtBeyondModifier, modifier, beyond->modifiers)
    {
      const double *cap = g_hash_table_lookup (caps, &modifier->component);
      const double allowed = cap == NULL ? dexterity : *cap == 0 ? 0 : fmin (*cap, dexterity);
      double value = -INFINITY;

      /* Natural armor also serves under worse armor, and a monk's defense takes no shield. */
      if (mt_beyond_modifier_is (modifier, "set", "unarmored-armor-class")
          && (armor == NULL || modifier->is_racial)
          && !(has_shield && modifier->ability == MT_WISDOM))
        value = 10 + allowed + mt_beyond_get_amount (beyond, modifier);
      if (mt_beyond_modifier_is (modifier, "set", "minimum-base-armor"))
        value = modifier->value;
      best = value > best ? value : best;
    }
  return best;
}

/* Whether a weapon in hand is marked as the second one. */
static gboolean
wields_two (const MtBeyond *beyond)
{
  g_autoptr (GHashTable) marked =
      g_hash_table_new_full (g_double_hash, g_double_equal, g_free, NULL);

  MT_EACH (JsonNode, edit, beyond->edits)
    if (mt_node_get_number (edit, "typeId", 0) == MT_EDIT_DUAL_WIELD
        && mt_node_get_flag (edit, "value"))
      g_hash_table_add (marked, g_memdup2 (&(double){ mt_node_get_number (edit, "valueId", -1) },
                                           sizeof (double)));
  MT_EACH (JsonNode, item, beyond->inventory)
    if (mt_node_get_flag (item, "equipped")
        && g_hash_table_contains (marked, &(double){ mt_node_get_number (item, "id", -2) }))
      return TRUE;
  return FALSE;
}

static double
sum_bonuses (MtBeyond *beyond, JsonNode *armor, JsonNode *shield)
{
  static const char *const bases[] = { "unarmored-armor-class", "ac-max-dex-modifier",
                                       "ac-max-dex-armored-modifier", NULL };
  const char *trait = MT_DND5E_ARMOR_CLASS;
  const gboolean dual = shield == NULL && wields_two (beyond);
  double sum = 0;

  MT_EACH_IN_ARRAY (const MtBeyondModifier, modifier, beyond->modifiers)
    {
      const char *subject = modifier->subject;
      const gboolean is_bonus = g_str_equal (modifier->type, "bonus");
      const gboolean is_spare =
          get_kind (modifier->item) >= LIGHT && modifier->item != armor && modifier->item != shield;
      gboolean counts = FALSE;

      if (is_spare
          || (strstr (subject, "armor-class") == NULL && !g_str_has_prefix (subject, "ac-"))
          || (g_str_equal (modifier->type, "set") && g_strv_contains (bases, subject)))
        continue;

      if (is_bonus && g_str_equal (subject, "armor-class"))
        counts = mt_beyond_always_holds (beyond, modifier, trait);
      else if (is_bonus && g_str_equal (subject, "armored-armor-class"))
        counts = armor != NULL && mt_beyond_always_holds (beyond, modifier, trait);
      /* With a shield it is in doubt: some of these forbid one, and say so only in words. */
      else if (is_bonus && g_str_equal (subject, "unarmored-armor-class")
               && (armor != NULL || shield == NULL))
        counts = armor == NULL;
      else if (is_bonus && g_str_equal (subject, "dual-wield-armor-class") && dual)
        counts = TRUE;
      else
        mt_dnd5e_leave_out (&beyond->dnd5e, trait, modifier->giver);

      if (counts && modifier->value == 0 && modifier->ability < 0)
        mt_dnd5e_leave_out (&beyond->dnd5e, trait, modifier->giver);
      sum += counts ? mt_beyond_get_amount (beyond, modifier) : 0;
    }
  return sum;
}

static double
get_edit_or (const MtBeyond *beyond, MtBeyondEdit kind, double fallback)
{
  const double value = mt_beyond_get_edit (beyond, kind, 0);

  return isnan (value) ? fallback : value;
}

double
mt_beyond_derive_armor_class (MtBeyond *beyond)
{
  const double fixed = mt_beyond_get_edit (beyond, MT_EDIT_ARMOR_CLASS, 0);
  JsonNode *armor = NULL;
  JsonNode *shield = NULL;

  if (!isnan (fixed))
    return fixed;

  warn_of_other_armor (beyond);
  armor = find_worn (beyond, FALSE);
  shield = find_worn (beyond, TRUE);
  return get_edit_or (beyond, MT_EDIT_ARMOR_BASE, derive_base (beyond, armor, shield != NULL))
         + (shield != NULL ? mt_node_get_number (shield, "definition.armorClass", NAN) : 0)
         + sum_bonuses (beyond, armor, shield) + get_edit_or (beyond, MT_EDIT_ARMOR_MAGIC_BONUS, 0)
         + get_edit_or (beyond, MT_EDIT_ARMOR_OTHER_BONUS, 0);
}
