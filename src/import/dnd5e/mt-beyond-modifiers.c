/* D&D Beyond lists more modifiers than are in force: those of items in the pack, of levels not yet
 * reached, and of a second class as if it were the first. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "import/dnd5e/mt-beyond-private.h"

typedef struct
{
  JsonNode *class;
  JsonNode *definition;
  gboolean is_replaced;
} Feature;

static GHashTable *
index_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_double_hash, g_double_equal, g_free, free_value);
}

static void
index_add (GHashTable *index, double id, gpointer value)
{
  g_hash_table_insert (index, g_memdup2 (&id, sizeof id), value);
}

/* @path leads to the class's list of features, or of their bare definitions. */
static void
index_class (GHashTable *index, JsonNode *class, const char *path)
{
  g_autoptr (GPtrArray) features = mt_node_list (class, path);

  MT_EACH (JsonNode, node, features)
    {
      JsonNode *definition = mt_node_get (node, "definition");
      const Feature feature = { class, definition != NULL ? definition : node };

      index_add (index, mt_node_get_number (feature.definition, "id", -1),
                 g_memdup2 (&feature, sizeof feature));
    }
}

static GHashTable *
index_features (JsonNode *character)
{
  g_autoptr (GPtrArray) classes = mt_node_list (character, "classes");
  g_autoptr (GPtrArray) options = mt_node_list (character, "optionalClassFeatures");
  GHashTable *index = index_new (g_free);

  MT_EACH (JsonNode, class, classes)
    {
      /* Older files have only the first two. The last says most, and so takes their place. */
      index_class (index, class, "definition.classFeatures");
      index_class (index, class, "subclassDefinition.classFeatures");
      index_class (index, class, "classFeatures");
    }

  MT_EACH (JsonNode, option, options)
    {
      const double id = mt_node_get_number (option, "affectedClassFeatureId", -2);
      Feature *feature = g_hash_table_lookup (index, &id);

      if (feature != NULL)
        feature->is_replaced = TRUE;
    }
  return index;
}

static gboolean
is_in_use (JsonNode *item)
{
  return !mt_node_get_flag (item, "definition.isConsumable")
         && (mt_node_get_flag (item, "equipped")
             || mt_node_get_number (item, "definition.canEquip", TRUE) == 0)
         && (mt_node_get_flag (item, "isAttuned")
             || !mt_node_get_flag (item, "definition.canAttune"));
}

/* A later class gives fewer proficiencies than the first, and no saving throws. */
static gboolean
is_for_first_class (JsonNode *modifier, const Feature *feature)
{
  const char *name = mt_node_get_text (feature->definition, "name");
  const gboolean is_basic = g_str_equal (name, "Proficiencies") || g_str_has_prefix (name, "Core ");

  return is_basic && mt_node_is (modifier, "type", "proficiency")
         && (g_str_has_suffix (mt_node_get_keyword (modifier, "subType"), "-saving-throws")
             || (mt_node_get_flag (modifier, "isGranted")
                 && mt_node_get_number (modifier, "availableToMulticlass", TRUE) == 0));
}

/* An option, such as a fighting style, may have the same id as a feature. */
static const Feature *
find_feature (GHashTable *features, JsonNode *modifier)
{
  const double id = mt_node_get_number (modifier, "componentId", 0);
  const Feature *feature = g_hash_table_lookup (features, &id);
  const double kind = mt_node_get_number (modifier, "componentTypeId", 0);

  return feature != NULL
                 && (kind == 0
                     || kind == mt_node_get_number (feature->definition, "entityTypeId", kind))
             ? feature
             : NULL;
}

static gboolean
is_granted (JsonNode *modifier, const Feature *feature)
{
  const gboolean is_withheld = mt_node_get_number (feature->class, "isStartingClass", TRUE) == 0
                               && is_for_first_class (modifier, feature);

  return !feature->is_replaced && !is_withheld
         && mt_node_get_number (feature->definition, "requiredLevel", 0)
                <= mt_node_get_number (feature->class, "level", 0);
}

static MtBeyondModifier
read_modifier (JsonNode *node)
{
  const double stat = mt_node_get_number (node, "statId", 0);
  const char *friendly = mt_node_get_text (node, "friendlySubtypeName");
  g_autoptr (GPtrArray) bonuses = mt_node_list (node, "bonusTypes");

  return (MtBeyondModifier){
    .type = mt_node_get_keyword (node, "type"),
    .subject = mt_node_get_keyword (node, "subType"),
    .restriction = mt_node_get_text (node, "restriction"),
    .giver = *friendly != '\0' ? friendly : mt_node_get_text (node, "subType"),
    .component = mt_node_get_number (node, "componentId", 0),
    .value = mt_node_get_number (node, "value", mt_node_get_number (node, "fixedValue", 0)),
    .ability = stat >= 1 && stat <= MT_N_ABILITIES ? (int) stat - 1 : -1,
    .adds_proficiency = bonuses->len > 0 && mt_node_get_number (bonuses->pdata[0], "", 0) == 1,
  };
}

/* Each copy of an item in the inventory lists its modifiers again. */
static gboolean
is_repeated (GHashTable *seen, const MtBeyondModifier *modifier)
{
  return !g_hash_table_add (seen, g_strdup_printf ("%.0f %s %s %g %s", modifier->component,
                                                   modifier->type, modifier->subject,
                                                   modifier->value, modifier->restriction));
}

static void
add_item_modifier (GArray *modifiers, GHashTable *seen, JsonNode *item, JsonNode *node)
{
  MtBeyondModifier modifier = read_modifier (node);

  modifier.item = item;
  modifier.component = mt_node_get_number (item, "definition.id", -1);
  modifier.giver = mt_node_get_text (item, "definition.name");
  if (item != NULL && !is_repeated (seen, &modifier)
      && (mt_node_get_flag (item, "isAttuned") || !mt_node_get_flag (node, "requiresAttunement")))
    g_array_append_val (modifiers, modifier);
}

static void
add_item_modifiers (GArray *modifiers, const MtBeyond *beyond)
{
  g_autoptr (GPtrArray) listed = mt_node_list (beyond->character, "modifiers.item");
  g_autoptr (GHashTable) items = index_new (NULL);
  g_autoptr (GHashTable) givers = index_new (NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  MT_EACH (JsonNode, item, beyond->inventory)
    if (is_in_use (item))
      index_add (items, mt_node_get_number (item, "definition.id", -1), item);
  MT_EACH (JsonNode, node, listed)
    {
      const double id = mt_node_get_number (node, "componentId", 0);

      index_add (givers, id, node);
      add_item_modifier (modifiers, seen, g_hash_table_lookup (items, &id), node);
    }
  /* An item's own list serves where the character's has nothing of it. */
  MT_EACH (JsonNode, item, beyond->inventory)
    {
      g_autoptr (GPtrArray) granted = mt_node_list (item, "definition.grantedModifiers");
      const double id = mt_node_get_number (item, "definition.id", -1);

      if (is_in_use (item) && !g_hash_table_contains (givers, &id))
        MT_EACH (JsonNode, node, granted)
          add_item_modifier (modifiers, seen, item, node);
    }
}

GArray *
mt_beyond_list_modifiers (const MtBeyond *beyond)
{
  static const char *const givers[] = { "race", "class", "background", "feat", "condition" };
  g_autoptr (GHashTable) features = index_features (beyond->character);
  GArray *modifiers = g_array_new (FALSE, FALSE, sizeof (MtBeyondModifier));

  for (gsize i = 0; i < G_N_ELEMENTS (givers); i++)
    {
      g_autoptr (GPtrArray) nodes =
          mt_node_list (mt_node_get (beyond->character, "modifiers"), givers[i]);

      MT_EACH (JsonNode, node, nodes)
        {
          MtBeyondModifier modifier = read_modifier (node);
          const Feature *feature =
              g_str_equal (givers[i], "class") ? find_feature (features, node) : NULL;

          if (feature != NULL && !is_granted (node, feature))
            continue;
          if (feature != NULL)
            {
              modifier.class = feature->class;
              modifier.giver = mt_node_get_text (feature->definition, "name");
            }
          modifier.is_racial = g_str_equal (givers[i], "race");
          g_array_append_val (modifiers, modifier);
        }
    }
  add_item_modifiers (modifiers, beyond);
  return modifiers;
}

gboolean
mt_beyond_modifier_is (const MtBeyondModifier *modifier, const char *type, const char *subject)
{
  return g_str_equal (modifier->type, type) && g_str_equal (modifier->subject, subject);
}

double
mt_beyond_get_amount (const MtBeyond *beyond, const MtBeyondModifier *modifier)
{
  return modifier->value
         + (modifier->adds_proficiency ? mt_dnd5e_get_proficiency (&beyond->dnd5e) : 0)
         + (modifier->ability >= 0 ? mt_dnd5e_get_modifier (&beyond->dnd5e, modifier->ability) : 0);
}

gboolean
mt_beyond_always_holds (MtBeyond *beyond, const MtBeyondModifier *modifier, const char *trait)
{
  if (*modifier->restriction != '\0')
    mt_dnd5e_warn (&beyond->dnd5e,
                   _ ("{who}: check {trait}. It leaves out what holds only at times: “{cause}”"),
                   trait, modifier->restriction);
  return *modifier->restriction == '\0';
}

double
mt_beyond_get_edit (const MtBeyond *beyond, int kind, int id)
{
  MT_EACH (JsonNode, edit, beyond->edits)
    if (mt_node_get_number (edit, "typeId", 0) == kind
        && (id == 0 || mt_node_get_number (edit, "valueId", 0) == id))
      return mt_node_get_number (edit, "value", NAN);
  return NAN;
}
