/* Reads how a game throws and reads its dice. */

#include "rules/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "base/mt-text.h"

static MtFaceRange
read_face (MtJsonObject *object, const char *key, int sides)
{
  const int face = mt_json_get_int (object, key, 1, sides, 0);

  return (MtFaceRange){ face, face };
}

static int
read_again (MtJsonObject *object, int sides)
{
  const int from = mt_json_get_int (object, "again-from", 0, sides, 0);

  if (from == 1)
    mt_json_fault (object, "again-from",
                   _ ("If every face added a die, the roll would never end."));
  return from;
}

static void
read_counting (MtDiceRules *dice, MtJsonObject *object)
{
  MtJsonObject *chance = mt_json_get_object (object, "chance-die");

  dice->success_from = mt_json_require_int (object, "success-from", 2, dice->sides);
  dice->again_from = read_again (object, dice->sides);
  dice->has_chance_die = mt_json_has (object, "chance-die");
  if (!dice->has_chance_die)
    return;

  dice->chance_success_from = mt_json_require_int (chance, "success-from", 2, dice->sides);
  dice->chance_again_from = read_again (chance, dice->sides);
  dice->chance_fumble = read_face (chance, "fumble", 1);
}

static MtSymbol
read_symbol (MtJsonObject *symbols, const char *role)
{
  MtJsonObject *object = mt_json_get_object (symbols, role);
  MtSymbol symbol;

  symbol.id = mt_read_required_text (object, "id");
  symbol.label = mt_read_required_text (object, "label");
  symbol.plural_id = mt_read_required_text (object, "plural-id");
  symbol.plural = mt_read_required_text (object, "plural");
  return symbol;
}

static void
read_kind (MtDiceRules *dice, MtJsonObject *object)
{
  MtDieKind *kind = mt_read_definition (object, dice->kinds, sizeof (MtDieKind));
  MtJsonObject *faces = mt_json_get_object (object, "faces");

  kind->color = mt_read_required_text (object, "color");
  kind->sides = mt_json_require_int (object, "sides", 2, MT_MAX_SYMBOL_SIDES);
  for (int face = 1; face <= kind->sides; face++)
    {
      g_autofree char *key = g_strdup_printf ("%d", face);
      const char *const *symbols = mt_json_get_texts (faces, key);
      MtWorth *worth = &kind->faces[face - 1];

      for (gsize i = 0; symbols != NULL && symbols[i] != NULL; i++)
        {
          if (g_str_equal (symbols[i], dice->success.id))
            worth->value++;
          else if (g_str_equal (symbols[i], dice->boon.id))
            worth->boons++;
          else if (g_str_equal (symbols[i], dice->bane.id))
            worth->banes++;
          else
            mt_json_fault (faces, key, _ ("“%s” is not defined."), symbols[i]);
        }
    }
}

static void
read_symbol_dice (MtGame *game, MtJsonObject *object)
{
  MtDiceRules *dice = &game->dice;
  MtJsonObject *symbols = mt_json_get_object (object, "symbols");
  const GPtrArray *kinds = mt_json_get_children (object, "kinds");

  dice->success = read_symbol (symbols, "success");
  dice->boon = read_symbol (symbols, "boon");
  dice->bane = read_symbol (symbols, "bane");
  MT_EACH (MtJsonObject, kind, kinds)
    read_kind (dice, kind);
  if (kinds->len == 0)
    mt_json_fault (object, "kinds", _ ("A game needs at least one of these."));
  dice->never_together = mt_read_ids (game, object, "never-together", dice->kinds);
  dice->placeholder = mt_json_get_flag (object, "placeholder");
}

static void
read_option (MtGame *game, MtJsonObject *object)
{
  static const char *const keeps[] = {
    [MT_KEEP_ALL] = "all", [MT_KEEP_HIGHEST] = "highest", [MT_KEEP_LOWEST] = "lowest", NULL
  };
  MtDiceRules *dice = &game->dice;
  MtRollOption *option = mt_read_definition (object, dice->options, sizeof (MtRollOption));

  option->set = mt_read_reference (object, "set", dice->option_sets);
  option->shown_with = mt_read_id (object, "shown-with", dice->options);
  option->needs_opponent = mt_json_get_flag (object, "needs-opponent");
  option->is_specialty = mt_json_get_flag (object, "specialty");
  option->is_attack = mt_json_get_flag (object, "attack");
  option->adds = mt_read_formula (game, object, "adds", NULL);
  option->adds_group = mt_read_id (object, "adds-group", game->groups);

  if (dice->reading == MT_READING_COUNT)
    {
      option->changes_again = mt_json_has (object, "again-from");
      option->again_from = read_again (object, dice->sides);
      option->rerolls_failures = mt_json_get_flag (object, "rerolls-failures");
    }
  else if (dice->reading == MT_READING_SUM)
    {
      option->keep = (MtKeep) mt_json_get_choice (object, "keep", keeps);
      option->sure_hit = read_face (object, "sure-hit", dice->sides);
      option->sure_miss = read_face (object, "sure-miss", dice->sides);
      option->doubles_damage = mt_json_get_flag (object, "doubles-damage");
      option->against = mt_read_id (object, "against", game->traits);
    }
}

static void
read_options (MtGame *game, MtJsonObject *root, MtJsonObject *parent)
{
  const GPtrArray *sets = mt_json_get_children (parent, "option-sets");
  const GPtrArray *options = mt_json_get_children (parent, "options");

  MT_EACH (MtJsonObject, object, sets)
    {
      MtOptionSet *set = mt_read_definition (object, game->dice.option_sets, sizeof (MtOptionSet));

      set->none = mt_read_required_text (object, "none");
    }
  MT_EACH (MtJsonObject, object, options)
    read_option (game, object);

  MT_EACH (const MtTrait, trait, game->traits)
    if (trait->implies != NULL && mt_named_find (game->dice.options, trait->implies) == NULL)
      mt_json_fault (root, "traits", _ ("“%s” is not defined."), trait->implies);
}

static void
read_guard (MtGame *game, MtJsonObject *object)
{
  MtGuard *guard = mt_read_definition (object, game->dice.guards, sizeof (MtGuard));
  MtJsonObject *other = mt_json_get_object (object, "other-armor");

  if (mt_named_find (game->traits, guard->id) == NULL)
    mt_json_fault (object, NULL, _ ("“%s” is not defined."), guard->id);
  guard->ignored_with = mt_read_ids (game, object, "ignored-with", game->dice.options);
  guard->wear = mt_json_get_int (object, "wear", 0, MT_MAX_DICE, 0);
  guard->armor = mt_read_id (object, "armor", game->traits);
  guard->other_armor = mt_read_id (other, "trait", game->traits);
  guard->other_armor_with = mt_read_id (other, "with", game->dice.options);
}

static void
read_outcomes (MtGame *game, MtJsonObject *parent)
{
  static const char *const verdicts[] = { "failed", "succeeded", "fumbled", NULL };
  const GPtrArray *outcomes = mt_json_get_children (parent, "outcomes");
  const MtVerdict last =
      game->dice.chance_fumble.from > 0 ? MT_VERDICT_FUMBLED : MT_VERDICT_SUCCEEDED;

  MT_EACH (MtJsonObject, object, outcomes)
    {
      MtOutcome *outcome = mt_read_definition (object, game->dice.outcomes, sizeof (MtOutcome));

      outcome->verdict =
          (MtVerdict) (MT_VERDICT_FAILED + mt_json_get_choice (object, "when", verdicts));
      outcome->at_least = mt_json_get_int (object, "at-least", 1, MT_MAX_TRAIT_VALUE, 0);
    }
  for (MtVerdict verdict = MT_VERDICT_FAILED; verdict <= last; verdict++)
    if (mt_game_get_outcome (game, verdict, 0) == NULL)
      mt_json_fault (parent, "outcomes", _ ("There is no outcome for “%s”."),
                     verdicts[verdict - MT_VERDICT_FAILED]);
}

void
mt_read_dice (MtGame *game, MtJsonObject *root)
{
  static const char *const readings[] = {
    [MT_READING_COUNT] = "count", [MT_READING_SYMBOLS] = "symbols", [MT_READING_SUM] = "sum", NULL
  };
  MtJsonObject *object = mt_json_get_object (root, "dice");
  MtDiceRules *dice = &game->dice;

  dice->reading = (MtReading) mt_json_get_choice (object, "reading", readings);
  if (dice->reading == MT_READING_SYMBOLS)
    read_symbol_dice (game, object);
  else
    dice->sides = mt_json_require_int (object, "sides", 2, MT_MAX_SIDES);

  read_options (game, root, object);

  if (dice->reading == MT_READING_COUNT)
    {
      const GPtrArray *guards = mt_json_get_children (object, "guards");

      read_counting (dice, object);
      dice->against = mt_read_id (object, "against", game->traits);
      MT_EACH (MtJsonObject, guard, guards)
        read_guard (game, guard);
    }
  read_outcomes (game, object);
}
