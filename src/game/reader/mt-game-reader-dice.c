/* Reads how a game throws and reads its dice. */

#include "game/reader/mt-game-reader-private.h"

#include <glib/gi18n.h>

#include "base/mt-each.h"
#include "game/mt-game-translation.h"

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
                   _ ("If every face added a die, the explosion would be endless."));
  else if (from > 0 && 10 * (from - 1) < sides)
    mt_json_fault (
        object, "again-from",
        _ ("At most nine faces in ten may add a die, or the explosion is nearly endless."));
  return from;
}

static void
read_difficulties (MtDiceRules *dice, MtJsonObject *object)
{
  dice->difficulties.from =
      mt_json_require_int (object, "lowest", MAX (2, dice->cancels_to + 1), dice->success_from);
  dice->difficulties.to = mt_json_require_int (object, "highest", dice->success_from, dice->sides);
}

static void
read_counting (MtDiceRules *dice, MtJsonObject *object)
{
  MtJsonObject *chance = mt_json_get_object (object, "chance-die");

  dice->success_from = mt_json_require_int (object, "success-from", 2, dice->sides);
  dice->again_from = read_again (object, dice->sides);
  dice->double_from = mt_json_get_int (object, "double-from", 2, dice->sides, 0);
  dice->cancels_to = mt_json_get_int (object, "cancels-up-to", 0, dice->success_from - 1, 0);
  dice->fumbles_on_cancel =
      dice->cancels_to > 0 && mt_json_get_flag (object, "fumbles-without-success");
  if (mt_json_has (object, "difficulty"))
    read_difficulties (dice, mt_json_get_object (object, "difficulty"));
  dice->has_chance_die = mt_json_has (object, "chance-die");
  if (!dice->has_chance_die)
    return;

  dice->chance_success_from = mt_json_require_int (chance, "success-from", 2, dice->sides);
  dice->chance_again_from = read_again (chance, dice->sides);
  dice->chance_fumble = read_face (chance, "fumble", 1);
}

/* In mettle-cli's replies a symbol's ids are keys, beside those in @taken, which they then join. */
static const char *
read_symbol_id (MtJsonObject *object, const char *key, GPtrArray *taken)
{
  const char *id = g_intern_string (mt_json_require_text (object, key));

  mt_read_check_id (object, key, id);
  mt_read_refuse_reserved (object, key, id, (const char *const *) taken->pdata);
  g_ptr_array_add (taken, (gpointer) id);
  return id;
}

static GPtrArray *
list_keys (const char *const *keys)
{
  GPtrArray *list = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (; *keys != NULL; keys++)
    g_ptr_array_add (list, (gpointer) *keys);
  return list;
}

static void
read_symbols (MtDiceRules *dice, MtJsonObject *parent)
{
  static const char *const roles[] = { "success", "boon", "bane" };
  MtSymbol *const symbols[] = { &dice->success, &dice->boon, &dice->bane };
  g_autoptr (GPtrArray) ids = list_keys ((const char *[]){ "mean", NULL });
  g_autoptr (GPtrArray) plurals =
      list_keys ((const char *[]){ "outcome", "open", "winner", "faces", "pool", "total", NULL });

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    {
      MtJsonObject *object = mt_json_get_object (parent, roles[i]);
      const char *label = NULL;

      symbols[i]->id = read_symbol_id (object, "id", ids);
      label = mt_read_required_file_text (object, "label");
      symbols[i]->label = mt_translate_words (object, "label", label);
      symbols[i]->plural_id = read_symbol_id (object, "plural-id", plurals);
      symbols[i]->name = mt_translate_counted (object, "label", label,
                                               mt_read_required_file_text (object, "plural"));
      g_ptr_array_add (ids, (gpointer) "success");
    }
}

static void
read_kind (MtDiceRules *dice, MtJsonObject *object)
{
  MtDieKind *kind = mt_read_definition (object, dice->kinds, sizeof (MtDieKind));
  MtJsonObject *faces = mt_json_get_object (object, "faces");

  kind->color = mt_read_required_text (object, "color");
  if (!g_regex_match_simple ("^#([0-9a-f]{3}){1,2}$", kind->color, G_REGEX_CASELESS, 0))
    mt_json_fault (object, "color", _ ("A colour is written like “#3584e4”."));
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
            mt_json_fault (faces, key, _ ("“%s” is unknown: the game does not define it."),
                           symbols[i]);
        }
      if (MAX (worth->value, MAX (worth->boons, worth->banes)) > MT_MAX_SYMBOLS_ON_FACE)
        mt_json_fault (faces, key, _ ("A face shows each symbol at most %d times."),
                       MT_MAX_SYMBOLS_ON_FACE);
    }
}

static void
read_symbol_dice (MtGame *game, MtJsonObject *object)
{
  MtDiceRules *dice = &game->dice;
  MtJsonObject *symbols = mt_json_get_object (object, "symbols");
  const GPtrArray *kinds = mt_read_definitions (object, "kinds", MT_MAX_DIE_KINDS);

  read_symbols (dice, symbols);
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
  mt_read_check_divisions (game, object, "adds", option->adds, NULL);
  option->adds_group = mt_read_id (object, "adds-group", game->groups);

  if (dice->reading == MT_READING_COUNT)
    {
      option->changes_again = mt_json_has (object, "again-from");
      option->again_from = read_again (object, dice->sides);
      option->double_from = mt_json_get_int (object, "double-from", 2, dice->sides, 0);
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
  const GPtrArray *sets = mt_read_definitions (parent, "option-sets", MT_MAX_DEFINITIONS);
  const GPtrArray *options = mt_read_definitions (parent, "options", MT_MAX_DEFINITIONS);

  MT_EACH (MtJsonObject, object, sets)
    {
      MtOptionSet *set = mt_read_definition (object, game->dice.option_sets, sizeof (MtOptionSet));

      set->none = mt_read_required_text (object, "none");
    }
  MT_EACH (MtJsonObject, object, options)
    read_option (game, object);

  MT_EACH (const MtTrait, trait, game->traits)
    if (trait->implies != NULL && mt_named_find (game->dice.options, trait->implies) == NULL)
      {
        g_autofree char *path = g_strconcat ("traits.", trait->id, ".implies", NULL);

        mt_read_resolve (root, path, game->dice.options, trait->implies);
      }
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

static void
read_outcomes (MtGame *game, MtJsonObject *parent)
{
  static const char *const verdicts[] = { "failed", "succeeded", "fumbled", NULL };
  const GPtrArray *outcomes = mt_read_definitions (parent, "outcomes", MT_MAX_DEFINITIONS);
  const MtVerdict last = game->dice.chance_fumble.from > 0 || game->dice.fumbles_on_cancel
                             ? MT_VERDICT_FUMBLED
                             : MT_VERDICT_SUCCEEDED;

  MT_EACH (MtJsonObject, object, outcomes)
    {
      MtOutcome *outcome = mt_read_definition (object, game->dice.outcomes, sizeof (MtOutcome));

      outcome->verdict =
          (MtVerdict) (MT_VERDICT_FAILED + mt_json_get_choice (object, "when", verdicts));
      outcome->at_least = mt_json_get_int (object, "at-least", 1, MT_MAX_TRAIT_VALUE, 0);
      /* The odds of these have keys of their own in mettle-cli's replies. */
      if (outcome->verdict == MT_VERDICT_FUMBLED || outcome->at_least > 0)
        mt_read_refuse_reserved (
            object, NULL, outcome->id,
            (const char *[]){ "success", "mean", game->dice.boon.id, game->dice.bane.id, NULL });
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
      const GPtrArray *guards = mt_read_definitions (object, "guards", MT_MAX_DEFINITIONS);

      read_counting (dice, object);
      dice->against = mt_read_id (object, "against", game->traits);
      MT_EACH (MtJsonObject, guard, guards)
        read_guard (game, guard);
    }
  read_outcomes (game, object);
}
