/* What a fight needs of an actor besides its attacks: initiative, Save DC, hit die, resistances. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "campaign/values/mt-health.h"
#include "import/dnd5e/mt-foundry-private.h"

#define ALERT_BONUS 5

static void
read_initiative (MtFoundry *foundry)
{
  MtDnd5e *dnd5e = &foundry->dnd5e;
  const char *trait = MT_DND5E_INITIATIVE;
  const MtAbility ability = mt_dnd5e_find_ability (
      mt_node_get_text (foundry->body, "attributes.init.ability"), MT_DEXTERITY);
  double bonus = mt_foundry_get_bonus (foundry, "attributes.init.bonus", trait)
                 + mt_foundry_get_bonus (foundry, "attributes.init.value", trait)
                 + mt_foundry_get_bonus (foundry, "attributes.init.roll.bonus", trait);

  if (ability != MT_DEXTERITY)
    bonus += mt_dnd5e_get_modifier (dnd5e, ability) - mt_dnd5e_get_modifier (dnd5e, MT_DEXTERITY);
  if (mt_foundry_has_feature (foundry, "initiativeAlert"))
    {
      gboolean is_revised = FALSE;

      MT_EACH (JsonNode, item, foundry->classes)
        is_revised |= mt_node_is (mt_foundry_get_body (item), "source.rules", "2024");
      bonus += is_revised ? mt_dnd5e_get_proficiency (dnd5e) : ALERT_BONUS;
    }
  mt_dnd5e_set (dnd5e, trait, bonus);
}

/* Those who cast nothing still hold a leftover ability for it. */
static void
read_save_dc (MtFoundry *foundry)
{
  MtDnd5e *dnd5e = &foundry->dnd5e;
  const MtAbility ability = mt_dnd5e_find_ability (
      mt_node_get_text (foundry->body, "attributes.spellcasting"), MT_N_ABILITIES);
  gboolean casts = FALSE;

  MT_EACH (JsonNode, item, foundry->items)
    {
      const char *progression =
          mt_node_get_text (mt_foundry_get_body (item), "spellcasting.progression");

      casts |= mt_node_is (item, "type", "spell")
               || (*progression != '\0' && !g_str_equal (progression, "none"));
    }
  if (ability != MT_N_ABILITIES && (casts || ability != MT_INTELLIGENCE))
    mt_dnd5e_set (dnd5e, MT_DND5E_SAVE_DC,
                  8 + mt_dnd5e_get_proficiency (dnd5e) + mt_dnd5e_get_modifier (dnd5e, ability)
                      + mt_foundry_get_bonus (foundry, "bonuses.spell.dc", MT_DND5E_SAVE_DC));
}

static void
read_hit_die (MtFoundry *foundry)
{
  JsonNode *chief = NULL;

  MT_EACH (JsonNode, item, foundry->classes)
    if (mt_foundry_get_class_levels (item) > mt_foundry_get_class_levels (chief))
      chief = item;
  if (!isnan (mt_foundry_get_hit_die (chief)))
    mt_dnd5e_set (&foundry->dnd5e, MT_DND5E_HIT_DIE, mt_foundry_get_hit_die (chief));
}

static void
read_affinities (MtFoundry *foundry, const char *path, MtAffinity affinity)
{
  static const char *const physical[] = { "bludgeoning", "piercing", "slashing", NULL };
  JsonNode *node = mt_node_get (foundry->body, path);
  g_autofree char *changed = g_strconcat (path, ".value", NULL);
  g_autoptr (GPtrArray) types = mt_node_list (node, "value");
  g_autoptr (GPtrArray) bypasses = mt_node_list (node, "bypasses");

  MT_EACH_IN_ARRAY (const MtFoundryChange, change, foundry->changes)
    if (g_str_equal (change->path, changed) && mt_node_get (change->node, "value") != NULL)
      g_ptr_array_add (types, mt_node_get (change->node, "value"));
  MT_EACH (JsonNode, type, types)
    {
      const char *name = mt_node_get_text (type, "");

      if (bypasses->len > 0 && g_strv_contains (physical, name))
        mt_dnd5e_warn (
            &foundry->dnd5e,
            _ ("{who}: check {trait}. It leaves out what holds only at times: “{cause}”"),
            mt_affinity_get_label (affinity), name);
      else
        mt_dnd5e_add_affinities (&foundry->dnd5e, name, affinity);
    }
  mt_dnd5e_add_affinities (&foundry->dnd5e, mt_node_get_text (node, "custom"), affinity);
}

void
mt_foundry_read_combat (MtFoundry *foundry)
{
  read_initiative (foundry);
  read_save_dc (foundry);
  read_hit_die (foundry);
  read_affinities (foundry, "traits.dr", MT_AFFINITY_RESISTANT);
  read_affinities (foundry, "traits.di", MT_AFFINITY_IMMUNE);
  read_affinities (foundry, "traits.dv", MT_AFFINITY_VULNERABLE);
}
