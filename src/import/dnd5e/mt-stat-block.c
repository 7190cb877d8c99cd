#include "import/dnd5e/mt-stat-block.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "import/dnd5e/mt-dnd5e-attack.h"

#define MAX_CHALLENGE 30

double
mt_stat_block_read_challenge (const char *text)
{
  const char *number = text + strspn (text, "CRcr ");
  const double rating = g_ascii_strtod (number, NULL);

  if (g_regex_match_simple ("^(1/[248]|0?[.,](125|13|25|3|5)0*|[⅛¼½]) *(\\(|$)", number, 0, 0))
    return 1;
  return g_regex_match_simple ("^[0-9]+([.,]0+)? *(\\(|$)", number, 0, 0) && rating <= MAX_CHALLENGE
             ? fmax (rating, 1)
             : NAN;
}

/* The save or skill that @name stands for, or NULL. */
static const MtTrait *
find_ranked (const MtDnd5e *dnd5e, const char *name)
{
  g_autofree char *id = mt_text_to_id (name);
  const MtAbility ability = mt_dnd5e_find_ability (id, MT_N_ABILITIES);
  const MtTrait *trait = g_hash_table_lookup (
      dnd5e->game->traits_by_id, ability != MT_N_ABILITIES ? mt_abilities[ability].save : id);

  return trait != NULL && trait->brings != NULL ? trait : NULL;
}

/* A @total of NAN is plain proficiency. */
static gboolean
set_total (MtDnd5e *dnd5e, const char *name, double total)
{
  const MtTrait *trait = find_ranked (dnd5e, name);
  g_autofree char *shown = g_strdup_printf ("%+g", total);
  double rank = 1;
  double kept = 0;

  if (trait == NULL)
    return FALSE;
  if (!isnan (total))
    rank =
        (total - mt_dnd5e_get_modifier (dnd5e, mt_dnd5e_find_ability (trait->brings, MT_STRENGTH)))
        / mt_dnd5e_get_proficiency (dnd5e);
  kept = fmin (fmax (round (rank), 0), trait->ceiling);
  if (kept != rank)
    mt_dnd5e_warn (
        dnd5e, _ ("{who}: check {trait}. No rank gives the file’s {cause}, so it has the nearest."),
        trait->id, shown);
  mt_dnd5e_set (dnd5e, trait->id, kept);
  return TRUE;
}

gboolean
mt_stat_block_read_totals (MtDnd5e *dnd5e, const char *text)
{
  g_autoptr (GString) plain = g_string_new (text);
  g_auto (GStrv) items = NULL;
  gboolean is_whole = TRUE;

  g_string_replace (plain, "−", "-", 0);
  items = g_strsplit_set (plain->str, ",;\n", -1);
  for (char **item = items; *item != NULL; item++)
    {
      const gsize length = strcspn (g_strstrip (*item), "+-0123456789");
      g_autofree char *name = g_strndup (*item, length);
      char *end = NULL;
      const double total = g_ascii_strtod (*item + length, &end);

      if (**item != '\0')
        is_whole &= *end == '\0' && set_total (dnd5e, name, (*item)[length] != '\0' ? total : NAN);
    }
  return is_whole;
}

gboolean
mt_stat_block_recognise (JsonNode *root)
{
  return mt_node_get (root, "hit_points") != NULL && mt_node_get (root, "strength") != NULL
         && mt_node_get (root, "armor_class") != NULL;
}

static JsonNode *
get_first (JsonNode *node, const char *path)
{
  g_autoptr (GPtrArray) list = mt_node_list (node, path);

  return list->len > 0 ? list->pdata[0] : NULL;
}

/* Older lists have a key for each save and skill, or an object of skills. */
static void
read_ranks (MtDnd5e *dnd5e, JsonNode *root)
{
  g_autoptr (GPtrArray) listed = mt_node_list (root, "proficiencies");
  g_autoptr (GList) keys =
      g_list_concat (mt_node_list_keys (root, ""), mt_node_list_keys (root, "skills"));

  MT_EACH (JsonNode, each, listed)
    {
      const char *name = mt_node_get_text (
          each, mt_node_get (each, "proficiency") != NULL ? "proficiency.name" : "name");
      const char *colon = strchr (name, ':');

      if (!set_total (dnd5e, colon != NULL ? colon + 1 : name,
                      mt_node_get_number (each, "value", NAN)))
        mt_imported_character_leave_behind (dnd5e->imported, name);
    }
  for (const GList *key = keys; key != NULL; key = key->next)
    {
      const double total = mt_node_get_number (mt_node_get (root, "skills"), key->data,
                                               mt_node_get_number (root, key->data, NAN));

      if (!isnan (total) && mt_dnd5e_find_ability (key->data, MT_N_ABILITIES) == MT_N_ABILITIES)
        set_total (dnd5e, key->data, total);
    }
}

static void
read_affinities (MtDnd5e *dnd5e, JsonNode *root, const char *path, MtAffinity affinity)
{
  g_autoptr (GPtrArray) list = mt_node_list (root, path);

  mt_dnd5e_add_affinities (dnd5e, mt_node_get_text (root, path), affinity);
  MT_EACH (JsonNode, each, list)
    mt_dnd5e_add_affinities (
        dnd5e, mt_node_get_text (each, mt_node_get (each, "name") != NULL ? "name" : ""), affinity);
}

static void
read_damage (MtDnd5e *dnd5e, JsonNode *action, MtDnd5eAttack *attack)
{
  g_autoptr (GPtrArray) parts = mt_node_list (action, "damage");

  if (parts->len == 0)
    g_ptr_array_add (parts, action);
  MT_EACH (JsonNode, each, parts)
    {
      /* Of a choice, such as one hand or two, the first is the usual one. */
      JsonNode *chosen = get_first (each, "from.options");
      JsonNode *part = chosen != NULL ? chosen : each;

      mt_dnd5e_attack_add_damage (dnd5e, attack, mt_node_get_text (part, "damage_dice"),
                                  mt_node_get_text (part, "damage_type.index"));
      mt_dnd5e_attack_add_to_damage (dnd5e, attack, mt_node_get_number (part, "damage_bonus", 0));
    }
}

static gboolean
read_action (MtDnd5e *dnd5e, JsonNode *action)
{
  g_autoptr (GString) damage = g_string_new (NULL);
  MtDnd5eAttack attack = { mt_node_get_text (action, "name"), TRUE, MT_NO_ABILITY,
                           .bonus = mt_node_get_number (action, "attack_bonus", 0),
                           .damage = damage };

  if (attack.bonus == 0)
    {
      attack.ability =
          mt_dnd5e_find_ability (mt_node_get_text (action, "dc.dc_type.index"), MT_NO_ABILITY);
      attack.forcing = mt_node_is (action, "dc.success_type", "half") ? MT_FORCES_SAVE_FOR_HALF
                                                                      : MT_FORCES_SAVE_FOR_NOTHING;
      attack.save_dc = mt_node_get_number (action, "dc.dc_value", 0);
      if (attack.ability == MT_NO_ABILITY)
        return FALSE;
    }
  read_damage (dnd5e, action, &attack);
  mt_dnd5e_add_attack (dnd5e, &attack);
  return TRUE;
}

/* A caster's own, or else the first that an action or ability asks for. */
static void
read_save_dc (MtDnd5e *dnd5e, const GPtrArray *deeds)
{
  double save_dc = 0;

  MT_EACH (JsonNode, deed, deeds)
    save_dc =
        mt_node_get_number (deed, "spellcasting.dc",
                            save_dc > 0 ? save_dc : mt_node_get_number (deed, "dc.dc_value", 0));
  if (save_dc > 0)
    mt_dnd5e_set (dnd5e, MT_DND5E_SAVE_DC, save_dc);
}

static void
read_deeds (MtDnd5e *dnd5e, JsonNode *root)
{
  static const char *const others[] = { "special_abilities", "reactions", "legendary_actions" };
  g_autoptr (GPtrArray) deeds = mt_node_list (root, "actions");
  const guint actions = deeds->len;

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_ptr_array_extend_and_steal (deeds, mt_node_list (root, others[i]));
  read_save_dc (dnd5e, deeds);
  for (guint i = 0; i < deeds->len; i++)
    if (i >= actions || !read_action (dnd5e, deeds->pdata[i]))
      mt_imported_character_leave_behind (dnd5e->imported,
                                          mt_node_get_text (deeds->pdata[i], "name"));
}

gboolean
mt_stat_block_read (JsonNode *root, const MtGame *game, MtImportedCharacters *all_imported,
                    GError **error)
{
  const double challenge = mt_node_get_number (root, "challenge_rating", NAN);
  const double points = mt_node_get_number (root, "hit_points", NAN);
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  MtDnd5e dnd5e = { game, all_imported };

  if (!mt_dnd5e_start (&dnd5e, mt_node_get_text (root, "name"), "srd",
                       mt_node_get_text (root, "index"), error))
    return FALSE;

  dnd5e.imported->npc = TRUE;
  dnd5e.level = isnan (challenge)
                    ? mt_stat_block_read_challenge (mt_node_get_text (root, "challenge_rating"))
                    : fmax (floor (challenge), 1);
  mt_dnd5e_set (&dnd5e, MT_DND5E_LEVEL, dnd5e.level);
  for (int i = 0; i < MT_N_ABILITIES; i++)
    {
      dnd5e.scores[i] = mt_node_get_number (root, mt_abilities[i].id, NAN);
      mt_dnd5e_set (&dnd5e, mt_abilities[i].id, dnd5e.scores[i]);
    }
  mt_dnd5e_set (
      &dnd5e, MT_DND5E_ARMOR_CLASS,
      mt_node_get_number (root, "armor_class",
                          mt_node_get_number (get_first (root, "armor_class"), "value", NAN)));
  mt_dnd5e_set_health (&dnd5e, points, points, 0);
  read_ranks (&dnd5e, root);
  read_affinities (&dnd5e, root, "damage_resistances", MT_AFFINITY_RESISTANT);
  read_affinities (&dnd5e, root, "damage_immunities", MT_AFFINITY_IMMUNE);
  read_affinities (&dnd5e, root, "damage_vulnerabilities", MT_AFFINITY_VULNERABLE);
  read_deeds (&dnd5e, root);

  g_ptr_array_add (words, (gpointer) mt_node_get_text (root, "size"));
  g_ptr_array_add (words, (gpointer) mt_node_get_text (root, "type"));
  mt_dnd5e_sum_up (&dnd5e, words);
  return TRUE;
}
