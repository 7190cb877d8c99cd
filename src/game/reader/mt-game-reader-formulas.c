/* Checks that a game's formulas can be worked out, and soon. */

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "game/reader/mt-game-reader-private.h"

/* Each derived value is worked out anew wherever it is named, so the work is bounded here. */
#define MAX_DEPTH 20
#define MAX_STEPS 10000

typedef struct
{
  const MtGame *game;
  const MtTraitGroup *group;
} Newcomer;

typedef struct
{
  const MtGame *game;
  GHashTable *objects;
  GPtrArray *chain; /* of MtTrait: those that wait for the next */
  int steps;
} Descent;

static int
get_starting_value (const char *name, gconstpointer data)
{
  const Newcomer *newcomer = data;
  const MtTrait *trait = g_hash_table_lookup (newcomer->game->traits_by_id, name);
  int value = 0;

  if (newcomer->group != NULL && g_str_equal (name, MT_NAME_VALUE))
    return newcomer->group->fallback;
  if (trait->formula == NULL)
    return trait->fallback;
  value = mt_formula_evaluate (trait->formula, get_starting_value, &(Newcomer){ newcomer->game });
  return CLAMP (value, trait->minimum, trait->ceiling);
}

static int
look_up_starting_value (const char *name, gconstpointer values)
{
  return GPOINTER_TO_INT (g_hash_table_lookup ((GHashTable *) values, name));
}

void
mt_read_check_divisions (const MtGame *game, MtJsonObject *object, const char *key,
                         const MtFormula *formula, const MtTraitGroup *group)
{
  g_autoptr (GHashTable) values = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) names = NULL;

  if (formula == NULL || !mt_json_is_valid (object))
    return;
  names = mt_formula_list_names (formula);
  MT_EACH (const char, name, names)
    if (!g_hash_table_contains (values, name))
      g_hash_table_insert (values, (gpointer) name,
                           GINT_TO_POINTER (get_starting_value (name, &(Newcomer){ game, group })));
  if (mt_formula_divides_by_zero (formula, look_up_starting_value, values))
    mt_json_fault (object, key, _ ("For a new character this is a division by zero."));
}

static const char *
get_key (const MtGame *game, const MtTrait *trait)
{
  MT_EACH (const MtPointPool, pool, game->pools)
    if (pool->max == trait)
      return "max";
  return "formula";
}

static void
report_cycle (const Descent *descent, const MtTrait *trait, guint from)
{
  g_autoptr (GString) cycle = g_string_new (NULL);

  for (guint i = from; i < descent->chain->len; i++)
    g_string_append_printf (cycle, "%s → ", ((const MtTrait *) descent->chain->pdata[i])->id);
  g_string_append (cycle, trait->id);
  mt_json_fault (g_hash_table_lookup (descent->objects, trait), get_key (descent->game, trait),
                 _ ("The formulas depend on each other in a cycle: %s."), cycle->str);
}

static void
descend (Descent *descent, const MtTrait *trait)
{
  MtJsonObject *object = g_hash_table_lookup (descent->objects, trait);
  g_autoptr (GPtrArray) names = NULL;
  guint place = 0;

  if (trait->formula == NULL || !mt_json_is_valid (object))
    return;
  names = mt_formula_list_names (trait->formula);
  descent->steps += 1 + (int) names->len;
  if (g_ptr_array_find (descent->chain, trait, &place))
    report_cycle (descent, trait, place);
  else if (descent->chain->len == MAX_DEPTH || descent->steps > MAX_STEPS)
    mt_json_fault (object, get_key (descent->game, trait),
                   _ ("Too many formulas build on each other."));

  g_ptr_array_add (descent->chain, (gpointer) trait);
  MT_EACH (const char, name, names)
    descend (descent, g_hash_table_lookup (descent->game->traits_by_id, name));
  g_ptr_array_remove_index (descent->chain, descent->chain->len - 1);
}

void
mt_read_check_derived (const MtGame *game, GHashTable *objects)
{
  g_autoptr (GPtrArray) chain = g_ptr_array_new ();
  Descent descent = { game, objects, chain };

  MT_EACH (const MtTrait, trait, game->traits)
    descend (&descent, trait);
  MT_EACH (const MtTrait, trait, game->traits)
    mt_read_check_divisions (game, g_hash_table_lookup (objects, trait), get_key (game, trait),
                             trait->formula, NULL);
}
