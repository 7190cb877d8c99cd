/* Reads what has a number on the sheet: traits, their groups, and pools. */

#include "rules/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"

/* Each derived value is worked out anew wherever it is named, so the work is bounded here. */
#define MAX_STEPS 1000

static void
read_group (MtGame *game, MtJsonObject *object)
{
  static const char *const styles[] = {
    [MT_STYLE_DOTS] = "dots",     [MT_STYLE_SCORE] = "score", [MT_STYLE_RANK] = "rank",
    [MT_STYLE_NUMBER] = "number", [MT_STYLE_TILE] = "tile",   NULL,
  };
  MtTraitGroup *group = mt_read_definition (object, game->groups, sizeof (MtTraitGroup));

  group->heading = g_intern_string (mt_json_get_text (object, "heading", group->label));
  group->section = g_intern_string (mt_json_get_text (object, "section", group->id));
  group->style = (MtTraitStyle) mt_json_get_choice (object, "style", styles);
  group->ceiling = mt_json_get_int (object, "ceiling", 1, MT_MAX_TRAIT_VALUE, 10);
  group->fallback = mt_json_get_int (object, "default", 0, group->ceiling, 0);
  group->untrained = mt_json_get_int (object, "untrained", 0, MT_MAX_DICE, 0);
  group->open = mt_json_get_flag (object, "open");
  group->specialties = mt_json_get_flag (object, "specialties");
}

static void
index_trait (MtGame *game, MtJsonObject *object, MtTrait *trait)
{
  if (!g_hash_table_insert (game->traits_by_id, (gpointer) trait->id, trait))
    mt_json_fault (object, NULL, _ ("“%s” is defined twice."), trait->id);
}

static void
read_trait (MtGame *game, MtJsonObject *object)
{
  MtTrait *trait = mt_read_definition (object, game->traits, sizeof (MtTrait));
  const MtTraitGroup *group = mt_read_reference (object, "group", game->groups);

  trait->group = group;
  trait->short_forms = mt_read_texts (game, object, "short");
  trait->ceiling = mt_json_get_int (object, "ceiling", 1, MT_MAX_TRAIT_VALUE,
                                    group != NULL ? group->ceiling : MT_MAX_TRAIT_VALUE);
  trait->fallback = mt_json_get_int (object, "default", 0, trait->ceiling,
                                     group != NULL ? MIN (group->fallback, trait->ceiling) : 0);
  trait->implies = mt_read_text (object, "implies");
  trait->is_bonus = mt_json_get_flag (object, "bonus");
  index_trait (game, object, trait);
}

/* A pool's maximum is a derived value like any other, so it can be boosted and overridden. */
static void
declare_pool (MtGame *game, MtJsonObject *object)
{
  MtPool *pool = mt_read_definition (object, game->pools, sizeof (MtPool));
  g_autofree char *id = g_strconcat (pool->id, "-max", NULL);
  MtTrait *max = g_new0 (MtTrait, 1);

  max->id = g_intern_string (id);
  max->label = mt_read_required_text (object, "max-label");
  max->ceiling = MT_MAX_POINTS;
  g_ptr_array_add (game->traits, max);
  index_trait (game, object, max);
  pool->max = max;
}

static void
complete_pool (MtGame *game, MtJsonObject *object)
{
  static const char *const starts[] = { "full", "empty", NULL };
  MtPool *pool = (MtPool *) mt_named_find (game->pools, mt_json_get_name (object));
  MtJsonObject *untrained = mt_json_get_object (object, "untrained");

  mt_json_require_text (object, "max");
  ((MtTrait *) pool->max)->formula = mt_read_formula (game, object, "max", NULL);
  pool->starts_empty = mt_json_get_choice (object, "starts", starts) == 1;
  pool->overflows = mt_json_get_flag (object, "overflows");
  pool->refills = mt_read_ids (game, object, "refills", game->units);
  pool->lenders = mt_read_ids (game, object, "boosts-lend-points", game->traits);
  pool->untrained_trait = mt_read_id (untrained, "trait", game->traits);
  if (pool->untrained_trait != NULL)
    pool->untrained_label = mt_read_required_text (untrained, "label");
}

static gboolean
bottoms_out (const MtGame *game, const MtTrait *trait, int *steps)
{
  g_autoptr (GPtrArray) names = NULL;

  if (trait == NULL || trait->formula == NULL)
    return TRUE;

  names = mt_formula_list_names (trait->formula);
  MT_EACH (const char, name, names)
    if (++*steps > MAX_STEPS
        || !bottoms_out (game, g_hash_table_lookup (game->traits_by_id, name), steps))
      return FALSE;
  return TRUE;
}

void
mt_read_traits (MtGame *game, MtJsonObject *root)
{
  const GPtrArray *groups = mt_json_get_children (root, "groups");
  const GPtrArray *traits = mt_json_get_children (root, "traits");
  const GPtrArray *pools = mt_json_get_children (root, "pools");

  MT_EACH (MtJsonObject, object, groups)
    read_group (game, object);
  MT_EACH (MtJsonObject, object, traits)
    read_trait (game, object);
  MT_EACH (MtJsonObject, object, pools)
    declare_pool (game, object);
  if (pools->len == 0)
    mt_json_fault (root, "pools", _ ("A game needs at least one of these."));

  /* Formulas come second, as they may name any trait. */
  MT_EACH (MtJsonObject, object, groups)
    {
      MtTraitGroup *group =
          (MtTraitGroup *) mt_named_find (game->groups, mt_json_get_name (object));

      group->adds = mt_read_formula (game, object, "adds", "value");
    }
  MT_EACH (MtJsonObject, object, traits)
    {
      MtTrait *trait = (MtTrait *) mt_named_find (game->traits, mt_json_get_name (object));

      trait->formula = mt_read_formula (game, object, "formula", NULL);
      trait->brings = mt_read_id (object, "brings", game->traits);
    }
  MT_EACH (MtJsonObject, object, pools)
    complete_pool (game, object);

  MT_EACH (const MtTrait, trait, game->traits)
    {
      int steps = 0;

      if (!bottoms_out (game, trait, &steps))
        mt_json_fault (root, "traits",
                       _ ("The formula of “%s” goes round in a circle, or too deep."), trait->id);
    }
}
