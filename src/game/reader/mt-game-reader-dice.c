/* Reads how a game makes a roll: its target, its options and what opposes it. */

#include "game/reader/mt-game-reader-private.h"

#include "base/mt-each.h"

static MtFaceRange
read_face (MtJsonObject *object, const char *key, int sides)
{
  const int face = mt_json_get_int (object, key, 1, sides, 0);

  return (MtFaceRange){ face, face };
}

static void
read_option (MtGame *game, MtJsonObject *object, MtReading reading)
{
  static const char *const keeps[] = {
    [MT_KEEP_ALL] = "all", [MT_KEEP_HIGHEST] = "highest", [MT_KEEP_LOWEST] = "lowest", NULL
  };
  MtDiceRules *dice = &game->dice;
  const MtDieRules *main_dice = mt_game_get_main_dice (game);
  const int sides = main_dice->sides != NULL ? MT_MAX_SIDES : main_dice->dice.sides;
  MtRollOption *option = mt_read_definition (object, dice->options, sizeof (MtRollOption));

  option->set = mt_read_reference (object, "set", dice->option_sets);
  option->shown_with = mt_read_id (object, "shown-with", dice->options);
  option->needs_opponent = mt_json_get_flag (object, "needs-opponent");
  option->is_specialty = mt_json_get_flag (object, "specialty");
  option->is_attack = mt_json_get_flag (object, "attack");
  option->adds = mt_read_formula (game, object, "adds", MT_NAMES_TRAITS);
  mt_read_check_divisions (game, object, "adds", option->adds, NULL);
  option->adds_group = mt_read_id (object, "adds-group", game->groups);

  if (reading == MT_READING_COUNT)
    {
      option->changes_again = mt_json_has (object, "again-from");
      option->again_from = mt_read_again (object, sides);
      option->double_from = mt_json_get_int (object, "double-from", 2, sides, 0);
      option->pierces = mt_json_get_int (object, "pierces", 0, MT_MAX_DICE, 0);
      option->is_plain = mt_json_get_flag (object, "plain");
      option->rerolls_failures = mt_json_get_flag (object, "rerolls-failures");
    }
  else if (reading == MT_READING_SUM)
    {
      option->keep = (MtKeep) mt_json_get_choice (object, "keep", keeps);
      option->sure_hit = read_face (object, "sure-hit", sides);
      option->sure_miss = read_face (object, "sure-miss", sides);
      option->doubles_damage = mt_json_get_flag (object, "doubles-damage");
      option->against = mt_read_id (object, "against", game->traits);
    }
}

static void
read_options (MtGame *game, MtJsonObject *parent, MtReading reading)
{
  const GPtrArray *sets = mt_read_definitions (parent, "option-sets", MT_MAX_DEFINITIONS);
  const GPtrArray *options = mt_read_definitions (parent, "options", MT_MAX_DEFINITIONS);

  MT_EACH (MtJsonObject, object, sets)
    {
      MtOptionSet *set = mt_read_definition (object, game->dice.option_sets, sizeof (MtOptionSet));

      set->none = mt_read_required_text (object, "none");
    }
  MT_EACH (MtJsonObject, object, options)
    read_option (game, object, reading);
}

static void
read_guard (MtGame *game, MtJsonObject *object)
{
  MtGuard *guard = mt_read_definition (object, game->dice.guards, sizeof (MtGuard));
  MtJsonObject *other = mt_json_get_object (object, "other-armor");

  mt_read_resolve (object, NULL, game->traits, guard->id);
  guard->ignored_with = mt_read_ids (game, object, "ignored-with", game->dice.options);
  guard->wear = mt_json_get_int (object, "wear", 0, MT_MAX_DICE, 0);
  guard->armor = mt_read_id (object, "armor", game->traits);
  guard->other_armor = mt_read_id (other, "trait", game->traits);
  guard->other_armor_with = mt_read_id (other, "with", game->dice.options);
}

/* Faults the @key of a definition in @section, which was read before the @list that it names. */
static void
check_reference (MtJsonObject *root, const char *section, const char *id, const char *key,
                 const char *named, const GPtrArray *list)
{
  g_autofree char *path = NULL;

  if (named == NULL)
    return;
  path = g_strjoin (".", section, id, key, NULL);
  mt_read_resolve (root, path, list, named);
}

static void
check_sheet (const MtGame *game, MtJsonObject *root)
{
  MT_EACH (const MtTraitGroup, group, game->groups)
    check_reference (root, "groups", group->id, "gives", group->gives, game->dice.kinds);
  MT_EACH (const MtTrait, trait, game->traits)
    {
      check_reference (root, "traits", trait->id, "implies", trait->implies, game->dice.options);
      check_reference (root, "traits", trait->id, "gives", trait->gives, game->dice.kinds);
    }
}

static void
read_target (MtDiceRules *dice, MtJsonObject *object, MtReading reading)
{
  const gboolean is_told = dice->difficulties.from == 0 && mt_json_has (object, "takes-target");

  dice->takes_target =
      is_told ? mt_json_get_flag (object, "takes-target") : reading != MT_READING_COUNT;
  dice->usual_target = mt_json_get_int (
      object, "usual-target", 1, MT_MAX_DICE,
      dice->has_symbols || (dice->counts_successes && !dice->takes_target) ? 1 : 0);
}

void
mt_read_dice (MtGame *game, MtJsonObject *root)
{
  static const char *const readings[] = {
    [MT_READING_COUNT] = "count", [MT_READING_SYMBOLS] = "symbols", [MT_READING_SUM] = "sum", NULL
  };
  static const MtOpposition oppositions[] = { [MT_READING_COUNT] = MT_OPPOSITION_SUBTRACTS,
                                              [MT_READING_SYMBOLS] = MT_OPPOSITION_NONE,
                                              [MT_READING_SUM] = MT_OPPOSITION_SETS_TARGET };
  MtJsonObject *object = mt_json_get_object (root, "dice");
  const MtReading reading = (MtReading) mt_json_get_choice (object, "reading", readings);
  MtDiceRules *dice = &game->dice;

  mt_read_die_kinds (game, object, reading);
  dice->counts_successes = reading != MT_READING_SUM;
  dice->pool_is_dice = dice->counts_successes
                       || mt_formula_has_name (mt_game_get_main_dice (game)->count, MT_NAME_POOL);
  dice->opposition = oppositions[reading];
  if (dice->counts_successes)
    dice->least_dice = mt_json_get_int (object, "at-least", 1, MT_MAX_DICE, 0);
  read_target (dice, object, reading);
  read_options (game, object, reading);
  check_sheet (game, root);

  if (dice->opposition == MT_OPPOSITION_SUBTRACTS)
    {
      const GPtrArray *guards = mt_read_definitions (object, "guards", MT_MAX_DEFINITIONS);

      dice->against = mt_read_id (object, "against", game->traits);
      MT_EACH (MtJsonObject, guard, guards)
        read_guard (game, guard);
    }
  mt_read_outcomes (game, object);
}
