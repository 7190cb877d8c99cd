/* Reads `combat`: the rules of a fight that only some games have. */

#include "base/mt-each.h"
#include "game/reader/mt-game-reader-private.h"

#define MAX_DEATH_SAVES 9

static const char *
require_id (MtJsonObject *object, const char *key, const GPtrArray *list)
{
  const MtNamed *named = mt_read_required_reference (object, key, list);

  return named != NULL ? named->id : NULL;
}

static const MtFormula *
read_addend (MtGame *game, MtJsonObject *object)
{
  const MtFormula *formula = mt_read_formula (game, object, "adds", MT_NAMES_TRAITS);

  mt_read_check_divisions (game, object, "adds", formula, NULL);
  return formula;
}

static void
read_teamwork (MtGame *game, MtJsonObject *object)
{
  game->combat.teamwork.exists = TRUE;
  game->combat.teamwork.per_fumble = mt_json_get_int (object, "per-fumble", 0, MT_MAX_DICE, 0);
}

static void
read_all_out (MtGame *game, MtJsonObject *object)
{
  game->combat.all_out.option = require_id (object, "option", game->dice.options);
  game->combat.all_out.costs = require_id (object, "costs", game->traits);
  game->combat.all_out.not_with = mt_read_id (object, "not-with", game->dice.options);
}

static void
read_armor (MtGame *game, MtJsonObject *object)
{
  MtArmorRules *armor = &game->combat.armor;

  armor->general = mt_read_reference (object, "general", game->traits);
  armor->ballistic = mt_read_reference (object, "ballistic", game->traits);
  armor->bulletproof = mt_read_reference (object, "bulletproof", game->traits);
  armor->with = mt_read_id (object, "with", game->dice.options);
  armor->softens = mt_read_reference (object, "softens", game->health.wounds);
}

static void
read_dodge (MtGame *game, MtJsonObject *object)
{
  game->combat.dodge = mt_read_required_reference (object, "stance", game->dice.stances);
}

static void
read_damage_dice (MtGame *game, MtJsonObject *object)
{
  game->combat.damage_dice.option = require_id (object, "option", game->dice.options);
  game->combat.damage_dice.defence = mt_read_ids (game, object, "defence", game->traits);
  game->combat.damage_dice.attacks = mt_read_ids (game, object, "attacks", game->traits);
  game->combat.damage_dice.unarmed = mt_read_ids (game, object, "unarmed", game->traits);
}

static void
read_soak (MtGame *game, MtJsonObject *object)
{
  game->combat.soak.option = require_id (object, "option", game->dice.options);
  game->combat.soak.dice =
      mt_read_named_formulas (game, object, "dice", game->health.wounds, MT_NAMES_TRAITS);
}

static void
read_forced_saves (MtGame *game, MtJsonObject *object)
{
  game->combat.forced_saves.options =
      mt_read_required_ids (game, object, "with", game->dice.options);
  game->combat.forced_saves.if_nothing = mt_read_id (object, "if-nothing", game->dice.options);
}

static void
read_types (MtGame *game, MtJsonObject *object)
{
  const GPtrArray *types = mt_read_definitions (object, "types", MT_MAX_DEFINITIONS);

  MT_EACH (MtJsonObject, type, types)
    mt_read_definition (type, game->health.types, sizeof (MtWound));
}

static void
read_dying (MtGame *game, MtJsonObject *object)
{
  game->combat.dying.roll = mt_read_required_reference (object, "roll", game->standard_rolls);
  game->combat.dying.count = mt_json_require_int (object, "count", 1, MAX_DEATH_SAVES);
}

static void
read_concentration (MtGame *game, MtJsonObject *object)
{
  game->combat.concentration.save = mt_read_required_reference (object, "save", game->traits);
  game->combat.concentration.least = mt_json_require_int (object, "least", 1, MT_MAX_DICE);
}

static void
read_hit_dice (MtGame *game, MtJsonObject *object)
{
  game->combat.hit_dice.count = mt_read_required_reference (object, "count", game->traits);
  game->combat.hit_dice.sides = mt_read_required_reference (object, "sides", game->traits);
  game->combat.hit_dice.adds = read_addend (game, object);
}

static void
read_long_rest (MtGame *game, MtJsonObject *object)
{
  game->combat.long_rest.exists = TRUE;
  game->combat.long_rest.eases = mt_read_texts (game, object, "eases");
}

static void
read_initiative (MtGame *game, MtJsonObject *object)
{
  game->combat.initiative.loses_to_wounds = mt_json_get_flag (object, "loses-to-wounds");
  game->combat.initiative.takes_spends = mt_json_get_flag (object, "takes-spends");
  game->combat.initiative.adds = read_addend (game, object);
}

static void
read_track (MtGame *game, MtJsonObject *object)
{
  game->combat.spill_limit = mt_read_reference (object, "spills-up-to", game->health.wounds);
  game->combat.levels = mt_read_words (game, object, "levels");
}

void
mt_read_blows (MtGame *game, MtJsonObject *root)
{
  static const struct
  {
    const char *key;
    void (*read) (MtGame *game, MtJsonObject *object);
  } parts[] = {
    { "teamwork", read_teamwork },
    { "all-out", read_all_out },
    { "armor", read_armor },
    { "dodge", read_dodge },
    { "damage-dice", read_damage_dice },
    { "soak", read_soak },
    { "forced-saves", read_forced_saves },
    { "damage", read_types },
    { "dying", read_dying },
    { "concentration", read_concentration },
    { "hit-dice", read_hit_dice },
    { "long-rest", read_long_rest },
    { "initiative", read_initiative },
    { "track", read_track },
  };
  MtJsonObject *combat = mt_json_get_object (root, "combat");

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (mt_json_has (combat, parts[i].key))
      parts[i].read (game, mt_json_get_object (combat, parts[i].key));
}
