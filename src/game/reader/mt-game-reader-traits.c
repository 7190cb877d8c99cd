/* Reads what has a number on the sheet: traits, their groups, and pools. */

#include "game/reader/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"
#include "game/mt-game-translation.h"

#define MAX_TRAITS 500
#define MAX_POOLS 12

static void
read_group (MtGame *game, MtJsonObject *object)
{
  static const char *const styles[] = {
    [MT_STYLE_DOTS] = "dots",     [MT_STYLE_SCORE] = "score", [MT_STYLE_RANK] = "rank",
    [MT_STYLE_NUMBER] = "number", [MT_STYLE_TILE] = "tile",   NULL,
  };
  MtTraitGroup *group = mt_read_definition (object, game->groups, sizeof (MtTraitGroup));

  group->heading = mt_read_text_or (object, "heading", group->label);
  group->section = mt_read_text_or (object, "section", group->id);
  group->style = (MtTraitStyle) mt_json_get_choice (object, "style", styles);
  group->ceiling = mt_json_get_int (object, "ceiling", 1, MT_MAX_TRAIT_VALUE, 10);
  group->fallback = mt_json_get_int (object, "default", 0, group->ceiling, 0);
  group->untrained = mt_json_get_int (object, "untrained", 0, MT_MAX_DICE, 0);
  group->untrained_difficulty =
      mt_json_get_int (object, "untrained-difficulty", 0, MT_MAX_SIDES, 0);
  group->untrained_refused = mt_json_get_flag (object, "untrained-refused");
  group->gives = mt_read_text (object, "gives");
  group->open = mt_json_get_flag (object, "open");
  group->specialties = mt_json_get_flag (object, "specialties");
  group->price = mt_read_formula (game, object, "price", MT_NAMES_VALUE);
}

static void
index_trait (MtGame *game, MtJsonObject *object, MtTrait *trait)
{
  if (!g_hash_table_insert (game->traits_by_id, (gpointer) trait->id, trait))
    mt_json_fault (object, NULL, _ ("“%s” is defined twice."), trait->id);
}

/* A click on the sheet puts a trait's label into the pool, so that must name it and no other. */
static void
check_label (const MtGame *game, MtJsonObject *object, const MtTrait *trait, GHashTable *labels)
{
  char *as_id = mt_text_to_id (trait->file_label);
  const MtTrait *namesake = g_hash_table_lookup (game->traits_by_id, as_id);
  const gboolean is_blank = *as_id == '\0';

  if (!g_hash_table_add (labels, as_id) || (namesake != NULL && namesake != trait))
    mt_json_fault (object, "label", _ ("“%s” already names something on the sheet."), trait->label);
  else if (is_blank
           || g_regex_match_simple ("[+−–]|(^| )-|-( |$)|^[0-9]*( ?d[0-9]+)?$", trait->file_label,
                                    G_REGEX_CASELESS, 0))
    mt_json_fault (object, "label",
                   _ ("In a pool, “%s” would be read as dice or a sum; choose another name."),
                   trait->label);
}

static const MtTrait *
read_trait (MtGame *game, MtJsonObject *object)
{
  MtTrait *trait = mt_read_definition (object, game->traits, sizeof (MtTrait));
  const MtTraitGroup *group = mt_read_reference (object, "group", game->groups);

  trait->group = group;
  trait->short_forms = mt_read_texts (game, object, "short");
  mt_translate_trait_names (game, object, trait);
  trait->ceiling = mt_json_get_int (object, "ceiling", 1, MT_MAX_TRAIT_VALUE,
                                    group != NULL ? group->ceiling : MT_MAX_TRAIT_VALUE);
  trait->minimum = mt_json_get_int (object, "minimum", 0, trait->ceiling, 0);
  trait->fallback =
      mt_json_get_int (object, "default", trait->minimum, trait->ceiling,
                       CLAMP (group != NULL ? group->fallback : 0, trait->minimum, trait->ceiling));
  trait->implies = mt_read_text (object, "implies");
  trait->gives = mt_read_text (object, "gives");
  trait->attacks = mt_json_get_flag (object, "attacks");
  trait->is_rare = mt_json_get_flag (object, "rare");
  trait->is_bonus = mt_json_get_flag (object, "bonus");
  trait->price = mt_read_formula (game, object, "price", MT_NAMES_VALUE);
  index_trait (game, object, trait);
  mt_read_refuse_reserved (object, NULL, trait->id, (const char *[]){ MT_ALL_ROLLS, NULL });
  return trait;
}

/* A pool's maximum is a derived value like any other, so it can be boosted and overridden. */
static const MtTrait *
declare_pool (MtGame *game, MtJsonObject *object)
{
  MtPointPool *pool = mt_read_definition (object, game->pools, sizeof (MtPointPool));
  g_autofree char *id = g_strconcat (pool->id, "-max", NULL);
  MtTrait *max = g_new0 (MtTrait, 1);

  max->id = g_intern_string (id);
  max->file_label = mt_read_required_file_text (object, "max-label");
  max->label = mt_translate_words (object, "max-label", max->file_label);
  mt_translate_trait_names (game, object, max);
  max->ceiling = MT_MAX_POINTS;
  g_ptr_array_add (game->traits, max);
  index_trait (game, object, max);
  pool->max = max;
  if (g_hash_table_contains (game->traits_by_id, pool->id))
    mt_json_fault (object, NULL, _ ("“%s” is defined twice."), pool->id);
  return max;
}

static void
read_marks (MtGame *game, MtJsonObject *object, MtPointPool *pool)
{
  const GPtrArray *objects = mt_read_definitions (object, "marks", MT_MAX_DEFINITIONS);
  g_autoptr (GPtrArray) marks = g_ptr_array_new ();

  MT_EACH (MtJsonObject, mark, objects)
    {
      g_ptr_array_add (game->memory, mt_read_definition (mark, marks, sizeof (MtWound)));
      /* In mettle-cli's replies the marks stand beside these. */
      mt_read_refuse_reserved (
          mark, NULL, mt_json_get_name (mark),
          (const char *[]){ "label", "current", "max", "free", "overflow", NULL });
    }
  pool->impairment = mt_read_impairment (game, object);
  if (marks->len != 2)
    {
      mt_json_fault (object, "marks",
                     _ ("A track has two kinds of mark: a light and a heavy one."));
      return;
    }
  pool->light_mark = marks->pdata[0];
  pool->heavy_mark = marks->pdata[1];
}

static void
complete_pool (MtGame *game, MtJsonObject *object)
{
  static const char *const starts[] = { "full", "empty", NULL };
  MtPointPool *pool = (MtPointPool *) mt_named_find (game->pools, mt_json_get_name (object));
  MtJsonObject *untrained = mt_json_get_object (object, "untrained");

  pool->formula = g_intern_string (mt_json_has (object, "max")
                                       ? mt_json_get_text_or_int (object, "max", MT_MAX_TRAIT_VALUE)
                                       : mt_json_require_text (object, "max"));
  ((MtTrait *) pool->max)->formula = mt_read_formula (game, object, "max", MT_NAMES_TRAITS);
  pool->refills = mt_read_ids (game, object, "refills", game->units);
  pool->recoveries =
      mt_read_named_formulas (game, object, "recovers", game->units, MT_NAMES_TRAITS);
  if (mt_json_has (object, "marks"))
    read_marks (game, object, pool);
  else
    {
      pool->starts_empty = mt_json_get_choice (object, "starts", starts) == 1;
      pool->overflows = mt_json_get_flag (object, "overflows");
      pool->lenders = mt_read_ids (game, object, "boosts-lend-points", game->traits);
    }
  pool->untrained_trait = mt_read_id (untrained, "trait", game->traits);
  if (pool->untrained_trait != NULL)
    pool->untrained_label = mt_read_required_text (untrained, "label");
}

void
mt_read_traits (MtGame *game, MtJsonObject *root)
{
  const GPtrArray *groups = mt_read_definitions (root, "groups", MT_MAX_DEFINITIONS);
  const GPtrArray *traits = mt_read_definitions (root, "traits", MAX_TRAITS);
  const GPtrArray *pools = mt_read_definitions (root, "pools", MAX_POOLS);
  g_autoptr (GHashTable) objects = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  MT_EACH (MtJsonObject, object, groups)
    read_group (game, object);
  MT_EACH (MtJsonObject, object, traits)
    g_hash_table_insert (objects, (gpointer) read_trait (game, object), object);
  MT_EACH (MtJsonObject, object, pools)
    g_hash_table_insert (objects, (gpointer) declare_pool (game, object), object);
  if (pools->len == 0)
    mt_json_fault (root, "pools", _ ("A game needs at least one of these."));

  /* Formulas come second, as they may name any trait. */
  MT_EACH (MtJsonObject, object, groups)
    {
      MtTraitGroup *group =
          (MtTraitGroup *) mt_named_find (game->groups, mt_json_get_name (object));

      group->adds = mt_read_formula (game, object, "adds", MT_NAMES_TRAITS | MT_NAMES_VALUE);
    }
  MT_EACH (MtJsonObject, object, traits)
    {
      MtTrait *trait = (MtTrait *) mt_named_find (game->traits, mt_json_get_name (object));

      trait->formula = mt_read_formula (game, object, "formula", MT_NAMES_TRAITS);
      trait->brings = mt_read_id (object, "brings", game->traits);
      check_label (game, object, trait, labels);
    }
  MT_EACH (MtJsonObject, object, pools)
    complete_pool (game, object);

  mt_read_check_derived (game, objects);
  MT_EACH (MtJsonObject, object, groups)
    {
      const MtTraitGroup *group = mt_named_find (game->groups, mt_json_get_name (object));

      mt_read_check_divisions (game, object, "adds", group->adds, group);
    }
}
