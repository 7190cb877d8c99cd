/* Characters that Progeny, a creator for Vampire, saves. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "import/darkness/mt-dots.h"

gboolean
mt_progeny_recognise (JsonNode *root)
{
  return mt_node_get (root, "attributes.composure") != NULL
         && (mt_node_get (root, "predatorType") != NULL || mt_node_get (root, "maxHealth") != NULL);
}

/* A Discipline is rated by the number of its powers. */
static void
read_disciplines (const MtDots *dots, JsonNode *root)
{
  g_autoptr (GPtrArray) powers = mt_node_list (root, "disciplines");
  g_autoptr (GArray) counts = mt_int_map_new ();

  MT_EACH (JsonNode, power, powers)
    {
      g_autofree char *id = mt_text_to_id (mt_node_get_text (power, "discipline"));

      mt_int_map_add (counts, g_intern_string (g_strdelimit (id, "-", ' ')), 1);
    }
  MT_EACH_IN_ARRAY (const MtIntMapEntry, count, counts)
    mt_dots_set (dots, count->id, "disciplines", count->value);
}

static void
read_specialty (const MtDots *dots, JsonNode *node)
{
  mt_dots_add_specialty (dots, mt_node_get_text (node, "skill"), mt_node_get_text (node, "name"));
}

static void
read_merit (const MtDots *dots, JsonNode *node)
{
  mt_dots_add_merit (dots, mt_node_get_text (node, "name"), mt_node_get_number (node, "level", 0),
                     mt_node_is (node, "type", "flaw"));
}

static void
leave_behind (const MtDots *dots, JsonNode *node)
{
  mt_imported_character_leave_behind (dots->imported, mt_node_get_text (node, "name"));
}

static void
read_lists (const MtDots *dots, JsonNode *root)
{
  static const struct
  {
    const char *path;
    void (*read) (const MtDots *dots, JsonNode *node);
  } lists[] = {
    { "skillSpecialties", read_specialty },
    { "predatorType.pickedSpecialties", read_specialty },
    { "merits", read_merit },
    { "flaws", read_merit },
    { "predatorType.pickedMeritsAndFlaws", read_merit },
    { "disciplines", leave_behind },
    { "rituals", leave_behind },
    { "ceremonies", leave_behind },
    { "touchstones", leave_behind },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (GPtrArray) nodes = mt_node_list (root, lists[i].path);

      MT_EACH (JsonNode, node, nodes)
        lists[i].read (dots, node);
    }
}

static void
read_state (const MtDots *dots, JsonNode *root)
{
  JsonNode *state = mt_node_get (root, "ephemeral");
  g_autoptr (JsonObject) marks = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), marks);

  json_object_set_double_member (marks, "superficial",
                                 mt_node_get_number (state, "superficialWillpowerDamage", 0));
  json_object_set_double_member (marks, "aggravated",
                                 mt_node_get_number (state, "aggravatedWillpowerDamage", 0));
  mt_dots_set_willpower_track (dots, mt_dots_read (dots, root, "willpower", "willpower"), node);
  if (state == NULL)
    return;

  json_object_set_double_member (marks, "superficial",
                                 mt_node_get_number (state, "superficialDamage", 0));
  json_object_set_double_member (marks, "aggravated",
                                 mt_node_get_number (state, "aggravatedDamage", 0));
  mt_dots_read_wounds (dots, node);
  mt_dots_set (dots, "hunger", NULL, mt_dots_read (dots, state, "hunger", "hunger"));
  mt_dots_set (dots, "stains", NULL, mt_dots_read (dots, state, "humanityStains", "stains"));
}

gboolean
mt_progeny_read (JsonNode *root, const MtGame *game, MtImportedCharacters *all_imported,
                 GError **error)
{
  static const char *const values[][2] = { { "humanity", "humanity" },
                                           { "generation", "generation" },
                                           { "health", "maxHealth" } };
  static const char *const details[][3] = { { "clan", N_ ("Clan"), "clan" },
                                            { "sire", N_ ("Sire"), "sire" },
                                            { "predator-type", N_ ("Predator Type"),
                                              "predatorType.name" },
                                            { "ambition", N_ ("Ambition"), "ambition" },
                                            { "desire", N_ ("Desire"), "desire" },
                                            { "description", N_ ("Description"), "description" } };
  const MtDots dots = { game, all_imported,
                        mt_imported_characters_start (all_imported, mt_node_get_text (root, "name"),
                                                      "progeny", "", error) };

  if (dots.imported == NULL)
    return FALSE;

  mt_dots_set_each (&dots, mt_node_get (root, "attributes"), "", NULL);
  mt_dots_set_each (&dots, mt_node_get (root, "skills"), "", "mental-skills");
  mt_dots_set (&dots, "blood-potency", NULL,
               mt_dots_read (&dots, root, "bloodPotency", "blood-potency"));
  /* These are 0 until the creator's last step has worked them out. */
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    if (mt_node_get_number (root, values[i][1], 1) != 0)
      mt_dots_set (&dots, values[i][0], NULL,
                   mt_dots_read (&dots, root, values[i][1], values[i][0]));
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    mt_dots_set_detail (&dots, details[i][0], _ (details[i][1]),
                        mt_node_get_text (root, details[i][2]));
  read_disciplines (&dots, root);
  read_lists (&dots, root);
  read_state (&dots, root);
  return TRUE;
}
