/* Foundry stores values as they are before its active effects, and some as formulas. */

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "import/dnd5e/mt-foundry-private.h"

/* The old number for an item that needs attunement and lacks it. */
#define ATTUNEMENT_MISSING 1

enum
{
  MODE_CUSTOM,
  MODE_MULTIPLY,
  MODE_ADD,
  MODE_DOWNGRADE,
  MODE_UPGRADE,
  MODE_OVERRIDE,
  MODE_SUBTRACT,
  N_MODES,
};

gboolean
mt_foundry_is_attuned (JsonNode *item)
{
  JsonNode *body = mt_foundry_get_body (item);

  return mt_node_is (body, "attunement", "required")
             ? mt_node_get_flag (body, "attuned")
             : mt_node_get_number (body, "attunement", 0) != ATTUNEMENT_MISSING;
}

static gboolean
is_in_use (JsonNode *item)
{
  return mt_node_get_number (mt_foundry_get_body (item), "equipped", TRUE) != 0
         && mt_foundry_is_attuned (item);
}

static const char *
get_effect_name (JsonNode *effect)
{
  return mt_node_get_text (effect, mt_node_get (effect, "name") != NULL ? "name" : "label");
}

/* Newer files name the mode. */
static int
get_mode (JsonNode *change)
{
  static const char *const names[N_MODES] = { "custom",  "multiply", "add",     "downgrade",
                                              "upgrade", "override", "subtract" };

  for (int mode = 0; mode < N_MODES; mode++)
    if (mt_node_is (change, "type", names[mode]) || mt_node_get_number (change, "mode", -1) == mode)
      return mode;
  return MODE_CUSTOM;
}

static void
add_changes (GArray *changes, JsonNode *effect)
{
  g_autoptr (GPtrArray) nodes =
      mt_node_list (effect, mt_node_get (effect, "changes") != NULL ? "changes" : "system.changes");

  if (mt_node_get_flag (effect, "disabled"))
    return;

  MT_EACH (JsonNode, node, nodes)
    {
      const char *key = mt_node_get_text (node, "key");
      const gboolean in_body = g_str_has_prefix (key, "system.") || g_str_has_prefix (key, "data.");
      const int mode = get_mode (node);
      const MtFoundryChange change = { in_body ? strchr (key, '.') + 1 : key,
                                       get_effect_name (effect), node, mode,
                                       mt_node_get_number (node, "priority", mode * 10) };

      g_array_append_val (changes, change);
    }
}

/* The item that an actor's effect came from, or NULL. */
static JsonNode *
find_origin (JsonNode *effect, GHashTable *items)
{
  const char *id = strrchr (mt_node_get_text (effect, "origin"), '.');
  JsonNode *item = id != NULL ? g_hash_table_lookup (items, id + 1) : NULL;

  /* An origin is often blank or stale, but the copy has the id or the name of its model. */
  if (item == NULL)
    item = g_hash_table_lookup (items, mt_node_get_text (effect, "_id"));
  return item != NULL ? item : g_hash_table_lookup (items, get_effect_name (effect));
}

static GPtrArray *
list_transferred (JsonNode *item)
{
  g_autoptr (GPtrArray) effects = mt_node_list (item, "effects");
  GPtrArray *transferred = g_ptr_array_new ();

  MT_EACH (JsonNode, effect, effects)
    if (mt_node_get_flag (effect, "transfer") && !mt_node_is (effect, "type", "enchantment"))
      g_ptr_array_add (transferred, effect);
  return transferred;
}

/* A potion works once it is drunk, where a wand has to be held. */
static gboolean
was_consumed (JsonNode *item)
{
  g_autoptr (GPtrArray) transferred = list_transferred (item);

  return mt_node_is (item, "type", "consumable") && transferred->len == 0;
}

static char *
name_copy (JsonNode *item, JsonNode *effect)
{
  return g_strdup_printf ("%p %s", (void *) item, get_effect_name (effect));
}

static int
compare_priorities (gconstpointer a, gconstpointer b)
{
  const double one = ((const MtFoundryChange *) a)->priority;
  const double other = ((const MtFoundryChange *) b)->priority;

  return (one > other) - (one < other);
}

GArray *
mt_foundry_list_changes (const MtFoundry *foundry)
{
  g_autoptr (GPtrArray) effects = mt_node_list (foundry->actor, "effects");
  g_autoptr (GHashTable) items = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) copies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (MtFoundryChange));

  MT_EACH (JsonNode, item, foundry->items)
    {
      g_autoptr (GPtrArray) transferred = list_transferred (item);

      g_hash_table_insert (items, (gpointer) mt_node_get_text (item, "_id"), item);
      MT_EACH (JsonNode, effect, transferred)
        {
          g_hash_table_insert (items, (gpointer) mt_node_get_text (effect, "_id"), item);
          g_hash_table_insert (items, (gpointer) get_effect_name (effect), item);
        }
    }
  g_hash_table_remove (items, "");

  /* Old files copy an item's effect to the actor, and only the copy counts. */
  MT_EACH (JsonNode, effect, effects)
    {
      JsonNode *item = find_origin (effect, items);

      g_hash_table_add (copies, name_copy (item, effect));
      if (is_in_use (item) || was_consumed (item))
        add_changes (changes, effect);
    }
  MT_EACH (JsonNode, item, foundry->items)
    {
      g_autoptr (GPtrArray) transferred = list_transferred (item);

      MT_EACH (JsonNode, effect, transferred)
        {
          g_autofree char *copy = name_copy (item, effect);

          if (is_in_use (item) && !g_hash_table_contains (copies, copy))
            add_changes (changes, effect);
        }
    }

  g_array_sort (changes, compare_priorities);
  return changes;
}

double
mt_foundry_get_class_levels (JsonNode *item)
{
  JsonNode *body = mt_foundry_get_body (item);

  if (!mt_node_is (item, "type", "class"))
    return 0;
  return mt_node_get_number (body, "levels", mt_node_get_number (body, "levels.value", 1));
}

double
mt_foundry_get_hit_die (JsonNode *item)
{
  JsonNode *body = mt_foundry_get_body (item);
  const char *die = mt_node_get_text (
      body, mt_node_get (body, "hd.denomination") != NULL ? "hd.denomination" : "hitDice");

  return *die == 'd' && g_ascii_isdigit (die[1]) ? g_ascii_strtod (die + 1, NULL) : NAN;
}

/* For a reference such as "classes.sorcerer.levels". */
static double
look_up_class (const MtFoundry *foundry, const char *reference)
{
  MT_EACH (JsonNode, item, foundry->classes)
    {
      const char *stated = mt_node_get_text (mt_foundry_get_body (item), "identifier");
      g_autofree char *id =
          mt_text_to_id (*stated != '\0' ? stated : mt_node_get_text (item, "name"));
      g_autofree char *own = g_strdup_printf ("classes.%s.levels", id);

      if (g_str_equal (reference, own))
        return mt_foundry_get_class_levels (item);
    }
  return NAN;
}

static double
look_up (const MtFoundry *foundry, const char *reference)
{
  const MtDnd5e *dnd5e = &foundry->dnd5e;

  for (int ability = 0; ability < MT_N_ABILITIES; ability++)
    {
      g_autofree char *stem = g_strdup_printf ("abilities.%s.", mt_abilities[ability].foundry);
      const char *rest = g_str_has_prefix (reference, stem) ? reference + strlen (stem) : "";

      if (g_str_equal (rest, "mod"))
        return mt_dnd5e_get_modifier (dnd5e, ability);
      if (g_str_equal (rest, "value"))
        return dnd5e->scores[ability];
    }

  if (g_str_equal (reference, "prof") || g_str_equal (reference, "attributes.prof"))
    return mt_dnd5e_get_proficiency (dnd5e);
  if (g_str_has_prefix (reference, "classes."))
    return look_up_class (foundry, reference);
  if (g_str_equal (reference, "details.level"))
    return dnd5e->level;
  if (g_str_equal (reference, "attributes.ac.armor")
      || g_str_equal (reference, "attributes.ac.base"))
    return foundry->armor;
  return g_str_equal (reference, "attributes.ac.dex") ? foundry->armored_dexterity : NAN;
}

/* @text as one of Mettle's formulas, with numbers for its references; NULL if one is unknown. */
static char *
translate (const MtFoundry *foundry, const char *text)
{
  g_autoptr (GString) formula = g_string_new (*text == '+' || *text == '-' ? "0" : "0+");

  for (const char *at = text; *at != '\0';)
    {
      const gsize length = *at == '@' ? strspn (at + 1, G_CSET_a_2_z G_CSET_A_2_Z "._") : 0;
      g_autofree char *reference = g_strndup (at + 1, length);
      const double value = length > 0 ? look_up (foundry, reference) : 0;

      if (!(fabs (value) <= MT_MAX_TRAIT_VALUE))
        return NULL;
      if (length > 0)
        g_string_append_printf (formula, "(0%+d)", (int) value);
      else
        g_string_append_c (formula, *at);
      at += length + 1;
    }

  /* Division rounds down anyway. */
  g_string_replace (formula, "floor(", "(", 0);
  return g_strdup (formula->str);
}

double
mt_foundry_evaluate (const MtFoundry *foundry, JsonNode *formula)
{
  const double number = mt_node_get_number (formula, "", NAN);
  g_autofree char *text = g_strstrip (g_strdup (mt_node_get_text (formula, "")));
  g_autofree char *translated = NULL;
  g_autoptr (MtFormula) parsed = NULL;
  g_autoptr (GPtrArray) names = NULL;

  if (!isnan (number) || *text == '\0')
    return isnan (number) ? 0 : number;

  translated = strlen (text) <= MT_MAX_FORMULA_LENGTH ? translate (foundry, text) : NULL;
  parsed = translated != NULL ? mt_formula_parse (translated, NULL) : NULL;
  names = parsed != NULL ? mt_formula_list_names (parsed) : NULL;
  return names != NULL && names->len == 0 ? (double) mt_formula_evaluate (parsed, NULL, NULL) : NAN;
}

static double
apply (MtFoundry *foundry, const GArray *changes, const char *path, double value, const char *trait)
{
  MT_EACH_IN_ARRAY (const MtFoundryChange, change, changes)
    {
      double amount = 0;

      if (!g_str_equal (change->path, path))
        continue;

      amount = mt_foundry_evaluate (foundry, mt_node_get (change->node, "value"));
      if (isnan (amount) || change->mode == MODE_CUSTOM)
        mt_dnd5e_leave_out (&foundry->dnd5e, trait, change->effect);
      else if (change->mode == MODE_ADD || change->mode == MODE_SUBTRACT)
        value += change->mode == MODE_ADD ? amount : -amount;
      else if (change->mode == MODE_MULTIPLY)
        value *= amount;
      else if (change->mode == MODE_OVERRIDE
               || (change->mode == MODE_UPGRADE ? amount > value : amount < value))
        value = amount;
    }
  return value;
}

double
mt_foundry_apply (MtFoundry *foundry, const char *path, double value, const char *trait)
{
  return apply (foundry, foundry->changes, path, value, trait);
}

double
mt_foundry_get_enchanted (MtFoundry *foundry, JsonNode *item, const char *path, double fallback,
                          const char *trait)
{
  JsonNode *stored = mt_node_get (mt_foundry_get_body (item), path);
  g_autoptr (GPtrArray) effects = mt_node_list (item, "effects");
  g_autoptr (GArray) changes = g_array_new (FALSE, FALSE, sizeof (MtFoundryChange));

  /* One without an origin is only offered by the item, to be put on others. */
  MT_EACH (JsonNode, effect, effects)
    if (mt_node_is (effect, "type", "enchantment") && !mt_node_is (effect, "origin", ""))
      add_changes (changes, effect);
  g_array_sort (changes, compare_priorities);
  return apply (foundry, changes, path,
                stored != NULL ? mt_foundry_evaluate (foundry, stored) : fallback, trait);
}

gboolean
mt_foundry_has_feature (const MtFoundry *foundry, const char *name)
{
  g_autofree char *path = g_strconcat ("flags.dnd5e.", name, NULL);
  JsonNode *value = mt_foundry_get_overridden (foundry, path);

  return value != NULL ? mt_node_get_flag (value, "") || mt_node_is (value, "", "true")
                       : mt_node_get_flag (foundry->actor, path);
}

double
mt_foundry_get_bonus (MtFoundry *foundry, const char *path, const char *trait)
{
  const double stored = mt_foundry_evaluate (foundry, mt_node_get (foundry->body, path));

  if (isnan (stored))
    mt_dnd5e_leave_out (&foundry->dnd5e, trait, mt_node_get_text (foundry->body, path));
  return mt_foundry_apply (foundry, path, isnan (stored) ? 0 : stored, trait);
}

JsonNode *
mt_foundry_get_overridden (const MtFoundry *foundry, const char *path)
{
  JsonNode *value = mt_node_get (foundry->body, path);

  MT_EACH_IN_ARRAY (const MtFoundryChange, change, foundry->changes)
    if (g_str_equal (change->path, path))
      value = mt_node_get (change->node, "value");
  return value;
}
