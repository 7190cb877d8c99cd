/* What a fight needs of a character: initiative, Save DC, hit die, resistances and weapons. */

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "import/dnd5e/mt-beyond-private.h"
#include "import/dnd5e/mt-dnd5e-attack.h"

#define RANGED 2  /* an `attackType` */
#define MARTIAL 2 /* a `categoryId` */

static double
sum_modifiers (MtBeyond *beyond, const char *type, const char *subject, const char *trait)
{
  double sum = 0;

  MT_EACH_IN_ARRAY (const MtBeyondModifier, modifier, beyond->modifiers)
    if (mt_beyond_modifier_is (modifier, type, subject)
        && mt_beyond_always_holds (beyond, modifier, trait))
      sum += mt_beyond_get_amount (beyond, modifier);
  return sum;
}

static gboolean
has_modifier (const MtBeyond *beyond, const char *type, const char *subject)
{
  MT_EACH_IN_ARRAY (const MtBeyondModifier, modifier, beyond->modifiers)
    if (mt_beyond_modifier_is (modifier, type, subject))
      return TRUE;
  return FALSE;
}

static void
read_initiative (MtBeyond *beyond)
{
  const double share = has_modifier (beyond, "proficiency", "initiative")        ? 1
                       : has_modifier (beyond, "half-proficiency", "initiative") ? 0.5
                                                                                 : 0;

  mt_dnd5e_set (&beyond->dnd5e, MT_DND5E_INITIATIVE,
                sum_modifiers (beyond, "bonus", "initiative", MT_DND5E_INITIATIVE)
                    + (share > 0 ? floor (share * mt_dnd5e_get_proficiency (&beyond->dnd5e)) : 0));
}

/* Of several classes, the one with the most levels gives the hit die, and likewise the Save DC. */
static void
read_classes (MtBeyond *beyond, const GPtrArray *classes)
{
  MtDnd5e *dnd5e = &beyond->dnd5e;
  double most = 0;
  double most_casting = 0;

  MT_EACH (JsonNode, class, classes)
    {
      const double level = mt_node_get_number (class, "level", 0);
      const double ability = mt_node_get_number (
          class, "definition.spellCastingAbilityId",
          mt_node_get_number (class, "subclassDefinition.spellCastingAbilityId", 0));

      if (level > most && mt_node_get_flag (class, "definition.hitDice"))
        mt_dnd5e_set (dnd5e, MT_DND5E_HIT_DIE,
                      mt_node_get_number (class, "definition.hitDice", NAN));
      most = fmax (most, level);
      if (level <= most_casting || ability < 1 || ability > MT_N_ABILITIES)
        continue;
      most_casting = level;
      mt_dnd5e_set (dnd5e, MT_DND5E_SAVE_DC,
                    8 + mt_dnd5e_get_proficiency (dnd5e)
                        + mt_dnd5e_get_modifier (dnd5e, (MtAbility) (ability - 1))
                        + sum_modifiers (beyond, "bonus", "spell-save-dc", MT_DND5E_SAVE_DC));
    }
}

/* The same modifiers also name conditions, such as being immune to sleep. */
static void
read_affinities (MtBeyond *beyond, const char *type, MtAffinity affinity)
{
  MT_EACH_IN_ARRAY (const MtBeyondModifier, modifier, beyond->modifiers)
    if (g_str_equal (modifier->type, type)
        && mt_dnd5e_find_damage_type (&beyond->dnd5e, modifier->subject) != NULL
        && mt_beyond_always_holds (beyond, modifier, modifier->subject))
      mt_dnd5e_add_affinities (&beyond->dnd5e, modifier->subject, affinity);
}

static gboolean
has_property (JsonNode *weapon, const char *name)
{
  g_autoptr (GPtrArray) properties = mt_node_list (weapon, "properties");

  MT_EACH (JsonNode, property, properties)
    if (mt_node_is (property, "name", name))
      return TRUE;
  return FALSE;
}

static JsonNode *
get_item_edit (const MtBeyond *beyond, JsonNode *item, MtBeyondEdit kind)
{
  MT_EACH (JsonNode, edit, beyond->edits)
    if (mt_node_get_number (edit, "typeId", 0) == kind
        && mt_node_get_number (edit, "valueId", -1) == mt_node_get_number (item, "id", -2))
      return mt_node_get (edit, "value");
  return NULL;
}

static double
get_magic (JsonNode *weapon)
{
  g_autoptr (GPtrArray) granted = mt_node_list (weapon, "grantedModifiers");
  double sum = 0;

  MT_EACH (JsonNode, modifier, granted)
    if (mt_node_is (modifier, "type", "bonus") && mt_node_is (modifier, "subType", "magic"))
      sum += mt_node_get_number (modifier, "value", 0);
  return sum;
}

static void
read_damage (MtBeyond *beyond, JsonNode *item, MtDnd5eAttack *attack, double bonus)
{
  MtDnd5e *dnd5e = &beyond->dnd5e;
  JsonNode *weapon = mt_node_get (item, "definition");
  g_autoptr (GPtrArray) granted = mt_node_list (weapon, "grantedModifiers");

  mt_dnd5e_attack_add_damage (dnd5e, attack, mt_node_get_text (weapon, "damage.diceString"),
                              mt_node_get_text (weapon, "damageType"));
  mt_dnd5e_attack_add_to_damage (dnd5e, attack, mt_node_get_number (weapon, "fixedDamage", 0));
  if (attack->damage->len == 0)
    return;
  mt_dnd5e_attack_add_damage (dnd5e, attack, mt_abilities[attack->ability].id, "");
  mt_dnd5e_attack_add_to_damage (
      dnd5e, attack,
      bonus + mt_node_get_number (get_item_edit (beyond, item, MT_EDIT_DAMAGE_BONUS), "", 0));
  MT_EACH (JsonNode, modifier, granted)
    if (mt_node_is (modifier, "type", "damage"))
      mt_dnd5e_leave_out (dnd5e, attack->name, mt_node_get_text (modifier, "subType"));
}

static void
read_weapon (MtBeyond *beyond, JsonNode *item, gboolean is_monk)
{
  JsonNode *weapon = mt_node_get (item, "definition");
  JsonNode *own_name = get_item_edit (beyond, item, MT_EDIT_NAME);
  JsonNode *fixed = get_item_edit (beyond, item, MT_EDIT_ATTACK);
  const gboolean is_ranged = mt_node_get_number (weapon, "attackType", 0) == RANGED;
  const double magic =
      mt_node_get_flag (item, "isAttuned") || !mt_node_get_flag (weapon, "canAttune")
          ? get_magic (weapon)
          : 0;
  g_autofree char *type = mt_text_to_id (mt_node_get_text (weapon, "type"));
  g_autofree char *name =
      mt_import_quote (mt_node_is (own_name, "", "") ? mt_node_get_text (weapon, "name")
                                                     : mt_node_get_text (own_name, ""));
  g_autoptr (GString) damage = g_string_new (NULL);
  MtDnd5eAttack attack = {
    .name = name,
    .ability = is_ranged ? MT_DEXTERITY : MT_STRENGTH,
    .is_proficient = has_modifier (beyond, "proficiency", type)
                     || has_modifier (beyond, "proficiency",
                                      mt_node_get_number (weapon, "categoryId", 0) == MARTIAL
                                          ? "martial-weapons"
                                          : "simple-weapons"),
    .bonus = magic + mt_node_get_number (get_item_edit (beyond, item, MT_EDIT_ATTACK_BONUS), "", 0)
             + sum_modifiers (beyond, "bonus",
                              is_ranged ? "ranged-weapon-attacks" : "melee-weapon-attacks", name),
    .damage = damage,
  };

  if (has_property (weapon, "Finesse") || (is_monk && mt_node_get_flag (weapon, "isMonkWeapon")))
    attack.ability = mt_dnd5e_choose_finesse (&beyond->dnd5e);
  read_damage (beyond, item, &attack,
               magic
                   + (is_ranged || has_property (weapon, "Two-Handed")
                          ? 0
                          : sum_modifiers (beyond, "damage", "one-handed-melee-attacks", name)));
  if (fixed != NULL)
    {
      attack.ability = MT_NO_ABILITY;
      attack.bonus = mt_node_get_number (fixed, "", NAN);
    }
  mt_dnd5e_add_attack (&beyond->dnd5e, &attack);
}

static void
leave_behind (MtBeyond *beyond, JsonNode *owner, const char *path)
{
  g_autoptr (GPtrArray) list = mt_node_list (owner, path);

  MT_EACH (JsonNode, each, list)
    mt_imported_character_leave_behind (beyond->dnd5e.imported,
                                        mt_node_get_text (each, "definition.name"));
}

void
mt_beyond_read_combat (MtBeyond *beyond)
{
  g_autoptr (GPtrArray) classes = mt_node_list (beyond->character, "classes");
  g_autoptr (GPtrArray) books = mt_node_list (beyond->character, "classSpells");
  g_autoptr (GPtrArray) granted = mt_node_list (beyond->character, "spells");
  gboolean is_monk = FALSE;

  read_initiative (beyond);
  read_classes (beyond, classes);
  read_affinities (beyond, "resistance", MT_AFFINITY_RESISTANT);
  read_affinities (beyond, "immunity", MT_AFFINITY_IMMUNE);
  read_affinities (beyond, "vulnerability", MT_AFFINITY_VULNERABLE);

  MT_EACH (JsonNode, class, classes)
    is_monk |= mt_node_is (class, "definition.name", "Monk");
  leave_behind (beyond, beyond->character, "feats");
  MT_EACH (JsonNode, book, books)
    leave_behind (beyond, book, "spells");
  MT_EACH (JsonNode, spells, granted)
    leave_behind (beyond, spells, "");
  MT_EACH (JsonNode, item, beyond->inventory)
    {
      if (mt_node_is (item, "definition.filterType", "Weapon"))
        read_weapon (beyond, item, is_monk);
      else if (!mt_beyond_is_worn_armor (item))
        mt_imported_character_leave_behind (beyond->dnd5e.imported,
                                            mt_node_get_text (item, "definition.name"));
    }
}
