/* Actors of Foundry VTT's `worldofdarkness`. The older keep abilities and advantages in the body;
 * those of the type "PC" keep them as items. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "import/darkness/mt-dots.h"
#include "import/mt-foundry-document.h"

#define USUAL_DIFFICULTY 6

gboolean
mt_foundry_classic_recognise (JsonNode *root)
{
  JsonNode *actor = mt_foundry_unwrap (root);
  JsonNode *body = mt_foundry_get_body (actor);
  const char *system = mt_foundry_get_system (actor);

  return mt_node_get (body, "attributes.appearance") != NULL
         && (g_str_equal (system, "worldofdarkness")
             || (*system == '\0' && mt_node_get (body, "health.bruised") != NULL));
}

static void
read_rated (const MtDots *dots, JsonNode *node, const char *key, const char *group)
{
  const double value = mt_dots_read (dots, node, "value", key);

  mt_dots_set (dots, key, group, value);
  if (value > 0)
    mt_dots_add_specialty (dots, key, mt_node_get_text (node, "speciality"));
}

/* @kind ends in "talent", "skill" or "knowledge". */
static const char *
get_ability_group (const char *kind)
{
  if (strstr (kind, "talent") != NULL)
    return "talents";
  return strstr (kind, "knowledge") != NULL ? "knowledges" : "skills";
}

/* Some abilities stand in two groups, of which each game line shows one. */
static void
read_abilities (const MtDots *dots, JsonNode *node, const char *kind)
{
  g_autoptr (GList) keys = mt_node_list_keys (node, "");

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      JsonNode *ability = mt_node_get (node, key->data);
      g_autofree char *id = mt_dots_name_trait (dots, key->data);

      if (mt_node_get (ability, "value") == NULL && kind == NULL)
        read_abilities (dots, ability, key->data);
      else if (mt_node_get_number (ability, "value", 1) != 0
               || !mt_int_map_has (dots->imported->traits, g_intern_string (id)))
        read_rated (dots, ability, key->data,
                    get_ability_group (kind != NULL ? kind : mt_node_get_text (ability, "type")));
    }
}

static void
read_attributes (const MtDots *dots, JsonNode *attributes)
{
  g_autoptr (GList) keys = mt_node_list_keys (attributes, "");

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      JsonNode *attribute = mt_node_get (attributes, key->data);

      if (g_hash_table_contains (dots->game->traits_by_id, key->data))
        read_rated (dots, attribute, key->data, NULL);
      else if (mt_node_get_flag (attribute, "isvisible"))
        mt_dots_leave_behind (dots, key->data);
    }
}

/* A blank sheet has 0 in all of these, which says nothing. Points without a rating, such as blood,
 * are no trait. */
static void
read_advantage (const MtDots *dots, JsonNode *node, const char *key)
{
  const double rating = mt_dots_read (dots, node, "permanent", key);
  const double left = mt_node_get_number (node, "temporary", rating);

  if (!(rating > 0))
    {
      if (left > 0)
        mt_dots_leave_behind (dots, key);
      return;
    }
  if (g_str_equal (key, "willpower"))
    {
      mt_dots_set (dots, "willpower-rating", NULL, rating);
      mt_int_map_set (dots->imported->points, g_intern_static_string ("willpower"),
                      (int) CLAMP (left, 0, MT_MAX_POINTS));
    }
  else
    mt_dots_set (dots, g_str_equal (key, "path") ? "humanity" : key, "advantages", rating);
}

/* The body holds the fields of every game line. Its settings say which are in use. */
static void
read_advantages (const MtDots *dots, JsonNode *body)
{
  g_autoptr (GList) keys = mt_node_list_keys (body, "advantages");
  g_autoptr (GList) virtues = mt_node_list_keys (body, "advantages.virtues");

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      JsonNode *node = mt_node_get (mt_node_get (body, "advantages"), key->data);
      g_autofree char *setting = g_strconcat ("settings.has", key->data, NULL);

      if (mt_node_get_number (body, setting, g_str_equal (key->data, "path")) == 0
          && !g_str_equal (key->data, "willpower"))
        continue;
      read_advantage (dots, node, key->data);
    }
  for (const GList *key = virtues;
       key != NULL && mt_node_get_number (body, "settings.hasvirtue", TRUE) != 0; key = key->next)
    read_advantage (dots, mt_node_get (mt_node_get (body, "advantages.virtues"), key->data),
                    key->data);
}

static char *
make_pool (const MtDots *dots, JsonNode *node, const char *bonus_path)
{
  static const char *const paths[] = { "attribute", "ability" };
  const int bonus = (int) CLAMP (mt_node_get_number (node, bonus_path, 0), -MT_MAX_TRAIT_VALUE,
                                 MT_MAX_TRAIT_VALUE);
  GString *pool = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *id = mt_dots_name_trait (dots, mt_node_get_text (node, paths[i]));

      if (*id != '\0')
        mt_text_append_item (pool, " + ", id);
    }
  if (bonus != 0)
    g_string_append_printf (pool, pool->len > 0 ? " %+d" : "%d", bonus);
  return g_string_free (pool, FALSE);
}

static void
read_weapon (const MtDots *dots, JsonNode *body, const char *name)
{
  g_autofree char *pool = make_pool (dots, mt_node_get (body, "attack"), "accuracy");
  g_autofree char *damage = make_pool (dots, mt_node_get (body, "damage"), "bonus");
  const char *wound = mt_node_get_text (body, "damage.type");
  const int difficulty =
      (int) CLAMP (mt_node_get_number (body, "difficulty", 0), 0, MT_MAX_TRAIT_VALUE);

  mt_imported_character_add_item (
      dots->all_imported, dots->imported,
      (MtImportedItem){
          .definition = { .label = name,
                          .kind = MT_ENTRY_GEAR,
                          .pool = *pool != '\0' ? pool : NULL,
                          .damage = damage,
                          .wound = *wound != '\0' ? wound : NULL },
          .is_roll_alone = mt_node_get_flag (body, "isnatural") && *pool != '\0',
          .target = difficulty != USUAL_DIFFICULTY ? difficulty : 0,
      });
}

static const char *
add_effect (const char *effects, const char *trait, double amount)
{
  g_autofree char *text =
      g_strdup_printf ("%d", (int) CLAMP (amount, -MT_MAX_TRAIT_VALUE, MT_MAX_TRAIT_VALUE));

  return amount != 0 ? mt_entry_effects_append (
             effects, &(MtEntryEffect){ MT_ENTRY_EFFECT_ADD, trait, text })
                     : effects;
}

static void
read_armor (const MtDots *dots, JsonNode *body, const char *name)
{
  const double soak = mt_node_get_number (body, "soak.lethal", 0);
  const char *effects = add_effect (add_effect (NULL, "armor", soak), "dexterity",
                                    -fabs (mt_node_get_number (body, "dexpenalty", 0)));
  g_autofree char *quoted = mt_import_quote (name);

  if (mt_node_get_number (body, "soak.bashing", soak) != soak
      || mt_node_get_number (body, "soak.aggravated", soak) != soak)
    mt_imported_characters_warn (
        dots->all_imported,
        _ ("%s: “%s” soaks %g of every kind of wound here, but not in the file."),
        dots->imported->name, quoted, soak);
  mt_imported_character_add_item (
      dots->all_imported, dots->imported,
      (MtImportedItem){ .definition = { .label = name, .kind = MT_ENTRY_GEAR, .effects = effects },
                        .is_off = !mt_node_get_flag (body, "isequipped") });
}

static void
read_item (const MtDots *dots, JsonNode *item)
{
  JsonNode *body = mt_foundry_get_body (item);
  const char *name = mt_node_get_text (item, "name");
  const char *kind = mt_node_get_text (body, "type");
  const char *key = mt_node_is (body, "id", "") ? name : mt_node_get_text (body, "id");
  const double dots_held = mt_node_get_flag (body, "value") ? mt_node_get_number (body, "value", 0)
                                                            : mt_node_get_number (body, "level", 0);

  if (mt_node_is (item, "type", "Ability") || g_str_has_suffix (kind, "secondability"))
    read_rated (dots, body, key, get_ability_group (kind));
  else if (mt_node_is (item, "type", "Advantage"))
    read_advantage (dots, body, key);
  else if (g_str_has_suffix (mt_node_get_text (item, "type"), "Weapon"))
    read_weapon (dots, body, name);
  else if (mt_node_is (item, "type", "Armor"))
    read_armor (dots, body, name);
  else if (g_str_equal (kind, "wod.types.discipline"))
    mt_dots_set (dots, name, "disciplines", dots_held);
  else if (g_str_equal (kind, "wod.types.background"))
    mt_dots_set (dots, name, "backgrounds", dots_held);
  else if (g_str_equal (kind, "wod.types.merit") || g_str_equal (kind, "wod.types.flaw"))
    mt_dots_add_merit (dots, name, dots_held, g_str_has_suffix (kind, "flaw"));
  else
    mt_imported_character_leave_behind (dots->imported, name);
}

static void
read_details (const MtDots *dots, JsonNode *body)
{
  static const char *const details[][2] = { { "concept", N_ ("Concept") },
                                            { "nature", N_ ("Nature") },
                                            { "demeanor", N_ ("Demeanor") },
                                            { "clan", N_ ("Clan") },
                                            { "sire", N_ ("Sire") } };
  JsonNode *holder = mt_node_get (body, "bio") != NULL ? mt_node_get (body, "bio") : body;

  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    mt_dots_set_detail (dots, details[i][0], _ (details[i][1]),
                        mt_node_get_text (holder, details[i][0]));
}

gboolean
mt_foundry_classic_read (JsonNode *root, const MtGame *game, MtImportedCharacters *all_imported,
                         GError **error)
{
  JsonNode *actor = mt_foundry_unwrap (root);
  JsonNode *body = mt_foundry_get_body (actor);
  const MtDots dots = { game, all_imported,
                        mt_imported_characters_start (all_imported,
                                                      mt_node_get_text (actor, "name"), "foundry",
                                                      mt_foundry_get_id (actor), error) };
  g_autoptr (GPtrArray) items = mt_node_list (actor, "items");

  if (dots.imported == NULL)
    return FALSE;

  read_attributes (&dots, mt_node_get (body, "attributes"));
  read_abilities (&dots, mt_node_get (body, "abilities"), NULL);
  read_advantages (&dots, body);
  MT_EACH (JsonNode, item, items)
    read_item (&dots, item);
  if (mt_node_is (actor, "type", "Vampire"))
    mt_dots_set (&dots, "generation", NULL, mt_dots_read (&dots, body, "generation", "generation"));
  if (mt_node_get_flag (body, "traits.health.totalhealthlevels.max"))
    mt_dots_set (&dots, "health", NULL,
                 mt_node_get_number (body, "traits.health.totalhealthlevels.max", NAN));
  if (mt_node_get_flag (body, "initiative.bonus"))
    mt_imported_character_leave_behind (dots.imported, _ ("a bonus to initiative"));
  mt_dots_set (&dots, "soaks-lethal", NULL,
               mt_node_get_number (body, "settings.soak.lethal.isrollable", NAN));
  mt_dots_read_wounds (&dots, mt_node_get (body, "health.damage"));
  read_details (&dots, body);
  return TRUE;
}
