/* Attacks. Up to dnd5e 3 an item describes its own; since then its activities do. */

#include "base/mt-each.h"
#include "import/dnd5e/mt-dnd5e-attack.h"
#include "import/dnd5e/mt-foundry-private.h"

typedef struct
{
  MtFoundry *foundry;
  JsonNode *item;
  JsonNode *body;
  JsonNode *activity; /* NULL in the older layout */
  const char *label;  /* for warnings */
  MtDnd5eAttack attack;
} Reading;

static JsonNode *
find_activity (JsonNode *body, const char *type)
{
  g_autoptr (GPtrArray) activities = mt_node_list (body, "activities");

  MT_EACH (JsonNode, activity, activities)
    if (mt_node_is (activity, "type", type))
      return activity;
  return NULL;
}

/* Such as "martialR" or "natural". */
static const char *
get_weapon_type (const Reading *reading)
{
  return mt_node_get_text (reading->body, mt_node_get (reading->body, "weaponType") != NULL
                                              ? "weaponType"
                                              : "type.value");
}

/* Such as "mwak", for a melee weapon attack. */
static const char *
get_action (const Reading *reading)
{
  JsonNode *type = mt_node_get (reading->activity, "attack.type");
  const gboolean is_ranged =
      mt_node_is (type, "value", "ranged")
      || (mt_node_is (type, "value", "") && g_str_has_suffix (get_weapon_type (reading), "R"));

  if (reading->activity == NULL)
    return mt_node_get_text (reading->body, "actionType");
  if (mt_node_is (type, "classification", "spell"))
    return is_ranged ? "rsak" : "msak";
  return is_ranged ? "rwak" : "mwak";
}

static MtAbility
choose_ability (const Reading *reading)
{
  const MtFoundry *foundry = reading->foundry;
  const char *action = get_action (reading);
  const char *stated = reading->activity != NULL
                           ? mt_node_get_text (reading->activity, "attack.ability")
                           : mt_node_get_text (reading->body, "ability");
  MtAbility usual =
      g_str_equal (action, "rwak") || g_str_has_suffix (get_weapon_type (reading), "R")
          ? MT_DEXTERITY
          : MT_STRENGTH;

  if (mt_node_has (reading->body, "properties", "fin")
      || (reading->activity != NULL && g_str_equal (get_weapon_type (reading), "natural")))
    usual = mt_dnd5e_choose_finesse (&foundry->dnd5e);
  if (g_str_has_suffix (action, "sak") || g_str_equal (stated, "spellcasting"))
    usual =
        mt_dnd5e_find_ability (mt_node_get_text (foundry->body, "attributes.spellcasting"), usual);
  return g_str_equal (stated, "none") ? MT_NO_ABILITY : mt_dnd5e_find_ability (stated, usual);
}

static gboolean
is_proficient (const Reading *reading)
{
  const MtFoundry *foundry = reading->foundry;
  const char *type = get_weapon_type (reading);
  const char *path = "traits.weaponProf.value";

  if (mt_node_get (reading->body, "proficient") != NULL)
    return mt_node_get_flag (reading->body, "proficient");
  return !mt_node_is (foundry->actor, "type", "character") || g_str_equal (type, "natural")
         || mt_node_has (foundry->body, path, g_str_has_prefix (type, "simple") ? "sim" : "mar")
         || mt_node_has (foundry->body, path, mt_node_get_text (reading->body, "type.baseItem"));
}

/* Adds a formula such as "1d6[fire] + @mod", with traits in place of the references. */
static void
add_formula (Reading *reading, const char *formula, const char *type)
{
  const MtAbility own = reading->attack.ability;
  g_autoptr (GRegex) labels = g_regex_new ("\\[.*?\\]", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal (labels, formula, -1, 0, "", 0, NULL);
  g_autoptr (GString) pool = g_string_new (plain);

  g_string_replace (pool, "@mod", own != MT_NO_ABILITY ? mt_abilities[own].id : "0", 0);
  g_string_replace (pool, "@prof", "proficiency", 0);
  for (MtAbility each = 0; each < MT_N_ABILITIES; each++)
    {
      g_autofree char *reference =
          g_strdup_printf ("@abilities.%s.mod", mt_abilities[each].foundry);

      g_string_replace (pool, reference, mt_abilities[each].id, 0);
    }
  if (strpbrk (pool->str, "@(*/") != NULL)
    mt_dnd5e_leave_out (&reading->foundry->dnd5e, reading->label, formula);
  else
    mt_dnd5e_attack_add_damage (&reading->foundry->dnd5e, &reading->attack, g_strstrip (pool->str),
                                type);
}

/* A part is a pair of formula and type, or since dnd5e 4 an object. */
static void
add_part (Reading *reading, JsonNode *part, gboolean is_base)
{
  const gboolean is_pair = part != NULL && JSON_NODE_HOLDS_ARRAY (part);
  g_autoptr (GPtrArray) members = mt_node_list (part, is_pair ? "" : "types");
  const char *type =
      members->len > (guint) is_pair ? mt_node_get_text (members->pdata[is_pair], "") : "";
  g_autoptr (GString) formula = g_string_new (NULL);

  if (is_pair && members->len > 0)
    g_string_assign (formula, mt_node_get_text (members->pdata[0], ""));
  else if (mt_node_get_flag (part, "custom.enabled"))
    g_string_assign (formula, mt_node_get_text (part, "custom.formula"));
  else if (mt_node_get_flag (part, "denomination"))
    g_string_printf (formula, "%.0fd%.0f", mt_node_get_number (part, "number", 1),
                     mt_node_get_number (part, "denomination", 0));

  add_formula (reading, formula->str, type);
  if (!mt_node_get_flag (part, "custom.enabled"))
    add_formula (reading, mt_node_get_text (part, "bonus"), formula->len > 0 ? "" : type);
  /* Foundry adds the modifier to a weapon's own dice, unless they name it. */
  if (is_base && strchr (formula->str, 'd') != NULL && strstr (formula->str, "@mod") == NULL
      && strstr (mt_node_get_text (part, "bonus"), "@mod") == NULL)
    add_formula (reading, "@mod", "");
}

static void
read_damage (Reading *reading)
{
  g_autoptr (GPtrArray) parts =
      mt_node_list (reading->activity != NULL ? reading->activity : reading->body, "damage.parts");

  if (mt_node_is (reading->activity, "type", "attack")
      && mt_node_get_number (reading->activity, "damage.includeBase", TRUE) != 0)
    add_part (reading, mt_node_get (reading->body, "damage.base"), TRUE);
  MT_EACH (JsonNode, part, parts)
    add_part (reading, part, FALSE);
}

static double
get_actor_bonus (Reading *reading, const char *roll)
{
  g_autofree char *path = g_strjoin (".", "bonuses", get_action (reading), roll, NULL);

  return mt_foundry_get_bonus (reading->foundry, path, reading->label);
}

static void
read_attack (Reading *reading)
{
  MtFoundry *foundry = reading->foundry;
  MtDnd5eAttack *attack = &reading->attack;
  JsonNode *holder = reading->activity != NULL ? reading->activity : reading->body;
  const double magic =
      mt_foundry_is_attuned (reading->item)
          ? mt_foundry_get_enchanted (foundry, reading->item, "magicalBonus", 0, reading->label)
          : 0;

  attack->ability = choose_ability (reading);
  attack->is_proficient = is_proficient (reading);
  attack->bonus = mt_foundry_evaluate (
      foundry, mt_node_get (holder, mt_node_get (holder, "attackBonus") != NULL ? "attackBonus"
                                                                                : "attack.bonus"));
  read_damage (reading);
  if (attack->damage->len > 0)
    mt_dnd5e_attack_add_to_damage (&foundry->dnd5e, attack,
                                   magic + get_actor_bonus (reading, "damage"));

  if (mt_node_get_flag (holder, "attack.flat"))
    attack->ability = MT_NO_ABILITY;
  else
    attack->bonus += magic + get_actor_bonus (reading, "attack")
                     + (attack->ability == MT_NO_ABILITY && attack->is_proficient
                            ? mt_dnd5e_get_proficiency (&foundry->dnd5e)
                            : 0);
  mt_dnd5e_add_attack (&foundry->dnd5e, attack);
}

static gboolean
read_item (MtFoundry *foundry, JsonNode *item)
{
  JsonNode *body = mt_foundry_get_body (item);
  g_autofree char *label = mt_import_quote (mt_node_get_text (item, "name"));
  g_autoptr (GString) damage = g_string_new (NULL);
  Reading reading = { foundry, item,
                      body,    find_activity (body, "attack"),
                      label,   { .name = mt_node_get_text (item, "name"), .damage = damage } };
  const gboolean is_weapon = mt_node_is (item, "type", "weapon");

  /* A spell's dice depend on the level at which it is cast. */
  if ((!is_weapon && !mt_node_is (item, "type", "feat"))
      || !g_str_has_suffix (get_action (&reading), "ak"))
    return FALSE;
  reading.attack.is_natural = !is_weapon || g_str_equal (get_weapon_type (&reading), "natural");
  read_attack (&reading);
  return TRUE;
}

void
mt_foundry_read_attacks (MtFoundry *foundry)
{
  static const char *const counted[] = { "class", "race", NULL };

  MT_EACH (JsonNode, item, foundry->items)
    if (!read_item (foundry, item) && !mt_foundry_is_worn_armor (item)
        && !g_strv_contains (counted, mt_node_get_keyword (item, "type")))
      mt_imported_character_leave_behind (foundry->dnd5e.imported, mt_node_get_text (item, "name"));
}
