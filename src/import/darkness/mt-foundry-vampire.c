/* Actors of Foundry VTT's `vtm5e` and `wod5e`. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "import/darkness/mt-dots.h"
#include "import/mt-foundry-document.h"

/* Older files call the attributes abilities. */
static JsonNode *
get_attributes (JsonNode *body)
{
  return mt_node_get (body, mt_node_get (body, "attributes.composure") != NULL ? "attributes"
                                                                               : "abilities");
}

gboolean
mt_foundry_vampire_recognise (JsonNode *root)
{
  JsonNode *actor = mt_foundry_unwrap (root);
  JsonNode *body = mt_foundry_get_body (actor);
  const char *system = mt_foundry_get_system (actor);

  return mt_node_get (get_attributes (body), "composure") != NULL
         && (g_str_equal (system, "vtm5e") || g_str_equal (system, "wod5e")
             || (*system == '\0' && mt_node_get (body, "willpower.superficial") != NULL));
}

static void
read_skills (const MtDots *dots, JsonNode *skills)
{
  g_autoptr (GList) keys = mt_node_list_keys (skills, "");

  /* A skill at 0 may be absent, also when it has been lowered since the last import. */
  MT_EACH (const MtTrait, trait, dots->game->traits)
    if (trait->group != NULL && trait->group->specialties)
      mt_dots_set (dots, trait->id, NULL, 0);
  mt_dots_set_each (dots, skills, "value", "mental-skills");
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      g_autoptr (GPtrArray) bonuses = mt_node_list (mt_node_get (skills, key->data), "bonuses");

      MT_EACH (JsonNode, bonus, bonuses)
        mt_dots_add_specialty (dots, key->data, mt_node_get_text (bonus, "source"));
    }
}

static void
read_weapon (const MtDots *dots, JsonNode *body, const char *name)
{
  g_autoptr (GPtrArray) dice = mt_node_list (body, "dicepool");
  g_autoptr (GString) pool = g_string_new (NULL);
  g_autofree char *damage = g_strdup_printf ("%.0f", mt_node_get_number (body, "weaponvalue", 0));

  MT_EACH (JsonNode, die, dice)
    {
      const char *key = strrchr (mt_node_get_text (die, "path"), '.');
      g_autofree char *id = key != NULL ? mt_dots_name_trait (dots, key + 1) : NULL;

      if (id != NULL)
        mt_text_append_item (pool, " + ", id);
    }
  if (pool->len == 0)
    g_string_assign (pool, mt_node_is (body, "weaponType", "ranged") ? "composure + firearms"
                                                                     : "dexterity + melee");
  mt_imported_character_add_item (dots->all_imported, dots->imported,
                                  (MtImportedItem){ .definition = { .label = name,
                                                                    .kind = MT_ENTRY_GEAR,
                                                                    .pool = pool->str,
                                                                    .damage = damage } });
}

static void
read_item (const MtDots *dots, JsonNode *item)
{
  JsonNode *body = mt_foundry_get_body (item);
  const char *name = mt_node_get_text (item, "name");

  if (mt_node_is (item, "type", "weapon"))
    read_weapon (dots, body, name);
  else if (mt_node_is (item, "type", "specialty") && !mt_node_is (body, "skill", ""))
    mt_dots_add_specialty (dots, mt_node_get_text (body, "skill"), name);
  else if (mt_node_is (body, "featuretype", "background"))
    mt_dots_set (dots, name, "advantages", mt_node_get_number (body, "points", 0));
  else if (mt_node_is (item, "type", "feature"))
    mt_dots_add_merit (dots, name, mt_node_get_number (body, "points", 0),
                       mt_node_is (body, "featuretype", "flaw"));
  else if (mt_node_is (item, "type", "clan"))
    mt_dots_set_detail (dots, "clan", _ ("Clan"), name);
  else if (mt_node_is (item, "type", "predatorType"))
    mt_dots_set_detail (dots, "predator-type", _ ("Predator Type"), name);
  else
    mt_imported_character_leave_behind (dots->imported, name);
}

static void
read_headers (const MtDots *dots, JsonNode *headers)
{
  const double generation = mt_node_get_number (
      headers, "generation", g_ascii_strtod (mt_node_get_text (headers, "generation"), NULL));

  if (generation > 0)
    mt_dots_set (dots, "generation", NULL, generation);
  mt_dots_set_detail (dots, "concept", _ ("Concept"), mt_node_get_text (headers, "concept"));
  mt_dots_set_detail (dots, "sire", _ ("Sire"), mt_node_get_text (headers, "sire"));
  mt_dots_set_detail (dots, "ambition", _ ("Ambition"), mt_node_get_text (headers, "ambition"));
  mt_dots_set_detail (dots, "desire", _ ("Desire"), mt_node_get_text (headers, "desire"));
}

gboolean
mt_foundry_vampire_read (JsonNode *root, const MtGame *game, MtImportedCharacters *all_imported,
                         GError **error)
{
  static const char *const values[][2] = { { "hunger", "hunger.value" },
                                           { "humanity", "humanity.value" },
                                           { "stains", "humanity.stains" },
                                           { "blood-potency", "blood.potency" },
                                           { "health", "health.max" } };
  JsonNode *actor = mt_foundry_unwrap (root);
  JsonNode *body = mt_foundry_get_body (actor);
  const char *id = *mt_foundry_get_id (actor) != '\0' ? mt_foundry_get_id (actor)
                                                      : mt_node_get_text (actor, "id");
  const MtDots dots = { game, all_imported,
                        mt_imported_characters_start (
                            all_imported, mt_node_get_text (actor, "name"), "foundry", id, error) };
  g_autoptr (GPtrArray) items = mt_node_list (actor, "items");

  if (dots.imported == NULL)
    return FALSE;

  if (mt_node_is (actor, "type", "spc"))
    {
      dots.imported->npc = TRUE;
      mt_imported_characters_warn (all_imported,
                                   _ ("%s has dice pools in place of traits. Those are left out."),
                                   dots.imported->name);
    }
  mt_dots_set_each (&dots, get_attributes (body), "value", NULL);
  read_skills (&dots, mt_node_get (body, "skills"));
  mt_dots_set_each (&dots, mt_node_get (body, "disciplines"), "value", "disciplines");
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    mt_dots_set (&dots, values[i][0], NULL, mt_dots_read (&dots, body, values[i][1], values[i][0]));
  mt_dots_set_willpower_track (&dots, mt_dots_read (&dots, body, "willpower.max", "willpower"),
                               mt_node_get (body, "willpower"));
  mt_dots_read_wounds (&dots, mt_node_get (body, "health"));
  read_headers (&dots, mt_node_get (body, "headers"));
  MT_EACH (JsonNode, item, items)
    read_item (&dots, item);
  return TRUE;
}
